import { expect, it, onTestFinished } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { serverSettings } from '../support/server.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { FakeProvider } from '../support/whatsapp/fake-provider.js';
import { addProvider, GATEWAYS } from '../support/whatsapp/number.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const TRY = api.TryIntegrationDocument;
const { type, credentials } = evolutionDialect;
const WRONG = { apiKey: 'errada' };

async function start() {
  return { team: await newWorkspace(), fake: await FakeProvider.start(evolutionDialect) };
}

it('tests new settings, takes an unpaired number for good ones, and stores nothing', async () => {
  const { team, fake } = await start();
  const works = async (input) => (await team.change(TRY, { input })).works;

  expect(await works({ type, config: fake.config, credentials: WRONG })).toBe(false);
  fake.isConnected = false;
  expect(await works({ type, config: fake.config, credentials })).toBe(true);
  const webhook = { config: { baseUrl: fake.url }, credentials: { headers: {} } };
  expect(await works({ type: 'WEBHOOK', ...webhook })).toBeNull();

  expect(await team.problems(TRY, { input: {} })).toEqual(['INVALID input.type']);
  expect((await team.get('{ integrations { nodes { id } } }')).nodes).toEqual([]);
});

it('leaves a stored key as it is, and sends it to no other host', async () => {
  const { team, fake } = await start();
  const id = await addProvider(team, fake);
  const elsewhere = await FakeProvider.start(evolutionDialect);

  expect((await team.change(TRY, { id, input: { credentials: WRONG } })).works).toBe(false);
  expect((await team.change(TRY, { id, input: { config: fake.config } })).works).toBe(true);
  expect(await team.problems(TRY, { id, input: { config: elsewhere.config } })).toEqual([
    'INVALID input.credentials',
  ]);

  expect(elsewhere.requests).toEqual([]);
  expect(await (await newWorkspace()).problems(TRY, { id, input: {} })).toEqual(['NOT_FOUND id']);
  const manager = await newKey(team, ['AGENTS_MANAGE']);
  expect(await manager.errorCode(TRY, { id, input: {} })).toBe('FORBIDDEN');
});

it('calls no private address that is not allowed, for a gateway or a model', async () => {
  const app = await startApp(readConfig({ ...(await serverSettings()), CRIVO_ALLOWED_HOSTS: '' }));
  onTestFinished(() => app.close());
  const { adminKey } = await app.services.workspaces.create('Loja de teste');
  const team = new Client(app.url, adminKey);
  const fake = await FakeProvider.start(evolutionDialect);

  for (const input of [
    { type, config: fake.config, credentials },
    { type: 'OPENAI_COMPATIBLE', config: { baseUrl: fake.url, model: 'local' }, credentials: {} },
  ]) {
    expect(await team.change(TRY, { input })).toMatchObject({
      works: false,
      detail: expect.stringContaining('CRIVO_ALLOWED_HOSTS'),
    });
  }
  expect(fake.requests).toEqual([]);
});

it('says what to do about a MyZap session that is yet to be started', async () => {
  const [, , myZap] = GATEWAYS;
  const [team, fake] = [await newWorkspace(), await FakeProvider.start(myZap)];
  const credentials = { ...myZap.credentials, sessionKey: 'chave-nova' };

  const tried = await team.change(TRY, {
    input: { type: myZap.type, config: fake.config, credentials },
  });

  expect(tried).toMatchObject({ works: false, detail: expect.stringContaining('session is new') });
});
