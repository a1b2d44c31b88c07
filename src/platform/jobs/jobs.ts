import { createPostgresBackend, Queue, Worker, type Job } from 'bullmq';
import pg from 'pg';
import type { Log } from '../monitoring/log.js';
import type { Metrics } from '../monitoring/metrics.js';
import { Reopening, type Connecting } from './reopening.js';
import { repeat } from './repeat.js';
import { RunsInPlace } from './runs-in-place.js';

export const JOB_NAMES = [
  'turn',
  'background-action',
  'late-review',
  'late-screening',
  'backtest',
  'retention',
  'knowledge-cleanup',
  'knowledge-embedding',
  'channel-inbox',
  'attachment',
  'delivery',
  'typing',
  'event-webhook',
] as const;
export type JobName = (typeof JOB_NAMES)[number];

/**
 * Work is rows in the database; a job only wakes a worker for one key. Jobs with one key merge,
 * and now and then two run at once, so a handler reads what is pending and guards its own writes.
 */
export interface JobHandler {
  name: JobName;
  concurrency: number;
  /** A node that wakes it runs it at once, and uses the queue only past `concurrency`. */
  startsInPlace?: boolean;
  /** A throw is logged, and the sweep brings the key back. */
  run(key: string): Promise<void>;
  /** The keys with work that no job will pick up, as a crash leaves them. */
  findLeftBehind(): Promise<string[]>;
}

const SWEEP_EVERY_MS = 3_000;
const LOCK_MS = 10_000;

type JobData = { key: string };
type JobWorker = Connecting & Pick<Worker, 'run'>;
type JobQueue = Connecting & Pick<Queue<JobData>, 'add'>;

/** BullMQ on its PostgreSQL backend, embedded and in production alike. */
export class Jobs {
  private readonly pool: pg.Pool;
  private readonly queues: Map<JobName, Reopening<JobQueue>>;
  private readonly workers: Reopening<JobWorker>[] = [];
  private readonly inPlace = new Map<JobName, RunsInPlace>();
  private readonly sweeps: (() => Promise<void>)[] = [];
  private readonly adding = new Set<Promise<unknown>>();

  constructor(
    connection: pg.PoolConfig,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {
    // Each worker keeps one connection to listen on.
    const max = JOB_NAMES.length + 6;
    this.pool = new pg.Pool({ ...connection, max, options: '-c search_path=bullmq' });
    this.pool.setMaxListeners(0);
    // A lent connection that breaks fails its query too, and unheard it would end the process.
    this.pool.on('connect', (client) => client.on('error', () => {}));
    this.queues = new Map(JOB_NAMES.map((name) => [name, this.openQueue(name)]));
  }

  /** Call it after the commit: a job added inside the transaction can run before the rows exist. */
  wake(name: JobName, key: string, delayMs = 0): void {
    if (delayMs === 0 && this.inPlace.get(name)?.take(key)) return;
    this.track(name, this.add(name, key, delayMs));
  }

  /** Like `wake`, but later wake-ups for the key do not merge into this one and share its delay. */
  wakeApart(name: JobName, key: string, delayMs: number): void {
    this.track(name, this.add(name, key, delayMs, `${key}-apart`));
  }

  work(handler: JobHandler): void {
    const { name, concurrency } = handler;
    const runKey = (key: string): Promise<void> =>
      handler.run(key).catch((err: unknown) => {
        this.metrics.jobFailures.inc({ queue: name });
        this.log.error({ err, job: name, key }, 'A job failed');
      });
    if (handler.startsInPlace) {
      this.inPlace.set(name, new RunsInPlace(concurrency, runKey, (key) => this.wake(name, key)));
    }

    const run = (job: Job<JobData>): Promise<void> => runKey(job.data.key);
    const options = {
      connection: this.pool,
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 2,
      runRetryDelay: 1_000,
      // One that runs without having connected fails in a loop that never yields the thread.
      autorun: false,
    };
    const onError = (err: unknown): void =>
      this.log.warn({ err, job: name }, 'A worker had an error');
    const open = (): JobWorker =>
      new Worker(name, run, options, createPostgresBackend).on('error', onError);
    this.workers.push(new Reopening(open, onError, (worker) => void worker.run().catch(onError)));

    this.every(`The ${name} sweep`, async () => {
      for (const key of await handler.findLeftBehind()) await this.add(name, key, 0);
    });
  }

  /** Runs an idempotent task on every node, as often as the sweeps. */
  every(name: string, task: () => Promise<unknown>): void {
    this.sweeps.push(repeat(name, SWEEP_EVERY_MS, this.log, task));
  }

  /** Takes no more jobs, and waits for those in progress. */
  async stopWorking(): Promise<void> {
    const inPlace = [...this.inPlace.values()];
    this.inPlace.clear();
    await Promise.all(this.sweeps.splice(0).map((stop) => stop()));
    await Promise.all(this.workers.splice(0).map((worker) => worker.close()));
    await Promise.all(inPlace.map((runs) => runs.finish()));
  }

  async close(): Promise<void> {
    await this.stopWorking();
    await Promise.all(this.adding);
    await Promise.all([...this.queues.values()].map((queue) => queue.close()));
    await this.pool.end();
  }

  private track(name: JobName, adding: Promise<void>): void {
    const added = adding
      .catch((err: unknown) => this.log.warn({ err, job: name }, 'A job is left to the sweep'))
      .finally(() => this.adding.delete(added));
    this.adding.add(added);
  }

  private async add(name: JobName, key: string, delay: number, id = key): Promise<void> {
    await this.queues.get(name)?.current.add(
      name,
      { key },
      {
        delay,
        deduplication: { id, keepLastIfActive: true },
        removeOnComplete: true,
        removeOnFail: true,
      },
    );
  }

  private openQueue(name: JobName): Reopening<JobQueue> {
    const onError = (err: unknown): void =>
      this.log.warn({ err, job: name }, 'A queue had an error');
    const open = (): JobQueue =>
      new Queue(name, { connection: this.pool }, createPostgresBackend).on('error', onError);
    return new Reopening(open, onError);
  }
}
