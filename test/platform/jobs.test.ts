import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openStorage } from '../../src/app/storage.js';
import { readConfig } from '../../src/platform/config.js';
import { JOB_NAMES, Jobs } from '../../src/platform/jobs/jobs.js';
import { createLog } from '../../src/platform/monitoring/log.js';
import { Metrics } from '../../src/platform/monitoring/metrics.js';
import { POSTGRES_URL } from '../support/postgres.js';
import { startRelay } from '../support/relay.js';
import { serverSettings } from '../support/server.js';

it('jobs that are closed while their worker connects leave no connection taken', async () => {
  const storage = await openStorage(readConfig(await serverSettings()));
  onTestFinished(() => storage.close());
  const log = createLog('silent');
  const warn = vi.spyOn(log, 'warn');
  const jobs = new Jobs(storage.connection, log, new Metrics());
  const run = async () => {};
  const findLeftBehind = async () => [];
  for (const name of JOB_NAMES) jobs.work({ name, concurrency: 1, run, findLeftBehind });

  // As in a node's stop, where requests finish between the two, and connecting goes on meanwhile.
  await jobs.stopWorking();
  await new Promise((resolve) => setTimeout(resolve, 1_000));
  const closed = vi.fn();
  jobs.close().then(closed);

  await expect.poll(() => closed).toHaveBeenCalled();
  expect(warn).not.toHaveBeenCalled();
});

// The embedded database cannot go away by itself.
describe.runIf(POSTGRES_URL)('jobs', () => {
  it('run although PostgreSQL was away when their queue and worker opened', async () => {
    const settings = await serverSettings();
    await (await openStorage(readConfig(settings))).close();
    const relay = await startRelay(settings.DATABASE_URL, 5432);
    const log = createLog('silent');
    const warn = vi.spyOn(log, 'warn');
    const run = vi.fn(async () => {});

    relay.cut();
    const jobs = new Jobs({ connectionString: relay.url }, log, new Metrics());
    onTestFinished(() => jobs.close());
    jobs.work({ name: 'typing', concurrency: 1, run, findLeftBehind: async () => ['left behind'] });
    await expect.poll(() => warn.mock.calls.flat()).toContain('The typing sweep failed');
    relay.restore();

    await expect.poll(() => run.mock.calls).toContainEqual(['left behind']);
  });
});
