import { describe, expect, it, onTestFinished } from 'vitest';
import { migrations } from '../../migrations/index.js';
import { DATA_MODEL } from '../../src/app/data-model.js';
import { readConfig } from '../../src/platform/config.js';
import { openPostgres } from '../../src/platform/database/connect.js';
import { Database } from '../../src/platform/database/database.js';
import { newId } from '../../src/platform/ids.js';
import { addIntegration, callIn, startActingChat } from '../support/actions.js';
import * as api from '../support/generated/graphql.js';
import { at, calendarTrigger, startCalendarChat } from '../support/google/chat.js';
import { startGoogle } from '../support/google/server.js';
import { storageSettings } from '../support/server.js';
import { builtIn, startService, webhook } from '../support/service.js';
import { newAgent, newWorkspace } from '../support/workspace.js';

const STOPPED = [expect.stringContaining('that it names is missing')];
const baseUrl = 'http://127.0.0.1:9';

const KINDS = [
  {
    trigger: builtIn('FEEGOW', 'LIST_UNITS'),
    integration: ['FEEGOW', { baseUrl }, { token: 'abc' }],
  },
  {
    trigger: builtIn('META_ADS', 'SEND_EVENT'),
    integration: ['META_ADS', { baseUrl, pixelId: '100200300400500' }, { accessToken: 'abc' }],
  },
  {
    trigger: builtIn('EVOLUTION', 'SET_TAG'),
    integration: ['EVOLUTION', { baseUrl, instance: 'loja' }, { apiKey: 'abc' }],
  },
  {
    trigger: webhook('chamar', { url: `${baseUrl}/p` }),
    integration: ['WEBHOOK', { baseUrl }, { headers: { 'X-Key': 'abc' } }],
  },
];

async function setUp({ trigger, integration } = KINDS[0], given?) {
  const team = given ?? (await newWorkspace());
  const agentId = await newAgent(team, { name: 'Recepção' });
  const read = () =>
    team.get(
      `{ agent(id: "${agentId}") { triggersDocument triggers { id warnings action { integrationId } } } }`,
    );
  return {
    team,
    connect: () => addIntegration(team, ...integration),
    remove: (id) =>
      team.get(`mutation { integrationDelete(id: "${id}") { warnings userErrors { code } } }`),
    save: (document = { triggers: [trigger] }) =>
      team.change(api.ImportTriggersDocument, { agentId, document }),
    exported: async () => (await read()).triggersDocument,
    async state() {
      const [{ id, action, warnings }] = (await read()).triggers;
      return { id, uses: action.integrationId, warnings };
    },
  };
}

it('books in the calendar that it began with, and in no other once that is deleted', async () => {
  const { chat, google, integrationId } = await startCalendarChat();
  const other = await startGoogle();
  await other.connect(chat.team);

  await callIn(chat, 'schedule', { dateTime: at('09:00') });
  await chat.team.change(api.DeleteIntegrationDocument, { id: integrationId });
  await callIn(chat, 'schedule', { dateTime: at('10:00') });

  expect(google.received('insert')).toHaveLength(1);
  expect(other.requests).toEqual([]);
});

it.each(KINDS.flatMap((kind) => ['before', 'after'].map((when) => ({ ...kind, when }))))(
  'a $trigger.action.type trigger saved $when its integration stays with it',
  async (kind) => {
    const { team, connect, remove, save, state } = await setUp(kind);
    if (kind.when === 'before') await save();
    const first = await connect();
    if (kind.when === 'after') await save();
    const second = await connect();
    expect(await state()).toMatchObject({ uses: first, warnings: [] });

    const usersOf = async (id) =>
      (await team.get(`{ integration(id: "${id}") { triggers { name agentName } } }`)).triggers;
    expect(await usersOf(first)).toEqual([{ name: kind.trigger.name, agentName: 'Recepção' }]);
    expect(await usersOf(second)).toEqual([]);

    expect((await remove(first)).warnings).toEqual([
      expect.stringMatching(`"${kind.trigger.name}".*"Recepção"`),
    ]);
    await connect();
    expect((await remove(second)).warnings).toEqual([]);
    expect(await state()).toMatchObject({ uses: first, warnings: STOPPED });
  },
);

describe('a trigger that is saved again with no integration named', () => {
  it('keeps its own, and never moves to one that stood beside it', async () => {
    const { team, connect, remove, save, state } = await setUp();
    const first = await connect();
    await save();
    await connect();

    const input = { action: { type: 'FEEGOW', subtype: 'LIST_SPECIALTIES' } };
    await team.change(api.UpdateTriggerDocument, { id: (await state()).id, input });
    await save();
    expect(await state()).toMatchObject({ uses: first, warnings: [] });

    await remove(first);
    await save();
    expect(await state()).toMatchObject({ uses: first, warnings: STOPPED });
  });

  it('takes the one that has replaced its own', async () => {
    const { connect, remove, save, state } = await setUp();
    await save();
    await remove(await connect());
    const replacement = await connect();

    await save();
    expect(await state()).toMatchObject({ uses: replacement, warnings: [] });
  });

  it("leaves a webhook's secret headers behind when it moves to another host", async () => {
    const [team, own, other] = [await newWorkspace(), await startService(), await startService()];
    await addIntegration(team, 'WEBHOOK', { baseUrl: own.url }, { headers: { 'X-Key': 'abc' } });
    const chat = await startActingChat({ team, triggers: [webhook('chamar', { url: own.url })] });

    const document = { triggers: [webhook('chamar', { url: other.url })] };
    await team.change(api.ImportTriggersDocument, { agentId: chat.agentId, document });
    await callIn(chat, 'chamar');
    expect(other.requests.map(({ headers }) => headers['x-key'])).toEqual([undefined]);
  });
});

it('a trigger that several integrations fit does not go live when one is deleted', async () => {
  const { connect, remove, save, state } = await setUp();
  const [first, second] = [await connect(), await connect()];
  await save();

  expect((await remove(first)).warnings).toEqual([]);
  expect((await state()).warnings).toEqual(STOPPED);
  await save();
  expect(await state()).toMatchObject({ uses: second, warnings: [] });
});

it('an export works in another workspace, and names an integration that is one of several', async () => {
  const [from, abroad] = [await setUp(), await setUp()];
  const [first, foreign] = [await from.connect(), await abroad.connect()];
  await from.save();
  await abroad.save(await from.exported());
  expect(await abroad.state()).toMatchObject({ uses: foreign, warnings: [] });

  await from.connect();
  const colleague = await setUp(KINDS[0], from.team);
  await colleague.save(await from.exported());
  expect(await colleague.state()).toMatchObject({ uses: first, warnings: [] });

  await from.remove(first);
  const later = await setUp(KINDS[0], from.team);
  await later.save(await from.exported());
  expect((await later.state()).warnings).toEqual(STOPPED);
});

it("the migration gives release 0.1.0's triggers the integration that they were using", async () => {
  const postgres = await openPostgres(readConfig(await storageSettings({ isEmpty: true })));
  const released = migrations.filter(({ name }) => name < '0021');
  const old = await Database.open(postgres.connection, { ...DATA_MODEL, migrations: released });
  await old.migrate();
  const [workspaceId, agentId] = [newId(), newId()];
  // Only the triggers and integrations matter here, so they stand without their owners.
  await old.query(`alter table agent_trigger drop constraint agent_trigger_agent_id_foreign;
    alter table integration drop constraint integration_workspace_id_foreign`);
  const connect = async (type, url = baseUrl) => {
    const id = newId();
    await old.query(`insert into integration values (?, ?, ?, '', ?, '', now())`, [
      id,
      workspaceId,
      type,
      JSON.stringify({ baseUrl: url }),
    ]);
    return id;
  };
  const save = (name, { action }) =>
    old.query(`insert into agent_trigger values (?, ?, ?, ?, '', null, ?, true, null, false)`, [
      newId(),
      workspaceId,
      agentId,
      name,
      JSON.stringify({ ...action, integrationId: null }),
    ]);

  await save('early', calendarTrigger('CHECK'));
  const calendar = await connect('GOOGLE_CALENDAR');
  await save('between', calendarTrigger('CHECK'));
  await connect('GOOGLE_CALENDAR');
  await save('undecided', calendarTrigger('CHECK'));
  await connect('WEBHOOK', 'https://outra.example');
  const shop = await connect('WEBHOOK', 'https://loja.example/v1');
  await save('shop', webhook('', { url: 'HTTPS://Loja.example:443/{{n}}?q=?' }));
  await save('open', webhook('', { url: 'https://aberta.example' }));
  await connect('EVOLUTION');
  await save('reset', builtIn('EVOLUTION', 'RESET_SESSION'));
  await old.close();

  const db = await Database.open(postgres.connection, DATA_MODEL);
  onTestFinished(() => db.close().then(() => postgres.close()));
  await db.migrate();
  const rows = await db.query(`select name, action ->> 'integrationId' as id from agent_trigger`);
  expect(Object.fromEntries(rows.map(({ name, id }) => [name, id]))).toEqual({
    early: calendar,
    between: calendar,
    undecided: null,
    shop,
    open: null,
    reset: null,
  });
});
