import { describe, expect, it } from 'vitest';
import { startChat } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { webhook } from '../support/service.js';
import { newWorkspace } from '../support/workspace.js';

const URL = 'https://loja.example/pedidos';

describe('bad input names its field, and stores nothing', () => {
  it.each([
    ['INVALID input.timeZone', { timeZone: 'America/Sao Paulo' }],
    ['INVALID input.name', { name: '  ' }],
    ['INVALID input.name', { name: 'a\0b' }],
    ['INVALID input.goals.1', { goals: ['Vender', 'meio \ud83d'] }],
    ['INVALID input.maxInteractions', { maxInteractions: 11 }],
    ['LIMIT_EXCEEDED input.instructions', { instructions: 'x'.repeat(100_001) }],
  ])('in an agent: %s', async (problem, fields) => {
    const admin = await newWorkspace();
    const input = { name: 'Atendente', instructions: 'Atenda.', ...fields };

    expect(await admin.problems(api.CreateAgentDocument, { input })).toEqual([problem]);
    expect((await admin.get(api.AgentsDocument)).nodes).toEqual([]);
  });

  it.each([
    ['description', { description: 'x'.repeat(351) }],
    ['name', { name: 'com espaço' }],
    ['parameters.properties.a.type', { parameters: { properties: { a: { type: 'texto' } } } }],
    ['parameters', { parameters: { properties: { a: { $ref: '#/nada' } } } }],
    ['parameters', { parameters: [1] }],
    ['parameters.properties.a.title', { parameters: { properties: { a: { title: '\0' } } } }],
    ['action.config.url', { action: { type: 'WEBHOOK' } }],
    ['action.config.url', webhook('t', { url: 'https://{{host}}/p' })],
    ['action.config.url', webhook('t', { url: 'ftp://loja.example' })],
    [
      'action.config.headers.Authorization',
      webhook('t', { url: URL, headers: { Authorization: 'x' } }),
    ],
    ['action.config.metodo', webhook('t', { url: URL, metodo: 'GET' })],
    ['action.subtype', { action: { type: 'WEBHOOK', subtype: 'SEARCH', config: { url: URL } } }],
  ])('in a trigger: %s', async (field, fields) => {
    const { team, agentId } = await startChat();
    const input = webhook('t', { url: URL }, fields);

    expect(await team.problems(api.CreateTriggerDocument, { agentId, input })).toEqual([
      `INVALID input.${field}`,
    ]);
    expect((await team.get(api.AgentDocument, { id: agentId })).triggers).toEqual([]);
  });

  it.each([
    ['action', { kind: 'OUTPUT_PHONE', action: 'BLOCK' }],
    ['action', { kind: 'INPUT_HTML', action: 'LOG' }],
    ['config.maxChars', { kind: 'OUTPUT_LENGTH', action: 'LOG', config: { maxChars: 0 } }],
    ['kind', { kind: 'OUTPUT_EMAIL', action: 'LOG' }],
  ])('in a guardrail, and not the good one beside it: %s', async (field, bad) => {
    const { team, agentId } = await startChat();
    const input = [{ kind: 'OUTPUT_EMAIL', action: 'LOG' }, bad];

    expect(await team.problems(api.SaveGuardrailsDocument, { agentId, input })).toEqual([
      `INVALID input.1.${field}`,
    ]);
    const { guardrails } = await team.get(api.AgentDocument, { id: agentId });
    expect(guardrails.filter(({ enabled }) => enabled)).toEqual([]);
  });

  it.each([
    ['INVALID input.text', { input: { text: 'a\0b' } }],
    ['INVALID input.text', { input: { text: '' } }],
    ['LIMIT_EXCEEDED input.text', { input: { text: 'x'.repeat(65_537) } }],
    ['INVALID conversationId', { conversationId: '42' }],
  ])('in a message: %s', async (problem, variables) => {
    const chat = await startChat();
    const sent = { conversationId: chat.id, input: { text: 'Oi' }, ...variables };

    expect(await chat.contact.problems(api.SendMessageDocument, sent)).toEqual([problem]);
    expect((await chat.state()).messages.nodes).toEqual([]);
  });

  it.each([
    ['id', '{ agent(id: "42") { id } }'],
    ['filter.agentId', '{ reviews(filter: { agentId: "x" }) { nodes { id } } }'],
    ['filter.tag', '{ conversations(filter: { tag: "\\u0000" }) { nodes { id } } }'],
    ['after', '{ agents(after: "não é cursor") { nodes { id } } }'],
    ['after', '{ conversations(after: "AAAA") { nodes { id } } }'],
    ['first', '{ agents(first: 201) { nodes { id } } }'],
    ['first', '{ agents(first: -1) { nodes { id } } }'],
    ['days', '{ guardrailStats(days: 0) { reviewed } }'],
  ])('in a query: %s', async (field, query) => {
    const { errors } = await (await newWorkspace()).send(query);

    expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT' } }]);
    expect(errors[0].message.startsWith(`${field}: `)).toBe(true);
  });

  it('in a subscription: after', async () => {
    const feed = (await newWorkspace()).subscribe(api.ChatcenterEventsDocument, { after: 'x' });

    await expect.poll(() => feed.errors[0]?.message).toMatch(/^after: /);
  });
});

describe('a request', () => {
  const deepQuery = (depth) =>
    `{ conversations { nodes { ${'timeline(first: 1) { nodes { conversation { '.repeat(depth)} id ${'} } } '.repeat(depth)} } } }`;

  it('over 1 MB is refused with the limit', async () => {
    const response = await (
      await newWorkspace()
    ).post({ query: `{ eventCursor } #${'x'.repeat(1_100_000)}` });

    expect(response).toMatchObject({
      status: 413,
      errors: [{ message: expect.stringContaining('1 MB') }],
    });
  });

  it('may have up to 20 MB when it only imports', async () => {
    const { team, contact, agentId } = await startChat();
    const ofSize = (size) => ({ agentId, document: { triggers: [], note: 'x'.repeat(size) } });

    expect(await team.problems(api.ImportTriggersDocument, ofSize(5_000_000))).toEqual([]);
    expect((await team.send(api.ImportTriggersDocument, ofSize(21_000_000))).status).toBe(413);
    expect((await contact.send(api.ImportTriggersDocument, ofSize(5_000_000))).status).toBe(413);
  });

  it('deeper than 12 is refused on both transports', async () => {
    const admin = await newWorkspace();

    expect((await admin.send(deepQuery(3))).errors).toBeUndefined();
    expect((await admin.send(deepQuery(4))).errors[0].message).toContain('depth limit of 12');
    const feed = admin.subscribe(deepQuery(4));
    await expect.poll(() => feed.errors[0]?.message).toContain('depth limit of 12');
  });

  it.each(['{"query": ', '[]', '{}', '{"query": 5}', '{"query": "{"}'])(
    'of %s gets a 400',
    async (body) => {
      const response = await (await newWorkspace()).post(body);

      expect(response.status).toBe(400);
      expect(response.errors).toHaveLength(1);
      expect(JSON.stringify(response)).not.toContain('node_modules');
    },
  );

  it('with a broken document leaves its WebSocket an error, not a crash', async () => {
    const feed = (await newWorkspace()).subscribe('subscription {');

    await expect.poll(() => feed.errors[0]?.message).toContain('Syntax Error');
  });
});
