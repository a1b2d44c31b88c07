import type { FormattedExecutionResult } from 'graphql';
import { createClient, type Client } from 'graphql-ws';
import * as operations from '../generated/graphql.js';
import { codeOf, pause, pauseMsAfter, request } from './api.js';
import { Transcript } from './transcript.js';

const PING_EVERY_MS = 20_000;
const ANSWER_WITHIN_MS = 10_000;

export interface Session {
  token: string;
  conversationId: string;
}

interface Listeners {
  onChange(): void;
  onDeadToken(): void;
}

/** A phone that changes network leaves a socket open and silent, which only a ping finds out. */
function openSocket(apiUrl: string, token: string, onConnected: () => void): Client {
  let deadline: number | undefined;
  const socket = createClient({
    url: apiUrl.replace(/^http/, 'ws'),
    connectionParams: { authorization: `Bearer ${token}` },
    // Subscribing again needs the newest cursor, so the retries are the feed's.
    retryAttempts: 0,
    keepAlive: PING_EVERY_MS,
    connectionAckWaitTimeout: ANSWER_WITHIN_MS,
    on: {
      connected: onConnected,
      ping(isReceived) {
        if (!isReceived) deadline = window.setTimeout(() => socket.terminate(), ANSWER_WITHIN_MS);
      },
      pong: (isReceived) => isReceived && clearTimeout(deadline),
      closed: () => clearTimeout(deadline),
    },
  });
  return socket;
}

function hasExpired(error: unknown): boolean {
  const errors = Array.isArray(error) ? (error as FormattedExecutionResult['errors']) : [];
  return errors?.[0]?.extensions?.code === 'CURSOR_EXPIRED';
}

/** Keeps a transcript up to date, with each event once and in order across lost connections. */
export class Feed {
  readonly transcript = new Transcript();
  /** Resolves when the first attempt to listen has worked or failed. */
  readonly tried: Promise<void>;
  isOffline = false;
  private markTried = (): void => {};
  private stopListening = (): void => {};
  private isStopped = false;
  private failures = 0;
  private after: string | undefined;

  constructor(
    private readonly apiUrl: string,
    readonly session: Session,
    private readonly listeners: Listeners,
  ) {
    this.tried = new Promise((resolve) => (this.markTried = resolve));
    void this.run();
  }

  stop(): void {
    this.isStopped = true;
    this.stopListening();
  }

  private async run(): Promise<void> {
    const socket = openSocket(this.apiUrl, this.session.token, () => this.report(false));
    while (!this.isStopped) {
      try {
        await this.catchUp();
        if (!this.isStopped) await this.listen(socket);
      } catch (error) {
        if (codeOf(error) === 'UNAUTHENTICATED') this.listeners.onDeadToken();
        else if (hasExpired(error)) this.after = undefined;
        // One dropped socket is routine, and reconnects before it is worth a notice.
        else this.report(this.failures > 0);
      }
      this.markTried();
      await pause(pauseMsAfter(this.failures++));
    }
  }

  private report(isOffline: boolean): void {
    this.isOffline = isOffline;
    this.markTried();
    this.listeners.onChange();
  }

  private async catchUp(): Promise<void> {
    const caller = { apiUrl: this.apiUrl, token: this.session.token };
    // Also asked when resuming, where it tells whether the server is back and the token good.
    const { eventCursor } = await request(caller, operations.CursorDocument, {});
    if (this.after !== undefined) return;
    this.transcript.load(await request(caller, operations.HistoryDocument, {}));
    this.after = eventCursor;
    this.listeners.onChange();
  }

  private async listen(socket: Client): Promise<void> {
    const { conversationId } = this.session;
    const stopChunks = this.listenToChunks(socket);
    const events = socket.iterate<operations.EventsSubscription>({
      query: operations.EventsDocument.toString(),
      variables: { conversationId, after: this.after },
    });
    this.stopListening = () => void events.return?.();
    const stopPongs = socket.on('pong', () => (this.failures = 0));
    try {
      for await (const { data } of events) {
        // An event that could not be read is made up for by reading everything again.
        this.after = data?.conversationEvents.cursor;
        if (!data) return;
        this.failures = 0;
        this.transcript.apply(data.conversationEvents);
        this.listeners.onChange();
      }
    } finally {
      stopChunks();
      stopPongs();
    }
  }

  /** Its failures need no handling: the whole message still comes as an event. */
  private listenToChunks(socket: Client): () => void {
    const variables = { conversationId: this.session.conversationId };
    return socket.subscribe<operations.ChunksSubscription>(
      { query: operations.ChunksDocument.toString(), variables },
      {
        next: ({ data }) => {
          if (data) this.transcript.addChunk(data.replyChunks);
          this.listeners.onChange();
        },
        error() {},
        complete() {},
      },
    );
  }
}
