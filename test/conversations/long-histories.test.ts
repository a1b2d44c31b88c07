import { expect, it, onTestFinished } from 'vitest';
import { migrations } from '../../migrations/index.js';
import { DATA_MODEL } from '../../src/app/data-model.js';
import { matching } from '../../src/conversations/contacts/contact-query.js';
import { readConfig } from '../../src/platform/config.js';
import { openPostgres } from '../../src/platform/database/connect.js';
import { Database } from '../../src/platform/database/database.js';
import { storageSettings } from '../support/server.js';

it('finds contacts from before the indexes of long histories, through those indexes', async () => {
  const postgres = await openPostgres(readConfig(await storageSettings({ isEmpty: true })));
  const earlier = migrations.filter(({ name }) => name < '0018');
  const old = await Database.open(postgres.connection, { ...DATA_MODEL, migrations: earlier });
  await old.migrate();
  const [workspace] = await old.query(
    `insert into workspace (id, name, time_zone, created_at)
     values (gen_random_uuid(), 'Clínica', 'America/Sao_Paulo', now()) returning id`,
  );
  await old.query(
    `insert into contact (id, workspace_id, name, phone, created_at)
     values (gen_random_uuid(), ?, 'João Conceição', '+55 11 98765-4321', now())`,
    [workspace.id],
  );
  await old.close();

  const db = await Database.open(postgres.connection, DATA_MODEL);
  onTestFinished(() => db.close().then(() => postgres.close()));
  expect(await db.migrate()).toContain('0018-long-histories');

  for (const search of ['conceicao', '(11) 98765-4321']) {
    const { sql, parameters } = matching(search);
    await db.transaction(async ({ em }) => {
      await em.execute('set local enable_seqscan = off');
      const query = `select name from contact where ${sql}`;
      expect(await em.execute(query, parameters)).toEqual([{ name: 'João Conceição' }]);
      const plan = await em.execute(`explain ${query}`, parameters);
      expect(JSON.stringify(plan)).not.toContain('Seq Scan');
    });
  }
});
