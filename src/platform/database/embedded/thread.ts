import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { messageOf, SetupError } from '../../errors.js';
import type { Log } from '../../monitoring/log.js';
import { DISK_FULL, hasRoom, ROOM_MB } from './disk.js';
import type { Session, SessionUser } from './link.js';
import type { FromThread, ToThread } from './thread-main.js';
import type { Fatal } from './wire.js';

const LOOK_AGAIN_MS = 1_000;
const MAX_PAUSE_MS = 30_000;

const NO_ROOM: Fatal = { code: DISK_FULL, message: "The database's disk is full." };
const RESTARTING: Fatal = { code: '57P03', message: 'The database has stopped.' };

function newWorker(dataDir: string): Worker {
  const extension = extname(import.meta.url);
  const program = new URL(`./thread-main${extension}`, import.meta.url);
  // It has no use for the server's secrets.
  const options = { workerData: dataDir, env: {}, execArgv: [] };
  if (extension !== '.ts') return new Worker(program, options);
  // On Node 20, `--import tsx` does not reach a thread.
  const [tsx, source] = [import.meta.resolve('tsx/esm/api'), program].map((url) =>
    JSON.stringify(url),
  );
  const loader = `import(${tsx}).then(({ register }) => (register(), import(${source})))`;
  return new Worker(loader, { ...options, eval: true });
}

/**
 * Keeps PGlite running on a thread of its own. When PostgreSQL stops, as it does when its log
 * cannot be written, a new thread recovers from that log as soon as the disk allows.
 */
export class DatabaseThread implements Session {
  /** A command has none, and reports the error that it gets. */
  log: Log | undefined;
  /** Only while it takes requests. */
  private worker: Worker | undefined;
  private exited: Promise<unknown> = Promise.resolve();
  private recovery: Promise<void> | undefined;
  private isFull = false;
  private lastLink = 0;
  private readonly users = new Map<number, SessionUser>();
  private readonly closing = new AbortController();

  constructor(private readonly dataDir: string) {}

  async start(): Promise<void> {
    const cause = await this.spawn();
    if (cause === null) return;
    const reason = this.isFull ? `its disk is full. Free at least ${ROOM_MB} MB` : cause;
    throw new SetupError(`CRIVO_DATA_DIR (${this.dataDir}) cannot be used: ${reason}.`);
  }

  trouble(): Fatal | null {
    if (this.isFull) return NO_ROOM;
    return this.worker ? null : RESTARTING;
  }

  join(user: SessionUser): number | Fatal {
    if (!this.worker) return this.trouble() ?? RESTARTING;
    this.users.set(++this.lastLink, user);
    return this.lastLink;
  }

  request(link: number, request: Buffer): void {
    const bytes = new Uint8Array(request);
    this.worker?.postMessage({ kind: 'request', link, bytes } satisfies ToThread, [bytes.buffer]);
  }

  leave(link: number): void {
    if (!this.users.delete(link)) return;
    this.worker?.postMessage({ kind: 'leave', link } satisfies ToThread);
  }

  notify(notification: Buffer): void {
    for (const user of this.users.values()) user.onNotification(notification);
  }

  /** Waits for the transaction in progress. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.recovery;
    this.worker?.postMessage({ kind: 'close' } satisfies ToThread);
    await this.exited;
  }

  /** Resolves with null once it is ready, or with the cause if it ends before that. */
  private spawn(): Promise<string | null> {
    const worker = newWorker(this.dataDir);
    let cause = 'its thread ended';
    this.exited = new Promise((resolve) => worker.on('exit', resolve));
    return new Promise((resolve) => {
      worker.on('message', (message: FromThread) => {
        if (message.kind === 'response') {
          const { buffer, byteOffset, length } = message.bytes;
          this.users.get(message.link)?.onResponse(Buffer.from(buffer, byteOffset, length));
        } else if (message.kind === 'no room') {
          this.noteFull();
        } else if (message.kind === 'crash') {
          cause = message.cause;
        } else {
          this.worker = worker;
          resolve(null);
        }
      });
      worker.on('error', (error) => (cause = messageOf(error)));
      worker.on('exit', () => (this.worker === worker ? this.noteStopped(cause) : resolve(cause)));
    });
  }

  private noteFull(): void {
    if (!this.isFull) {
      const advice = `Crivo goes on by itself once ${ROOM_MB} MB are free.`;
      this.log?.error({ folder: this.dataDir }, `The disk of CRIVO_DATA_DIR is full. ${advice}`);
    }
    this.isFull = true;
    if (this.worker) this.recoverSoon();
  }

  private noteStopped(cause: string): void {
    this.worker = undefined;
    const users = [...this.users.values()];
    this.users.clear();
    for (const user of users) user.onFatal(this.trouble() ?? RESTARTING);
    if (this.closing.signal.aborted) return;
    this.log?.error({ cause }, 'The embedded database stopped, and will be started again');
    this.recoverSoon();
  }

  private recoverSoon(): void {
    this.recovery ??= this.recover().finally(() => (this.recovery = undefined));
  }

  private async recover(): Promise<void> {
    const { signal } = this.closing;
    let pauseMs = LOOK_AGAIN_MS;
    while (this.trouble()) {
      await sleep(pauseMs, null, { signal }).catch(() => {});
      if (signal.aborted) return;
      if (this.isFull && !(await hasRoom(this.dataDir))) continue;
      this.isFull = false;
      const cause = this.worker ? null : await this.spawn();
      if (cause === null) continue;
      this.log?.error({ cause }, 'The embedded database did not start');
      pauseMs = Math.min(2 * pauseMs, MAX_PAUSE_MS);
    }
    this.log?.warn('The embedded database is working again');
  }
}
