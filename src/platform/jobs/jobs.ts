import { AsyncResource } from 'node:async_hooks';
import type pg from 'pg';
import type { Database } from '../database/database.js';
import type { Log } from '../monitoring/log.js';
import type { Metrics } from '../monitoring/metrics.js';
import type { Timings } from '../timings.js';
import { JobQueue } from './job-queue.js';
import type { Job, JobHandler, JobName, Reservation, Slot } from './job.js';
import { Leases } from './leases.js';
import { repeat } from './repeat.js';
import { Slots } from './slots.js';
import { findLeftBehind } from './sweep.js';

interface Dependencies {
  db: Database;
  log: Log;
  metrics: Metrics;
  timings: Timings;
}

/**
 * Runs background work. A job runs on the node that woke it when there is room, which costs no
 * query. The queue takes delays and overflow, and the sweep finds the work whose job was lost.
 */
export class Jobs {
  readonly leases: Leases;
  private readonly queue: JobQueue;
  private readonly workers = new Map<JobName, { handler: JobHandler; slots: Slots }>();
  private readonly repeating: (() => Promise<void>)[] = [];

  constructor(
    connection: pg.PoolConfig,
    private readonly deps: Dependencies,
  ) {
    this.leases = new Leases(deps);
    this.queue = new JobQueue(connection, deps.log, deps.timings);
  }

  /** Call it after the commit: a job woken inside the transaction can run before the rows exist. */
  wake(name: JobName, job: Job, delayMs = 0): void {
    const worker = this.workers.get(name);
    const runsInPlace =
      worker &&
      delayMs === 0 &&
      !worker.handler.isAlwaysQueued &&
      (worker.slots.has(job.key) || worker.slots.hasRoomFor(job));
    void (runsInPlace ? this.runHere(name, job) : this.queue.add(name, job, delayMs));
  }

  /** Like `wake`, but later wake-ups for the key do not merge into this one and share its delay. */
  wakeApart(name: JobName, job: Job, delayMs: number): void {
    void this.queue.add(name, job, delayMs, `${job.key}-apart`);
  }

  /**
   * Takes a slot for work that the caller is about to claim itself. Null when this node has no room,
   * already has the key, is stopping or is no worker: the caller then uses `wake`.
   */
  reserve(name: JobName, job: Job): Reservation | null {
    const reserved = this.workers.get(name)?.slots.reserve(job);
    if (!reserved) return null;
    return { ...reserved, run: (work) => reserved.run(() => this.logFailure(name, job, work)) };
  }

  /** Makes this node a worker. Call it once, with every handler. */
  work(handlers: JobHandler[]): void {
    for (const handler of handlers) {
      // Bound, so that a job's log lines do not carry the ids of whatever happened to start it.
      const run = AsyncResource.bind((job: Job, slot: Slot) =>
        this.logFailure(handler.name, job, () => handler.run(job, slot)),
      );
      this.workers.set(handler.name, { handler, slots: new Slots(handler.concurrency, run) });
    }
    this.queue.consume((name, job) => {
      const running = this.runHere(name, job);
      return this.workers.get(name)?.handler.isAlwaysQueued ? running : null;
    });
    this.every('The sweep', () => this.sweep(handlers), this.deps.timings.sweepEveryMs);
  }

  /** Runs an idempotent task on every node, by default as a chore that can wait. */
  every(name: string, task: () => Promise<unknown>, ms = this.deps.timings.choreEveryMs): void {
    this.repeating.push(repeat(name, ms, this.deps.log, task));
  }

  /** Takes no more jobs, and waits for those in progress. */
  async stopWorking(): Promise<void> {
    await Promise.all([
      this.queue.stopConsuming(),
      ...this.repeating.splice(0).map((stop) => stop()),
      ...[...this.workers.values()].map(({ slots }) => slots.stop()),
    ]);
  }

  async close(): Promise<void> {
    await this.stopWorking();
    await this.queue.close();
  }

  /** A job that a stop keeps from running goes to the queue, for another node or the next start. */
  private async runHere(name: JobName, job: Job): Promise<void> {
    const worker = this.workers.get(name);
    if (worker && !(await worker.slots.run(job))) await this.queue.add(name, job);
  }

  /** Every node finds the same work, so it goes through the queue, which gives each job to one. */
  private async sweep(handlers: JobHandler[]): Promise<void> {
    const { db, timings } = this.deps;
    for (const { name, ...job } of await findLeftBehind(db, handlers, timings.sweepAfterMs)) {
      if (!this.workers.get(name)?.slots.has(job.key)) await this.queue.add(name, job);
    }
  }

  private async logFailure(name: JobName, { key }: Job, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (err) {
      this.deps.metrics.jobFailures.inc({ queue: name });
      this.deps.log.error({ err, job: name, key }, 'A job failed');
    }
  }
}
