import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPostgresBackend, Queue } from 'bullmq';
import pg from 'pg';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { openStorage } from '../../src/app/storage.js';
import { readConfig } from '../../src/platform/config.js';
import { JOB_NAMES } from '../../src/platform/jobs/job.js';
import { Jobs } from '../../src/platform/jobs/jobs.js';
import { createLog } from '../../src/platform/monitoring/log.js';
import { Metrics } from '../../src/platform/monitoring/metrics.js';
import { DEFAULT_TIMINGS } from '../../src/platform/timings.js';
import { POSTGRES_URL } from '../support/postgres.js';
import { startRelay } from '../support/relay.js';
import { storageSettings } from '../support/server.js';

const NO_SWEEP = { sweepEveryMs: 3_600_000 };
let settings, storage;

beforeAll(async () => {
  settings = await storageSettings();
  storage = await openStorage(readConfig(settings));
  return () => storage.close();
});

/** A node's jobs. With no handler it is no worker. */
function startNode(handler?, timings = NO_SWEEP, connection = storage.connection) {
  const log = createLog('silent');
  const warn = vi.spyOn(log, 'warn');
  const deps = { db: storage.db, log, metrics: new Metrics() };
  const jobs = new Jobs(connection, { ...deps, timings: { ...DEFAULT_TIMINGS, ...timings } });
  if (handler) jobs.work([{ name: 'typing', concurrency: 1, ...handler }]);
  let closing;
  const close = () => (closing ??= jobs.close());
  onTestFinished(async () => {
    await close();
    await storage.db.query(`delete from bullmq.job where queue = 'jobs'`);
  });
  return { jobs, warn, close };
}

const newJob = (workspaceId = randomUUID()) => ({ key: randomUUID(), workspaceId });
const leftBehind = (job) => () => ['select ?::uuid, ?::uuid', job.key, job.workspaceId];

/** A `run` that notes its jobs, and hangs for those that `hangs` picks until `release`. */
function recording(hangs?) {
  const ran = [];
  let release;
  const released = new Promise((resolve) => (release = resolve));
  async function run(job) {
    ran.push(job);
    if (hangs?.(job)) await released;
  }
  return { ran, run, release: () => release() };
}

it('a job runs in place when there is room, and overflow goes to another node', async () => {
  const here = recording(() => true);
  const { jobs } = startNode(here);
  const first = newJob();
  const second = newJob(first.workspaceId);
  onTestFinished(here.release);

  jobs.wake('typing', first);
  expect(here.ran).toEqual([first]);
  jobs.wake('typing', second);
  const stopped = jobs.stopWorking();
  const there = recording();
  startNode(there);

  await expect.poll(() => there.ran).toEqual([second]);
  here.release();
  await stopped;
  expect(here.ran).toEqual([first]);
});

it.each([false, true])(
  "hung workspaces' jobs in the queue hold up no other's (always queued: %s)",
  async (isAlwaysQueued) => {
    const hung = [randomUUID(), randomUUID(), randomUUID()];
    const { ran, run, release } = recording((job) => hung.includes(job.workspaceId));
    startNode({ run, concurrency: 2, isAlwaysQueued });
    const api = startNode();
    onTestFinished(release);

    // More than the queue's worker takes at once.
    for (const id of hung) for (let n = 0; n < 40; n += 1) api.jobs.wake('typing', newJob(id));
    const [prompt, delayed] = [newJob(), newJob()];
    api.jobs.wake('typing', prompt);
    api.jobs.wake('typing', delayed, 300);

    await expect.poll(() => ran).toEqual(expect.arrayContaining([prompt, delayed]));
    release();
    await expect.poll(() => ran.length).toBe(122);
  },
);

it('a node that stops gives the jobs that wait for its slots back to the queue', async () => {
  const first = newJob();
  const [waiting, marker] = [newJob(first.workspaceId), newJob()];
  const here = recording((job) => job.key === first.key);
  const { jobs } = startNode(here);
  onTestFinished(here.release);
  jobs.wake('typing', first);
  jobs.wake('typing', waiting);
  jobs.wake('typing', marker, 300);
  await expect.poll(() => here.ran).toEqual([first, marker]);

  void jobs.stopWorking();
  const there = recording();
  startNode(there);

  await expect.poll(() => there.ran).toEqual([waiting]);
});

it('work that is always queued runs on one node at a time, though every sweep finds it', async () => {
  const job = newJob();
  const { ran, run, release } = recording(() => true);
  const sweeps = vi.fn(leftBehind(job));
  const handler = { run, isAlwaysQueued: true, leftBehind: sweeps };
  startNode(handler, { sweepEveryMs: 20 });
  startNode(handler, { sweepEveryMs: 20 });
  onTestFinished(release);

  await expect.poll(() => ran).toEqual([job]);
  sweeps.mockClear();
  await expect.poll(() => sweeps.mock.calls.length).toBeGreaterThan(20);
  expect(ran).toEqual([job]);
});

it('a job in the queues of release 0.1.0 is not run, and the sweep finds its work', async () => {
  const job = newJob();
  const pool = new pg.Pool({ ...storage.connection, options: '-c search_path=bullmq' });
  const former = new Queue('typing', { connection: pool }, createPostgresBackend);
  const deduplication = { id: job.key, keepLastIfActive: true };
  await former.add('typing', { key: job.key }, { deduplication });
  await former.close();
  await pool.end();

  const { ran, run } = recording();
  const { warn } = startNode({ run, leftBehind: leftBehind(job) }, { sweepEveryMs: 20 });

  await expect.poll(() => ran.slice(0, 2)).toEqual([job, job]);
  expect(warn).not.toHaveBeenCalled();
});

describe('a lease', () => {
  const LEASE = { table: 'task', id: 'id', until: 'ends', tries: 'tries', isHeld: 'true' };
  const isDue = () => ['ends <= ?', new Date()];
  const endOf = async (id) =>
    +new Date((await storage.db.query('select ends from task where id = ?', [id]))[0].ends);
  async function newTask() {
    const id = randomUUID();
    await storage.db.query('insert into task values (?, ?, 0)', [id, new Date(0)]);
    return id;
  }
  beforeAll(() => storage.db.query('create table task (id uuid, ends timestamptz, tries int)'));

  it('goes to one of two workers, and fences the first off once it has run out', async () => {
    const { leases } = startNode(null, { leaseMs: 600_000 }).jobs;
    const id = await newTask();
    const claims = await Promise.all([1, 2].map(() => leases.claim(LEASE, id, isDue())));
    expect(claims.filter(Boolean)).toEqual([{ id, tries: 1 }]);

    await leases.setEnd(LEASE, { id, tries: 1 }, new Date(0));
    expect(await leases.claim(LEASE, id, isDue())).toEqual({ id, tries: 2 });
    await leases.setEnd(LEASE, { id, tries: 1 }, new Date(0));
    expect(await leases.claim(LEASE, id, isDue())).toBeNull();
  });

  it('is renewed while its work runs, and not after', async () => {
    const { leases } = startNode(null, { leaseMs: 100 }).jobs;
    const claim = await leases.claim(LEASE, await newTask(), isDue());
    const firstEnd = await endOf(claim.id);

    await leases.keep(LEASE, claim, async () => {
      await expect.poll(() => endOf(claim.id)).toBeGreaterThan(firstEnd + 100);
    });
    const lastEnd = await endOf(claim.id);
    await sleep(100);
    expect(await endOf(claim.id)).toBe(lastEnd);
  });
});

it('jobs that are closed while their worker connects leave no connection taken', async () => {
  const { jobs, warn, close } = startNode();
  jobs.work(JOB_NAMES.map((name) => ({ name, concurrency: 1, run: async () => {} })));

  // As in a node's stop, where requests finish between the two, and connecting goes on meanwhile.
  await jobs.stopWorking();
  await sleep(1_000);
  const closed = vi.fn();
  close().then(closed);

  await expect.poll(() => closed).toHaveBeenCalled();
  expect(warn).not.toHaveBeenCalled();
});

// The embedded database cannot go away by itself.
describe.runIf(POSTGRES_URL)('jobs', () => {
  it('run although PostgreSQL was away when their queue and worker opened', async () => {
    const relay = await startRelay(settings.DATABASE_URL, 5432);
    const job = newJob();
    const { ran, run } = recording();

    relay.cut();
    const handler = { run, leftBehind: leftBehind(job) };
    const { warn } = startNode(handler, { sweepEveryMs: 50 }, { connectionString: relay.url });
    await expect.poll(() => warn.mock.calls.flat()).toContain('A job is left to the sweep');
    relay.restore();

    await expect.poll(() => ran).toContainEqual(job);
  });
});

it("a lease covers its work's longest request, even if no renewal gets through", () => {
  const { leases } = startNode().jobs;
  const before = Date.now();
  const end = leases.newEnd({ requestMs: 15_000 }).getTime();
  expect(end).toBeGreaterThanOrEqual(before + 15_000 + DEFAULT_TIMINGS.leaseMs);
});
