import { SendDocument, StartDocument, type UserErrorCode } from '../generated/graphql.js';
import { ApiError, codeOf, pause, request } from './api.js';
import { Feed, type Session } from './feed.js';
import { Outbox, type Unsent } from './outbox.js';
import { Store } from './store.js';
import { Transcript } from './transcript.js';

/** A first message waits this long for the socket, so that the start of its reply can stream. */
const SOCKET_WAIT_MS = 2_000;

const NO_TRANSCRIPT = new Transcript();

function refusal([first]: { code: UserErrorCode }[]): ApiError {
  return new ApiError({ message: 'The request was refused.', extensions: first });
}

/** A visitor's conversation with one agent. It starts when they first write. */
export class Chat {
  readonly outbox: Outbox;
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
    const hasArrived = ({ text, triedAfter, refusal }: Unsent): boolean =>
      !refusal &&
      triedAfter !== undefined &&
      messages.some(
        (stored) =>
          stored.author === 'CONTACT' && stored.text === text && stored.createdAt > triedAfter,
      );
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

  send(text: string): void {
    this.wasRestarted = false;
    this.outbox.add(text);
  }

  private followSession(): Feed | null {
    const session = this.store.get<Session>('session');
    if (session?.token !== this.feed?.session.token) {
      this.feed?.stop();
      this.feed =
        session &&
        new Feed(this.apiUrl, session, {
          onChange: () => this.onChange(),
          onDeadToken: () => this.forget(session),
        });
    }
    this.onChange();
    return this.feed;
  }

  private forget({ token }: Session): void {
    // Another tab may have started the next conversation already.
    if (this.store.get<Session>('session')?.token === token) this.store.set('session', null);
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
          input: { text: unsent.text, idempotencyKey: unsent.key },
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
