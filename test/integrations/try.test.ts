import { expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { FakeProvider } from '../support/whatsapp/fake-provider.js';
import { addProvider } from '../support/whatsapp/number.js';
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
