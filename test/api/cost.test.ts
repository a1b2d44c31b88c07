import { readdirSync, readFileSync } from 'node:fs';
import {
  getIntrospectionQuery,
  getOperationAST,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  parse,
  print,
  separateOperations,
  typeFromAST,
} from 'graphql';
import { describe, expect, it } from 'vitest';
import { priceOf } from '../../src/api/cost.js';
import { checkDocument } from '../../src/api/limits.js';
import { readConfig } from '../../src/platform/config.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { RemoteClient } from '../support/remote-client.js';
import { sharedServer } from '../support/server.js';
import { newWorkspace } from '../support/workspace.js';

const times = (count, textOf) => Array.from({ length: count }, (_, i) => textOf(i)).join(' ');

function readAll(folder, ending) {
  const files = readdirSync(folder, { recursive: folder !== '.' }).filter((file) =>
    file.endsWith(ending),
  );
  return files.map((file) => readFileSync(`${folder}/${file}`, 'utf8')).join('\n');
}

function graphqlIn(markdown) {
  return [...markdown.matchAll(/^```graphql\n(.*?)^```/gms)].map(([, text]) => text);
}

/** The least that a variable of this type must hold. */
function sampleOf(type) {
  if (!isNonNullType(type)) return undefined;
  const { ofType } = type;
  if (isListType(ofType)) return [];
  if (isEnumType(ofType)) return ofType.getValues()[0].name;
  if (isInputObjectType(ofType)) {
    return Object.fromEntries(
      Object.values(ofType.getFields()).map((field) => [field.name, sampleOf(field.type)]),
    );
  }
  return (
    { Int: 1, Float: 1, Boolean: true, DateTime: new Date().toISOString() }[ofType.name] ?? 'x'
  );
}

function costWithLargestPages(schema, document) {
  const operation = getOperationAST(document);
  const samples = operation.variableDefinitions.map(({ variable: { name }, type }) => [
    name.value,
    name.value === 'first' ? 200 : sampleOf(typeFromAST(schema, type)),
  ]);
  const variables = Object.fromEntries(samples.filter(([, value]) => value !== undefined));
  return priceOf(schema, { document, operation, variables }).cost;
}

const CONSOLE_SCREEN = `
  query Screen($id: ID!) {
    eventCursor
    waiting: conversations(filter: { status: WAITING_TEAM }) { ...Inbox }
    withTeam: conversations(filter: { status: TEAM }) { ...Inbox }
    conversations(first: 200) { ...Inbox }
    conversation(id: $id) {
      messages(last: 200) { nodes { ...Bubble } }
      timeline(last: 200) {
        nodes {
          __typename cursor
          ... on MessageAdded { message { ...Bubble } }
          ... on StatusChanged { status handoff { reason detail } }
          ... on ReplyReviewed { notice review { draft outcome findings { id kind reason source } } }
          ... on TriggerRan { run { triggerName status result } }
        }
      }
    }
  }
  fragment Inbox on ConversationConnection {
    nodes {
      id status tags lastActivityAt
      agent { id name }
      contact { id name phone email attributes { name value } }
      assignee { name }
      handoff { reason detail }
      writes { triggerName status }
      messages(last: 1) { nodes { ...Bubble } }
    }
    pageInfo { hasNextPage endCursor }
  }
  fragment Bubble on Message {
    id author text createdAt delivery
    sender { name }
    content { ... on OptionsContent { body options { title } } }
    screening { action findings { id kind reason source } }
  }`;

describe('the default limits admit', () => {
  it('every operation of the tests, the demo and the docs, with the largest pages', async () => {
    const { schema } = await sharedServer();
    const sources = [
      readAll('test/support/operations', '.graphql'),
      readAll('src/demo', '.graphql'),
      readAll('src/console/app', '.graphql'),
      ...graphqlIn(readAll('docs', '.md') + readAll('.', '.md')),
    ];
    const documents = sources.flatMap((text) => Object.values(separateOperations(parse(text))));

    expect(documents.length).toBeGreaterThan(100);
    for (const document of documents) {
      const source = print(document);
      expect(checkDocument(schema, source).errors, source).toBeUndefined();
      const cost = costWithLargestPages(schema, document);
      expect(cost, source).toBeLessThanOrEqual(readConfig({}).limits.costPerOperation);
    }
  });

  it('the fullest introspection query, with no credential', async () => {
    const query = getIntrospectionQuery({
      specifiedByUrl: true,
      directiveIsRepeatable: true,
      schemaDescription: true,
      inputValueDeprecation: true,
      oneOf: true,
    });

    const schema = await new Client((await sharedServer()).url).get(query);

    expect(schema.queryType.name).toBe('Query');
  });

  it("a console's three lists, 200 messages and 200 events in one request", async () => {
    const chat = await startChat({ model: [says('Olá!')] });
    await chat.contactSays('Oi');

    const { conversations } = await chat.team.data(CONSOLE_SCREEN, { id: chat.id });

    expect(conversations.nodes).toMatchObject([{ messages: { nodes: [{ text: 'Olá!' }] } }]);
  });
});

describe('HTTP and WebSocket name the limit that is passed by', () => {
  const doubling = (root, type, last) =>
    `{ ${root} { ...F0 } } fragment F40 on ${type} { ${last} } ` +
    times(40, (i) => `fragment F${i} on ${type} { ...F${i + 1} ...F${i + 1} }`);
  const wide = times(99, (i) => `a${i}: name`);

  it.each([
    [
      'pages within pages',
      'cost limit is 500,000',
      '{ conversations(first: 200) { nodes { timeline(last: 200) { nodes { conversation { messages { nodes { text } } } } } } } }',
    ],
    ['many root fields', 'cost limit is 500,000', `{ ${times(501, (i) => `a${i}: eventCursor`)} }`],
    [
      'aliases in introspection',
      'cost limit is 500,000',
      `{ __schema { types { fields { ${wide} b: name } } } }`,
    ],
    [
      'a deep document',
      'depth limit of 12',
      `{ conversations { nodes { ${'timeline { nodes { conversation { '.repeat(4)} id ${'} } } '.repeat(4)} } } }`,
    ],
    ['more levels than the parser can follow', 'depth limit of 12', `{ a(b: ${'['.repeat(14_000)}`],
    ['a long document', '15,000 tokens', `{ ${'eventCursor '.repeat(15_000)} }`],
    ['one field, over and over', 'limit on repeated fields', `{ ${'eventCursor '.repeat(9_000)} }`],
    [
      'fragments that double each other',
      '10,000 selections',
      doubling('__schema', '__Schema', '__typename'),
    ],
    [
      'a wide fragment in many places',
      '10,000 selections',
      `{ ${times(101, (i) => `a${i}: agent(id: "") { ...F }`)} } fragment F on Agent { ${wide} }`,
    ],
  ])('%s', async (_name, limit, query) => {
    const { url, secret } = await newWorkspace();
    const admin = new RemoteClient(url, {}, secret);
    const errors = [
      { message: expect.stringContaining(limit), extensions: { code: 'LIMIT_EXCEEDED' } },
    ];

    expect(await admin.send(query)).toMatchObject({ status: 400, errors });
    expect(await admin.connect().send(query)).toMatchObject({ errors });
  });
});

describe('the cost', () => {
  it('follows the variables of each request', async () => {
    const admin = await newWorkspace();
    const query = `query ($size: Int) { conversations(first: $size) { nodes {
      timeline(first: $size) { nodes { conversation { messages(last: $size) { nodes { text } } } } }
    } } }`;

    expect((await admin.send(query, { size: 5 })).errors).toBeUndefined();
    expect(await admin.errorCode(query, { size: 200 })).toBe('LIMIT_EXCEEDED');
    expect(await admin.errorCode(query, { size: 'muitos' })).toBe('BAD_USER_INPUT');
  });

  it('has a lower limit for a contact and for a stranger', async () => {
    const { team, contact } = await startChat();
    const query = `{ ${times(101, (i) => `a${i}: eventCursor`)} }`;

    expect((await team.send(query)).errors).toBeUndefined();
    for (const client of [contact, new Client(team.url)]) {
      expect((await client.send(query)).errors[0].message).toContain('cost limit is 100,000');
    }
  });

  it('refuses a mutation before any of it runs', async () => {
    const admin = await newWorkspace();
    const create = (i) => `a${i}: agentCreate(input: $input) { agent { id } }`;
    const input = { name: 'Atendente', instructions: 'Atenda.' };

    const mutation = `mutation ($input: AgentCreateInput!) { ${times(500, create)} }`;

    expect(await admin.errorCode(mutation, { input })).toBe('LIMIT_EXCEEDED');
    expect((await admin.get(api.AgentsDocument)).nodes).toEqual([]);
  });

  it('is not worked out for a fragment that spreads itself', async () => {
    const { errors } = await (await newWorkspace()).send('{ ...F } fragment F on Query { ...F }');

    expect(errors[0].message).toContain('within itself');
  });
});
