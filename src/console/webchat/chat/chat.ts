import { SendDocument, StartDocument, type UserErrorCode } from '../generated/graphql.js';
import { ApiError, codeOf, pause, request } from './api.js';
import { Feed, type Session } from './feed.js';
import { download, upload, type Uploaded } from './files.js';
import { Joins } from './joins.js';
import { Outbox, type Unsent } from './outbox.js';
import { Store } from './store.js';
import { Transcript, type Message } from './transcript.js';

/** A first message waits this long for the socket, so that the start of its reply can stream. */
const SOCKET_WAIT_MS = 2_000;

const NO_TRANSCRIPT = new Transcript();

function refusal([first]: { code: UserErrorCode }[]): ApiError {
  return new ApiError({ message: 'The request was refused.', extensions: first });
}

function isCopyOf({ text, content }: Message, unsent: Unsent): boolean {
  if (content?.__typename !== 'AttachmentContent') return !unsent.file && text === unsent.text;
  return content.fileName === unsent.file?.fileName;
}

/** A visitor's conversation with one agent. It starts when they first write. */
export class Chat {
  readonly outbox: Outbox;
  readonly joins: Joins;
  /** Whether a conversation that was on screen has been lost with its token. */
  wasRestarted = false;
  onChange = (): void => {};
  private readonly store: Store;
  private feed: Feed | null = null;

  constructor(
    private readonly apiUrl: string,
    private readonly agentId: string,
  ) {
    this.store = new Store(`crivo.webchat.${agentId}.`);
    this.joins = new Joins(this.store);
    this.outbox = new Outbox(
      this.store,
      (unsent) => this.deliver(unsent),
      () => this.onChange(),
    );
  }

  get transcript(): Transcript {
    return this.feed?.transcript ?? NO_TRANSCRIPT;
  }

  get hasStarted(): boolean {
    return this.feed !== null;
  }

  get isOffline(): boolean {
    return this.outbox.isOffline || (this.feed?.isOffline ?? false);
  }

  /** A message's event can come before the answer to sending it, and has no key to match by. */
  get unsent(): Unsent[] {
    const { messages } = this.transcript;
    const hasArrived = (unsent: Unsent): boolean => {
      const { triedAfter, refusal } = unsent;
      if (refusal || triedAfter === undefined) return false;
      return messages.some(
        (stored) =>
          stored.author === 'CONTACT' && isCopyOf(stored, unsent) && stored.createdAt > triedAfter,
      );
    };
    return this.outbox.items.filter((item) => !hasArrived(item));
  }

  get unreadCount(): number {
    const readUpTo = this.store.get<string>('read') ?? '';
    return this.transcript.messages.filter(
      ({ author, createdAt }) => author !== 'CONTACT' && createdAt > readUpTo,
    ).length;
  }

  markRead(): void {
    if (this.unreadCount > 0) this.store.set('read', this.transcript.newestAt);
  }

  /** Takes up what an earlier page left, and keeps in step with the other tabs. */
  resume(): void {
    const catchUp = (): void => {
      this.followSession();
      this.outbox.helpOtherTabs();
    };
    this.store.onChangeElsewhere(catchUp);
    addEventListener('pageshow', catchUp);
    addEventListener('online', () => void this.outbox.flush());
    this.followSession();
    void this.outbox.flush();
  }

  send(text: string, file?: Uploaded): void {
    this.wasRestarted = false;
    this.outbox.add(text, file);
  }

  /** A file needs a conversation to go to, so this starts one as a first message does. */
  async upload(file: File): Promise<Uploaded> {
    const resumed = this.followSession();
    const { session } =
      resumed ?? (await this.store.exclusively(async () => this.followSession() ?? this.start()));
    try {
      return await upload(this.apiUrl, session, file);
    } catch (error) {
      if (codeOf(error) !== 'UNAUTHENTICATED' || !resumed) throw error;
      this.forget(session);
      return this.upload(file);
    }
  }

  /** Null if it cannot be had now. */
  async download(path: string): Promise<Blob | null> {
    return this.feed && download(this.apiUrl, this.feed.session, path).catch(() => null);
  }

  private followSession(): Feed | null {
    const session = this.store.get<Session>('session');
    if (session?.token !== this.feed?.session.token) {
      this.feed?.stop();
      this.feed =
        session &&
        new Feed(this.apiUrl, session, {
          onChange: () => {
            this.joins.notice(this.transcript);
            this.onChange();
          },
          onDeadToken: () => this.forget(session),
        });
    }
    this.onChange();
    return this.feed;
  }

  private forget({ token }: Session): void {
    // Another tab may have started the next conversation already.
    if (this.store.get<Session>('session')?.token === token) {
      this.store.set('session', null);
      this.joins.forget();
    }
    this.wasRestarted ||= this.transcript.messages.length > 0;
    this.followSession();
  }

  private async start(): Promise<Feed> {
    const { apiUrl, agentId } = this;
    const { webchatStart } = await request({ apiUrl }, StartDocument, { agentId });
    const { contactToken: token, conversation, userErrors } = webchatStart;
    if (conversation) this.store.set('session', { token, conversationId: conversation.id });
    const feed = this.followSession();
    if (!feed) throw refusal(userErrors);
    await Promise.race([feed.tried, pause(SOCKET_WAIT_MS)]);
    return feed;
  }

  private async deliver(unsent: Unsent): Promise<void> {
    const resumed = this.followSession();
    const { session, transcript } = resumed ?? (await this.start());
    this.outbox.save({ triedAfter: transcript.newestAt, ...unsent });
    try {
      const { messageSend } = await request(
        { apiUrl: this.apiUrl, token: session.token },
        SendDocument,
        {
          conversationId: session.conversationId,
          input: { text: unsent.text, uploadId: unsent.file?.id, idempotencyKey: unsent.key },
        },
      );
      if (!messageSend.message) throw refusal(messageSend.userErrors);
      transcript.add(messageSend.message);
    } catch (error) {
      if (codeOf(error) !== 'UNAUTHENTICATED' || !resumed) throw error;
      this.forget(session);
      await this.deliver(unsent);
    }
  }
}
