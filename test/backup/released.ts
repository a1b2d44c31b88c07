import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect } from 'vitest';
import { encodeCursor } from '../../src/platform/graphql/cursors.js';
import { RELEASED_TABLES } from '../agents/released-tables.js';
import { Chat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { textsFor } from '../support/knowledge.js';
import { says, scriptModel } from '../support/model.js';
import { ordersOf, productsOf } from '../support/shop.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';

/**
 * A backup of what release 0.1.0 stored for the business of test/privacy/history.ts, with
 * documents, members and partners added. Never make it again: add a file for a later release.
 */
export const RELEASED = fileURLToPath(new URL('release-0.1.0.backup', import.meta.url));

export const RELEASED_SETTINGS = {
  CRIVO_SECRET_KEY: 'the key of the released test data, and of nothing else',
  // Its triggers and its provider name local ports that are no longer theirs.
  CRIVO_ALLOWED_HOSTS: '',
  CRIVO_CURSOR_RETENTION_DAYS: '3650',
};

const ADMIN_KEY = 'crivo_key_01-k3rnNrfGUMzsdEhc-u1dD9XKWhMG3YvUDCUS4nzs';
const AGENT = '01a2c087-38c5-7688-a7de-a566bf5322ff';
const WHATSAPP_CONVERSATION = '01a2c087-46d1-756c-9c54-b357ca6fc3c8';
const CHANNEL = '01a2c087-4337-703d-89bf-5f07e73290d7';
const CHANNEL_SECRET = 'crivo_channel_N1HrgXDSv_0pAnCHU6ndkY24tB0_Hkr0HmvHH9w9GyM';
const NEWEST_POSITION = 54;

/**
 * Compares every value of a backup that release 0.1.0 made, and gives the number of its tables.
 * A migration that means to change a value says so in `RELEASED_TABLES`.
 */
export async function expectValuesOf(backup, query) {
  const lines = gunzipSync(readFileSync(backup)).toString().trim().split('\n').slice(1, -1);
  for (const { table, columns, rows } of lines.map((line) => JSON.parse(line))) {
    const values = columns.map((column) => `"${column}"::text`);
    const stored = await query(
      `select array[${values}] as row from ${RELEASED_TABLES[table] ?? table}`,
    );
    expect.soft(stored.map(({ row }) => row).sort(), table).toEqual(rows.sort());
  }
  return lines.length;
}

/** The status for a provider's webhook, which opens the channel's secret and its integration's. */
export async function callChannel(serverUrl) {
  const webhook = { url: `${serverUrl}/v1/channels/${CHANNEL}`, secret: CHANNEL_SECRET };
  const body = JSON.stringify(evolutionDialect.payloads.group());
  const { url, headers } = evolutionDialect.call(webhook, body);
  return (await fetch(url, { method: 'POST', headers, body })).status;
}

async function expectHistory(team) {
  const chat = new Chat(team, team, AGENT, WHATSAPP_CONVERSATION, null);
  expect(await chat.delivered()).toHaveLength(4);
  expect(await chat.outcomes()).toEqual(['RERUN', 'LOGGED', 'LOGGED', 'LOGGED', 'LOGGED']);
  expect(await chat.runs()).toHaveLength(6);
  expect(await ordersOf(team)).toMatchObject([{ number: 1 }]);

  const { messages } = await team.get(
    `{ conversation(id: "${chat.id}") { messages { nodes { content { ... on AttachmentContent { path } } } } } }`,
  );
  const [path] = messages.nodes.flatMap(({ content }) => content?.path ?? []);
  const file = await fetch(team.url + path, { headers: team.credential });
  expect(Buffer.from(await file.arrayBuffer())).toEqual(
    Buffer.concat([Buffer.from([0, 255]), Buffer.from('Exame de Conceição Araújo')]),
  );
}

async function expectChecksNamed(team) {
  const named = { checkId: 'OUTPUT_BREAKS_RULE', label: 'Contradiz regra das instruções' };
  const { nodes } = await team.get(api.NamedReviewsDocument, {
    filter: { checkId: named.checkId },
  });
  expect(nodes[0].findings).toMatchObject([named]);

  const backtests = await team.get(`{ backtests(agentId: "${AGENT}") { nodes { id } } }`);
  const { summary, guardrails, changes } = await team.get(
    api.OwnBacktestDocument,
    backtests.nodes[0],
  );
  expect(guardrails).toEqual([{ kind: named.checkId }]);
  expect(summary.byCheck).toMatchObject([{ checkId: named.checkId }]);
  expect(changes.nodes[0].findings).toEqual([named]);
}

async function expectSearches(team) {
  expect(await textsFor(team, 'devolucao')).toEqual(['Aceitamos devoluções em até sete dias.']);
  expect(await productsOf(team, 'cafeteira')).toMatchObject([{ code: 'CAF-1' }]);
  const found = await team.get(api.ConversationsDocument, { filter: { search: 'UM CAFE' } });
  expect(found.nodes).toMatchObject([{ id: WHATSAPP_CONVERSATION }]);
}

async function expectNewTurn(team) {
  const after = encodeCursor('Event', NEWEST_POSITION);
  const model = scriptModel({ model: [says('Estamos de volta.')] });
  await team.change(api.UpdateAgentDocument, { id: AGENT, input: { model: model.name } });
  const chat = await Chat.start(team, AGENT, model);
  expect(await chat.contactSays('Oi')).toEqual(['Estamos de volta.']);

  const { items } = team.subscribe(api.ChatcenterEventsDocument, { after });
  await expect.poll(() => items.map(({ __typename }) => __typename)).toContain('TurnEnded');
  // Of any type, since a sweep may first return the data's long-silent conversation to the agent.
  expect(items[0].cursor).toBe(encodeCursor('Event', NEWEST_POSITION + 1));
}

/** On a server that holds the released data. */
export async function expectBusinessGoesOn(url) {
  const team = new Client(url, ADMIN_KEY);
  const input = { email: 'gerente@loja.example', password: 'uma senha comprida' };
  await new Client(url).change(api.SignInDocument, { input });
  expect(await callChannel(url)).toBe(200);
  await expectHistory(team);
  await expectChecksNamed(team);
  await expectSearches(team);
  await expectNewTurn(team);
}
