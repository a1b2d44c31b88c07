import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DATA_MODEL } from '../../src/app/data-model.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { says } from '../support/model.js';
import { nodeSettings, serveNode } from '../support/monitoring.js';
import { POSTGRES_URL } from '../support/postgres.js';

const WAITING_FOR_LOCK = `select from pg_locks where locktype = 'advisory' and not granted
  and database = (select oid from pg_database where datname = current_database())`;

describe.runIf(POSTGRES_URL)('nodes on one database', () => {
  it('migrate it once when they start together, and an older one still starts later', async () => {
    const settings = await nodeSettings({ CRIVO_ADMIN_KEY: '' });
    const database = new pg.Client(settings.DATABASE_URL);
    await database.connect();
    onTestFinished(() => database.end());
    const rowsOf = async (statement) => (await database.query(statement)).rows;

    // Held until both wait for it, so that they truly meet an empty database together.
    await rowsOf(`select pg_advisory_lock(hashtext('crivo migrations'))`);
    const starting = Promise.all([serveNode(settings), serveNode(settings)]);
    await expect.poll(() => rowsOf(WAITING_FOR_LOCK), { timeout: 90_000 }).toHaveLength(2);
    await rowsOf('select pg_advisory_unlock_all()');
    const nodes = await starting;

    expect(await rowsOf('select name from mikro_orm_migrations order by id')).toEqual(
      DATA_MODEL.migrations.map(({ name }) => ({ name })),
    );
    expect(await rowsOf('select from workspace, api_key')).toHaveLength(1);
    const keys = nodes.flatMap(({ output }) => /Admin key.*: (\S+)/.exec(output.stdout)?.[1] ?? []);
    expect(keys).toHaveLength(1);
    const answersOn = async ({ url }) => {
      const chat = await startChat({ team: new Client(url, keys[0]), model: [says('Olá!')] });
      expect(await chat.contactSays('Oi')).toEqual(['Olá!']);
    };
    for (const node of nodes) await answersOn(node);
    expect(nodes.flatMap((node) => node.logLines()).filter(({ level }) => level > 30)).toEqual([]);

    await rowsOf(`alter table message add column mood text;
      alter table conversation add column stars int not null default 0;
      insert into mikro_orm_migrations (name) values ('9999-from-a-newer-release')`);
    for (const node of nodes) await answersOn(node);
    await Promise.all(nodes.map((node) => node.stop('SIGTERM')));
    const restarted = await serveNode(settings);
    await answersOn(restarted);
    expect(restarted.logLines()[0]).toMatchObject({
      level: 40,
      migrations: ['9999-from-a-newer-release'],
    });
  }, 240_000);
});
