import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, it, onTestFinished, vi } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { EmbeddedLink } from '../../src/platform/database/embedded/link.js';
import { DEFAULT_TIMINGS } from '../../src/platform/timings.js';
import { serverSettings } from '../support/server.js';

const SPEED = 10;
const PERIODS = 20;
/**
 * Three a second are nine in a sweep's period. Three of those are a subscriber's poll, and two are
 * the embedded database's housekeeping, whose pace no setting changes.
 */
const MAX_PER_PERIOD = 4;
const SWEEP = "select 'turn' as name";
const READY_FOR_QUERY = 'Z\0\0\0\x05';

/** Each round trip, a connection's start included, ends with the server's ReadyForQuery. */
function startCounting() {
  const seen = { roundTrips: 0, atSweeps: [] };
  return {
    seen,
    sent: (bytes) => bytes.includes(SWEEP) && seen.atSweeps.push(seen.roundTrips),
    received: (bytes) =>
      (seen.roundTrips += bytes.toString('latin1').split(READY_FOR_QUERY).length - 1),
  };
}

async function relayed(databaseUrl, { sent, received }) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const relay = createServer((near) => {
    const far = connect(target);
    near.on('data', sent).on('error', () => far.destroy());
    far.on('data', received).on('error', () => near.destroy());
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  url.host = `127.0.0.1:${relay.address().port}`;
  return url.href;
}

/** Other servers of this process have embedded databases too, so a marked query finds this one's. */
async function watchEmbedded(db, { sent, received }) {
  const { _write, push } = EmbeddedLink.prototype;
  let session;
  const spies = [
    vi.spyOn(EmbeddedLink.prototype, '_write').mockImplementation(function (bytes, ...rest) {
      if (bytes.includes('the idle server')) session = this.session;
      if (this.session === session) sent(bytes);
      return _write.call(this, bytes, ...rest);
    }),
    vi.spyOn(EmbeddedLink.prototype, 'push').mockImplementation(function (bytes) {
      if (bytes && this.session === session) received(bytes);
      return push.call(this, bytes);
    }),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  await db.query("select 'the idle server'");
}

it(`an idle server makes at most ${MAX_PER_PERIOD} round trips for each sweep`, async () => {
  const counter = startCounting();
  const faster = ['leaseMs', 'sweepEveryMs', 'choreEveryMs'].map((name) => [
    name,
    DEFAULT_TIMINGS[name] / SPEED,
  ]);
  const settings = await serverSettings();
  settings.CRIVO_TIMINGS = JSON.stringify(Object.fromEntries(faster));
  settings.DATABASE_URL &&= await relayed(settings.DATABASE_URL, counter);
  const app = await startApp(readConfig(settings));
  onTestFinished(() => app.close());
  if (!settings.DATABASE_URL) await watchEmbedded(app.services.db, counter);

  // The first periods open the connections.
  const { atSweeps } = counter.seen;
  await expect.poll(() => atSweeps.length).toBeGreaterThan(2 + PERIODS);

  const perPeriod = (atSweeps[2 + PERIODS] - atSweeps[2]) / PERIODS;
  expect(perPeriod).toBeGreaterThanOrEqual(1);
  expect(perPeriod).toBeLessThanOrEqual(MAX_PER_PERIOD);
});
