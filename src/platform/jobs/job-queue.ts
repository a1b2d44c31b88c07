import { createPostgresBackend, Queue, Worker, type Job as QueuedJob } from 'bullmq';
import pg from 'pg';
import type { Log } from '../monitoring/log.js';
import type { Timings } from '../timings.js';
import type { Job, JobName } from './job.js';
import { Reopening, type Connecting } from './reopening.js';

const QUEUE_NAME = 'jobs';
/** The worker keeps one of them to listen on. */
const CONNECTIONS = 5;
const JOBS_AT_ONCE = 100;
/** Fewer than JOBS_AT_ONCE, so that jobs that hang never stop the queue. */
const MAX_KEPT_ACTIVE = 64;
/** A new job is announced by NOTIFY, so an idle worker polls only in case that was lost. */
const SWEEPS_BETWEEN_POLLS = 10;

type Adding = Connecting & Pick<Queue<Job>, 'add'>;
type Consuming = Connecting & Pick<Worker, 'run'>;

/** One BullMQ queue for every kind of job, on its PostgreSQL backend, embedded and in production. */
export class JobQueue {
  private readonly pool: pg.Pool;
  private readonly queue: Reopening<Adding>;
  private worker: Reopening<Consuming> | undefined;
  private readonly adding = new Set<Promise<unknown>>();

  constructor(
    connection: pg.PoolConfig,
    private readonly log: Log,
    private readonly timings: Timings,
  ) {
    this.pool = new pg.Pool({ ...connection, max: CONNECTIONS, options: '-c search_path=bullmq' });
    // A lent connection that breaks fails its query too, and unheard it would end the process.
    this.pool.on('connect', (client) => client.on('error', () => {}));
    const onError = (err: unknown): void => log.warn({ err }, 'A queue had an error');
    const options = { connection: this.pool };
    this.queue = new Reopening<Adding>(
      () => new Queue(QUEUE_NAME, options, createPostgresBackend).on('error', onError),
      onError,
    );
  }

  /** Jobs with one name and `id` merge. Never rejects, since the sweep finds what was not added. */
  add(name: JobName, { key, workspaceId }: Job, delay = 0, id = key): Promise<unknown> {
    const deduplication = { id: `${name}-${id}`, keepLastIfActive: true };
    const options = { delay, deduplication, removeOnComplete: true, removeOnFail: true };
    const added = this.queue.current
      .add(name, { key, workspaceId }, options)
      .catch((err: unknown) => this.log.warn({ err, job: name }, 'A job is left to the sweep'))
      .finally(() => this.adding.delete(added));
    this.adding.add(added);
    return added;
  }

  /**
   * `hand` passes a job to this node's slots. If it gives a promise, the job stays active in the
   * queue until that resolves, and no other node gets the same key meanwhile.
   */
  consume(hand: (name: JobName, job: Job) => Promise<void> | null): void {
    const { leaseMs, sweepEveryMs } = this.timings;
    const options = {
      connection: this.pool,
      concurrency: JOBS_AT_ONCE,
      lockDuration: leaseMs,
      stalledInterval: Math.ceil(leaseMs / 2),
      drainDelay: (SWEEPS_BETWEEN_POLLS * sweepEveryMs) / 1_000,
      runRetryDelay: 1_000,
      // One that runs without having connected fails in a loop that never yields the thread.
      autorun: false,
    };
    let keptActive = 0;
    const take = async ({ name, data }: QueuedJob<Job, void, JobName>): Promise<void> => {
      const running = hand(name, data);
      if (!running || keptActive >= MAX_KEPT_ACTIVE) return;
      keptActive += 1;
      await running.finally(() => (keptActive -= 1));
    };
    const onError = (err: unknown): void => this.log.warn({ err }, 'A worker had an error');
    this.worker = new Reopening<Consuming>(
      () => new Worker(QUEUE_NAME, take, options, createPostgresBackend).on('error', onError),
      onError,
      (worker) => void worker.run().catch(onError),
    );
  }

  /** Waits for the jobs that are kept active. */
  async stopConsuming(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.close();
  }

  async close(): Promise<void> {
    await Promise.all(this.adding);
    await this.queue.close();
    await this.pool.end();
  }
}
