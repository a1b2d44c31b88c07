import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DATA_MODEL } from '../../src/app/data-model.js';
import { Database } from '../../src/platform/database/database.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { says } from '../support/model.js';
import { nodeSettings, serveNode } from '../support/monitoring.js';
import { POSTGRES_URL } from '../support/postgres.js';
import { runProgram } from '../support/program.js';

const WAITING_FOR_LOCK = `select from pg_locks where not granted
  and database = (select oid from pg_database where datname = current_database())`;

async function connectTo({ DATABASE_URL }) {
  const database = new pg.Client(DATABASE_URL);
  await database.connect();
  onTestFinished(() => database.end());
  return async (statement) => (await database.query(statement)).rows;
}

describe.runIf(POSTGRES_URL)('nodes on one database', () => {
  it('migrate it once when they start together, and an older one still starts later', async () => {
    const settings = await nodeSettings({ CRIVO_ADMIN_KEY: '' }, { isEmpty: true });
    const rowsOf = await connectTo(settings);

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

  it("migrate it without a deadlock while an older node's turn is being stored", async () => {
    const settings = await nodeSettings({}, { isEmpty: true });
    const migrations = DATA_MODEL.migrations.filter(({ name }) => name < '0018');
    const older = await Database.open(
      { connectionString: settings.DATABASE_URL },
      { ...DATA_MODEL, migrations },
    );
    await older.migrate().finally(() => older.close());
    const [turn, rowsOf] = [await connectTo(settings), await connectTo(settings)];

    await turn('begin; select from conversation for update');
    const migrating = runProgram(['migrate'], settings);
    await expect.poll(() => rowsOf(WAITING_FOR_LOCK)).toHaveLength(1);
    await turn('lock table review, finding, trigger_run in row exclusive mode; commit');
    expect(await migrating).toMatchObject({ exitCode: 0, stderr: '' });
  });
});
