import { expect, it, onTestFinished } from 'vitest';
import { migrations } from '../../migrations/index.js';
import { DATA_MODEL } from '../../src/app/data-model.js';
import { readConfig } from '../../src/platform/config.js';
import { openPostgres } from '../../src/platform/database/connect.js';
import { Database } from '../../src/platform/database/database.js';
import { storageSettings } from '../support/server.js';

it('an upgrade takes a channel that has had a webhook for one that is set up', async () => {
  const postgres = await openPostgres(readConfig(await storageSettings({ isEmpty: true })));
  const at = migrations.findIndex(({ name }) => name.endsWith('-channel-state'));
  const earlier = migrations.slice(0, at);
  const old = await Database.open(postgres.connection, { ...DATA_MODEL, migrations: earlier });
  await old.migrate();
  // Only the channels matter here, so they need no workspace, agent or integration.
  await old.query(`alter table channel alter column workspace_id drop not null,
    alter column agent_id drop not null, alter column integration_id drop not null`);
  await old.query(`
    with made as (
      insert into channel (id, type, name, sends_buttons, sealed_secret, created_at)
      select gen_random_uuid(), 'EVOLUTION', name, false, '', now()
      from unnest(array['em uso', 'novo']) as name returning id, name)
    insert into channel_inbox_item (id, channel_id, key, kind, failures, received_at)
    select gen_random_uuid(), id, 'a', 'receipt', 0, now() from made where name = 'em uso'`);
  await old.close();

  const db = await Database.open(postgres.connection, DATA_MODEL);
  onTestFinished(async () => {
    await db.close();
    await postgres.close();
  });
  await db.migrate();

  expect(
    await db.query('select name, webhook_state, number_state from channel order by name'),
  ).toEqual([
    { name: 'em uso', webhook_state: 'SET', number_state: 'UNKNOWN' },
    { name: 'novo', webhook_state: 'NOT_SET_UP', number_state: 'UNKNOWN' },
  ]);
});
