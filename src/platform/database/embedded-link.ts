import { Duplex } from 'node:stream';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import {
  confirmsListen,
  FROM_CLIENT,
  FROM_SERVER,
  saysIdle,
  splitMessages,
  welcome,
  wireMessage,
} from './wire.js';

type Done = (error?: Error | null) => void;

/** PGlite has one session. Connections take turns on it, a whole transaction at a time. */
export class SharedSession {
  readonly listeners = new Set<EmbeddedLink>();
  private lastTurn: Promise<void> = Promise.resolve();

  constructor(readonly pglite: PGlite) {}

  /** Resolves, when it is the caller's turn, with the function that ends that turn. */
  takeTurn(): Promise<() => void> {
    const previous = this.lastTurn;
    return new Promise((grant) => {
      this.lastTurn = new Promise((endTurn) => void previous.then(() => grant(endTurn)));
    });
  }
}

/** Stands in for the socket under a `pg` client, so that the stock drivers reach PGlite. */
export class EmbeddedLink extends Duplex {
  private hasStarted = false;
  private unfinished: Buffer = Buffer.alloc(0);
  private batch: Buffer[] = [];
  private work: Promise<void> = Promise.resolve();
  private endTurn: (() => void) | undefined;

  constructor(private readonly session: SharedSession) {
    super({ allowHalfOpen: false });
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  // `pg` tunes its socket through these.
  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  override _write(chunk: Buffer, _encoding: BufferEncoding, done: Done): void {
    if (this.hasStarted) {
      this.receive(chunk);
    } else {
      // The session is already open, so the start-up message is answered here.
      this.hasStarted = true;
      this.push(welcome());
    }
    done();
  }

  override _final(done: Done): void {
    this.push(null);
    done();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.session.listeners.delete(this);
    this.work
      .then(() => this.abandonTransaction())
      .then(
        () => done(error),
        (failure: Error) => done(failure),
      );
  }

  private receive(chunk: Buffer): void {
    const { messages, rest } = splitMessages(Buffer.concat([this.unfinished, chunk]));
    this.unfinished = rest;
    for (const { type, bytes } of messages) {
      if (type === FROM_CLIENT.terminate) continue;
      this.batch.push(bytes);
      if (type !== FROM_CLIENT.query && type !== FROM_CLIENT.sync) continue;
      const request = Buffer.concat(this.batch.splice(0));
      this.work = this.work
        .then(() => this.execute(request))
        .catch((error: Error) => void this.destroy(error));
    }
  }

  private async execute(request: Buffer): Promise<void> {
    this.endTurn ??= await this.session.takeTurn();
    // PGlite runs on this thread. Without a pause, a busy database would starve sockets and timers.
    await yieldToEventLoop();
    const response = Buffer.from(await this.session.pglite.execProtocolRaw(request));

    const reply: Buffer[] = [];
    for (const message of splitMessages(response).messages) {
      if (confirmsListen(message)) this.session.listeners.add(this);
      if (saysIdle(message)) this.releaseSession();
      if (message.type === FROM_SERVER.notification) {
        for (const listener of this.session.listeners) listener.deliver(message.bytes);
      } else {
        reply.push(message.bytes);
      }
    }
    this.deliver(Buffer.concat(reply));
  }

  private deliver(bytes: Buffer): void {
    if (!this.writableEnded && !this.destroyed) this.push(bytes);
  }

  private async abandonTransaction(): Promise<void> {
    if (!this.endTurn) return;
    try {
      const rollback = wireMessage(FROM_CLIENT.query, Buffer.from('ROLLBACK\0'));
      await this.session.pglite.execProtocolRaw(rollback);
    } finally {
      this.releaseSession();
    }
  }

  private releaseSession(): void {
    this.endTurn?.();
    this.endTurn = undefined;
  }
}
