import pg from 'pg';
import { describe, expect, it } from 'vitest';
import { isOutage } from '../../src/platform/database/connect.js';
import { LostConnections } from '../../src/platform/database/lost-connections.js';
import { newId } from '../../src/platform/ids.js';
import { Signals } from '../../src/platform/signals.js';
import { POSTGRES_URL, REDIS_URL } from '../support/postgres.js';
import { startRelay } from '../support/relay.js';
import { onTestFinished, runSideBySide } from '../support/side-by-side.js';

runSideBySide();

async function connectBehindRelay(connectionTimeoutMillis = 30_000) {
  const relay = await startRelay(POSTGRES_URL, 5432);
  const settings = { connectionString: relay.url };
  const lostConnections = new LostConnections({ ...settings, connectionTimeoutMillis }, 200);
  async function connect() {
    const client = new pg.Client(settings).on('error', () => {});
    await client.connect();
    await lostConnections.watch(
      client,
      async () => (await client.query('select pg_backend_pid() as pid')).rows[0].pid,
    );
    return client;
  }
  return { relay, connect };
}

const failureOf = (client) => client.query('select 1').catch((error) => error);

describe.runIf(POSTGRES_URL)('a connection to PostgreSQL', () => {
  it('fails as an outage when the network has lost it, and takes the idle ones along', async () => {
    const { relay, connect } = await connectBehindRelay();
    const [asking, listening] = [await connect(), await connect()];
    const ended = new Promise((resolve) => listening.once('end', resolve));

    relay.freeze();
    relay.restore();

    expect(isOutage(await failureOf(asking))).toBe(true);
    await ended;
    expect(await failureOf(await connect())).toMatchObject({ rowCount: 1 });
  });

  it('fails as an outage while the network is still silent', async () => {
    const { relay, connect } = await connectBehindRelay(500);
    const client = await connect();

    relay.freeze();

    expect(isOutage(await failureOf(client))).toBe(true);
  });

  it('is kept through a slow query, and so are the idle ones', async () => {
    const { connect } = await connectBehindRelay();
    const [slow, idle] = [await connect(), await connect()];

    await slow.query('select pg_sleep(2)');

    expect(await failureOf(idle)).toMatchObject({ rowCount: 1 });
  });
});

describe.runIf(REDIS_URL)('connections to Redis', () => {
  it('are replaced when the network has lost them, so that signals cross again', async () => {
    const relay = await startRelay(REDIS_URL, 6379);
    const [sender, listener] = [0, 1].map(() => new Signals(relay.url, { warn() {} }));
    onTestFinished(() => [sender, listener].forEach((signals) => signals.close()));
    const topic = newId();
    const heard = [];
    listener.listen(topic, (word) => heard.push(word));
    const crosses = (word) => () => {
      sender.publish(topic, word);
      return heard.includes(word);
    };
    await expect.poll(crosses('before')).toBe(true);

    relay.freeze();
    relay.restore();

    await expect.poll(crosses('after')).toBe(true);
  });
});
