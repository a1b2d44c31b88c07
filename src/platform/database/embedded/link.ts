import { Duplex } from 'node:stream';
import {
  confirmsListen,
  fatalMessage,
  FROM_CLIENT,
  FROM_SERVER,
  saysIdle,
  splitMessages,
  welcome,
  type Fatal,
} from './wire.js';

type Done = (error?: Error | null) => void;

export interface SessionUser {
  onResponse(response: Buffer): void;
  onNotification(notification: Buffer): void;
  onFatal(fatal: Fatal): void;
}

/** PGlite's one session, as a link sees it. */
export interface Session {
  /** Gives the link its number, or the reason why there is no session now. */
  join(user: SessionUser): number | Fatal;
  request(link: number, request: Buffer): void;
  /** Rolls back what the link leaves open. */
  leave(link: number): void;
  notify(notification: Buffer): void;
}

const LENGTH_BYTES = 4;

/**
 * Stands in for the socket under a `pg` client, so that the stock drivers reach PGlite. It emits
 * `request` when it passes one on, and `response` with whether that left a transaction open.
 */
export class EmbeddedLink extends Duplex implements SessionUser {
  private number: number | undefined;
  private isListening = false;
  private isOver = false;
  private unfinished: Buffer = Buffer.alloc(0);
  private batch: Buffer[] = [];

  constructor(private readonly session: Session) {
    super({ allowHalfOpen: false });
  }

  connect(): void {
    // Not in this tick: a client that tries again at once would never let the thread go.
    setImmediate(() => this.emit('connect'));
  }

  // `pg` tunes its socket through these.
  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}

  onResponse(response: Buffer): void {
    const { messages } = splitMessages(response);
    const reply: Buffer[] = [];
    for (const message of messages) {
      if (confirmsListen(message)) this.isListening = true;
      if (message.type === FROM_SERVER.notification) this.session.notify(message.bytes);
      else reply.push(message.bytes);
    }
    this.emit('response', !messages.some(saysIdle));
    this.deliver(reply.length === messages.length ? response : Buffer.concat(reply));
  }

  onNotification(notification: Buffer): void {
    if (this.isListening) this.deliver(notification);
  }

  onFatal(fatal: Fatal): void {
    this.deliver(fatalMessage(fatal));
    this.finish();
  }

  override _read(): void {}

  override _write(chunk: Buffer, _encoding: BufferEncoding, done: Done): void {
    this.unfinished = Buffer.concat([this.unfinished, chunk]);
    if (!this.isOver && this.number === undefined) this.greet();
    if (!this.isOver && this.number !== undefined) this.passOn(this.number);
    done();
  }

  override _final(done: Done): void {
    this.finish();
    done();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.finish();
    done(error);
  }

  /** The session is already open, so the start-up message is answered here. */
  private greet(): void {
    const { unfinished } = this;
    if (unfinished.length < LENGTH_BYTES || unfinished.length < unfinished.readUInt32BE()) return;
    this.unfinished = unfinished.subarray(unfinished.readUInt32BE());
    const joined = this.session.join(this);
    if (typeof joined !== 'number') return this.onFatal(joined);
    this.number = joined;
    this.deliver(welcome());
  }

  private passOn(number: number): void {
    const { messages, rest } = splitMessages(this.unfinished);
    // An empty view would keep the whole of the last request.
    this.unfinished = rest.length > 0 ? rest : Buffer.alloc(0);
    for (const { type, bytes } of messages) {
      if (type === FROM_CLIENT.terminate) continue;
      this.batch.push(bytes);
      if (type !== FROM_CLIENT.query && type !== FROM_CLIENT.sync) continue;
      this.emit('request');
      this.session.request(number, Buffer.concat(this.batch.splice(0)));
    }
  }

  private deliver(bytes: Buffer): void {
    if (!this.isOver) this.push(bytes);
  }

  private finish(): void {
    if (this.isOver) return;
    this.isOver = true;
    if (this.number !== undefined) this.session.leave(this.number);
    this.push(null);
  }
}
