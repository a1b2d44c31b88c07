import { describe, expect, it } from 'vitest';
import { callIn, startActingChat } from '../support/actions.js';
import { setUpAgent } from '../support/chat.js';
import * as api from '../support/generated/graphql.js';
import { sql } from '../support/server.js';
import { lookupTrigger, startService, webhook } from '../support/service.js';

const ref = (name) => ({ $ref: `#/$defs/${name}` });
const range = (length) => Array.from({ length }, (_item, index) => index);
const nested = (depth, wrap, leaf) => range(depth).reduce(wrap, leaf);

/** Stored without a check, as by a release that had none. */
async function startWith(parameters) {
  const service = await startService({ body: 'Feito' });
  const trigger = webhook('consultar', { url: service.url, readOnly: true });
  const chat = await startActingChat({ triggers: [trigger] });
  await sql('update agent_trigger set parameters = ? where agent_id = ?', [
    JSON.stringify(parameters),
    chat.agentId,
  ]);
  return { chat, call: (args) => callIn(chat, 'consultar', args) };
}

async function problemsOfSaving(parameters) {
  const { team, agentId } = await setUpAgent();
  const input = lookupTrigger({ url: 'https://loja.example' }, { parameters });
  const { userErrors } = await team.get(api.CreateTriggerDocument, { agentId, input });
  return userErrors.map(({ message }) => message);
}

it.each([
  [String.raw`^\d{3}\-\d{2}$`, '123-45', '12345'],
  [String.raw`^\p{L}+$`, 'João', 'p{L}'],
])('the pattern %s works as its author means', async (pattern, fits, doesNot) => {
  const { call } = await startWith({ properties: { a: { type: 'string', pattern } } });

  expect(await call({ a: fits })).toBe('Feito');
  expect(await call({ a: doesNot })).toContain('must match pattern');
});

describe('a schema that refers to itself', () => {
  const LOOPS = [
    { $ref: '#' },
    { properties: { a: { $ref: '#/properties/a' } } },
    { properties: { a: ref('b') }, $defs: { b: ref('c'), c: { anyOf: [{ not: ref('b') }] } } },
    { properties: { a: { $id: '#eu', allOf: [{ $ref: '#eu' }] } } },
    { properties: { 'a/é': { if: true, then: { $ref: '#/properties/a~1%C3%A9' } } } },
  ];

  it.each(LOOPS)('is refused on saving: %j', async (parameters) => {
    expect(await problemsOfSaving(parameters)).toEqual([
      expect.stringContaining('leads back to itself'),
    ]);
  });

  it('and is already stored gets a warning, and its calls are refused', async () => {
    const { chat, call } = await startWith(LOOPS[2]);

    expect(await call({ a: 1 })).toContain('leads back to itself');
    const { triggers } = await chat.team.get(api.AgentDocument, { id: chat.agentId });
    expect(triggers[0].warnings).toEqual([expect.stringContaining('leads back to itself')]);
  });

  it('for the parts of a value is a tree, and takes a deep call', async () => {
    const branch = (op) => ({
      properties: { op: { const: op }, of: { type: 'array', items: ref('rule') } },
      required: ['op'],
    });
    const parameters = {
      properties: { rule: ref('rule') },
      $defs: { rule: { oneOf: ['and', 'or', 'not', 'is'].map(branch) } },
    };
    const rule = (op) => nested(13, (inner) => ({ op: 'and', of: [inner] }), { op });
    expect(await problemsOfSaving(parameters)).toEqual([]);
    const { call } = await startWith(parameters);

    expect(await call({ rule: rule('is') })).toBe('Feito');
    expect(await call({ rule: rule('xor') })).toContain('Invalid arguments');
  });
});

describe('a check that would not finish', () => {
  const doubling = Object.fromEntries(
    range(60).map((n) => [n, { allOf: [ref(n + 1), ref(n + 1)] }]),
  );
  const twin = (name) => ({ properties: { a: ref('node'), [name]: false } });

  it.each([
    ['a pattern', { properties: { a: { pattern: '^([a-z]+ ?)+$' } } }, { a: `${'a'.repeat(80)}ç` }],
    [
      'a pattern for names',
      { patternProperties: { '^(a+)+$': false } },
      { [`${'a'.repeat(80)}ç`]: 1 },
    ],
    ['references that double', { ...ref(0), $defs: { ...doubling, 60: { type: 'object' } } }, {}],
    [
      'branches that each go down',
      { ...ref('node'), $defs: { node: { oneOf: ['b', 'c', 'd', 'e'].map(twin) } } },
      nested(28, (a) => ({ a }), {}),
    ],
  ])('is given up on, and the next one works: %s', async (_name, parameters, args) => {
    const [{ call }, next] = [await startWith(parameters), await startWith({})];

    expect(await call(args)).toContain('took too long');
    expect(await next.call({})).toBe('Feito');
  });
});

it('a check that is merely long gives its true result', async () => {
  const { call } = await startWith({ properties: { a: { uniqueItems: true } } });
  const items = range(3_000).map((n) => [n]);

  expect(await call({ a: items })).toBe('Feito');
  expect(await call({ a: [[0], ...items] })).toContain('duplicate items');
});

it('a part of an argument cannot get past its schema under a dotted name', async () => {
  const { call } = await startWith({ properties: { a: { properties: { b: { const: 1 } } } } });

  expect(await call({ 'a.b': 2 })).toContain('must not have "a.b"');
});

it('a trigger past its size is refused', async () => {
  const a = { description: 'x'.repeat(300_000) };

  expect(await problemsOfSaving({ properties: { a } })).toEqual([
    expect.stringContaining('at most 256 kB'),
  ]);
});
