import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { operationBreaks, schemaBreaks } from '../../scripts/compatibility/graphql.js';
import { migrationBreaks } from '../../scripts/compatibility/migrations.js';
import { openApiBreaks } from '../../scripts/compatibility/openapi.js';
import { newFolder } from '../support/server.js';

describe('the GraphQL schema', () => {
  const RELEASED = `
    type Query { agent(id: ID!, first: Int = 50): Agent, find(filter: Filter): [Found!]! }
    type Agent { name: String!, note: String, kind: Kind }
    type Team { note: String }
    union Found = Agent | Team
    enum Kind { HOSTED EXTERNAL }
    input Filter { search: String, days: Int! = 7 }`;

  function changed(from, to) {
    expect(RELEASED).toContain(from);
    return RELEASED.replace(from, to);
  }

  it.each([
    ['name: String!,', '', 'Agent.name was removed'],
    ['name: String!', 'name: String', 'Agent.name changed type'],
    ['id: ID!', 'id: ID!, at: Int!', 'required arg at'],
    ['id: ID!,', '', 'arg id was removed'],
    ['search: String', 'search: String!', 'Filter.search changed type'],
    ['search: String', 'search: String, tag: ID!', 'required field tag'],
    [' EXTERNAL', '', 'EXTERNAL was removed'],
    [' | Team', '', 'Team was removed from union'],
    ['= 50', '= 20', 'arg first has changed defaultValue'],
    ['= 7', '= 30', 'Filter.days has changed its default'],
    ['= 7', '', 'Filter.days has changed its default'],
  ])('may not turn "%s" into "%s"', (from, to, cause) => {
    expect(schemaBreaks(RELEASED, changed(from, to))).toContainEqual(
      expect.stringContaining(cause),
    );
  });

  it.each([
    ['name: String!', 'name: String!, model: String!'],
    ['name: String!', '"Shown to contacts." name: String! @deprecated'],
    ['id: ID!', 'id: ID, at: Int'],
    ['search: String', 'search: String, tag: ID, limit: Int! = 5'],
    ['EXTERNAL', 'EXTERNAL COPILOT'],
    ['| Team', '| Team | Bot type Bot { id: ID }'],
  ])('may turn "%s" into "%s"', (from, to) => {
    expect(schemaBreaks(RELEASED, changed(from, to))).toEqual([]);
  });

  it("may not void a partner's operation, even by a change that is safe by itself", () => {
    const body = '{ find { ... on Agent { note } ... on Team { note } } }';
    const manifest = { operations: [{ name: 'Find', body }] };
    const stricter = changed('Team { note: String', 'Team { note: String!');

    expect(schemaBreaks(RELEASED, stricter)).toEqual([]);
    expect(operationBreaks(manifest, RELEASED)).toEqual([]);
    expect(operationBreaks(manifest, stricter)).toEqual([expect.stringMatching(/Find.*conflict/)]);
  });
});

describe('the OpenAPI file', () => {
  function breaksOf(change) {
    const text = readFileSync('schema/released/openapi.json', 'utf8');
    const document = JSON.parse(text);
    const route = document.paths['/v1/reviews'].post;
    const bodyOf = ({ content }) => content['application/json'].schema;
    const [request, response] = [route.requestBody, route.responses[200]].map(bodyOf);
    const error = bodyOf(document.components.responses[409]);
    const [asked, given] = [request.properties, response.properties];
    change({ paths: document.paths, route, request, response, error, asked, given });
    return openApiBreaks(JSON.parse(text), document);
  }

  it.each([
    ['(returnRequest) request', ({ paths }) => delete paths['/v1/returns']],
    ['(reviewRequest) 200', ({ route }) => (route.operationId = 'review')],
    ['sources was removed', ({ asked }) => delete asked.sources],
    ['history became required', ({ request }) => request.required.push('history')],
    ['contactId no longer takes integer', ({ asked }) => asked.contactId.anyOf.pop()],
    ['sources[] no longer takes anything', ({ asked }) => (asked.sources.items.type = 'string')],
    ['history has a stricter maxItems', ({ asked }) => (asked.history.maxItems = 10)],
    ['reply has a stricter minLength', ({ asked }) => (asked.reply.minLength = 1)],
    ['agentId has a stricter format', ({ asked }) => (asked.agentId.format = 'uuid')],
    ['agentId has a stricter enum', ({ asked }) => (asked.agentId.enum = ['a'])],
    ['lost the value "team"', ({ asked }) => asked.history.items.properties.role.enum.pop()],
    ['tags may now be absent', ({ response }) => response.required.pop()],
    ['verdict may now be null', ({ given }) => (given.verdict.type = ['string', 'null'])],
    ['findings[].kind was removed', ({ given }) => delete given.findings.items.properties.kind],
    ['409 application/json: body.errors was', ({ error }) => delete error.properties.errors],
  ])('is refused with "%s"', (cause, change) => {
    expect(breaksOf(change)).toContainEqual(expect.stringContaining(cause));
  });

  it('may take more, and give more', () => {
    const breaks = breaksOf(({ paths, request, response, asked, given }) => {
      paths['/v1/summaries'] = paths['/v1/returns'];
      asked.language = { type: 'string' };
      asked.reply = { description: 'Now optional.', type: ['string', 'null'] };
      request.required.pop();
      asked.history.maxItems *= 2;
      delete asked.idempotencyKey.maxLength;
      given.credits = { type: 'number' };
      response.required.push('credits');
      given.text.type = 'string';
      given.findings.items.properties.kind.enum.push('OUTPUT_LINK');
    });
    expect(breaks).toEqual([]);
  });
});

it('migrations may only be appended', () => {
  const [first, second, third] = ['a', 'b', 'c'].map((name) => ({ name, sha256: name }));
  const breaksOf = (...current) => migrationBreaks([first, second], current);

  expect(breaksOf(first, second, third)).toEqual([]);
  expect(breaksOf(first, { ...second, sha256: 'x' })).toEqual(['Migration b was edited.']);
  expect(breaksOf(first)).toEqual(['Migration b was removed, renamed or moved.']);
  expect(breaksOf(first, third, second)).toEqual(['Migration b was removed, renamed or moved.']);
});

it('a release makes an addition a promise, and cannot be used to take one back', async () => {
  const cwd = await newFolder();
  for (const folder of ['schema', 'migrations']) {
    cpSync(folder, join(cwd, folder), { recursive: true });
  }
  const tsx = resolve('node_modules/tsx/dist/cli.mjs');
  const script = resolve('scripts/compatibility/main.ts');
  const release = () =>
    spawnSync(process.execPath, [tsx, script, '--release'], { cwd, encoding: 'utf8' });
  const schema = readFileSync('schema/schema.graphql', 'utf8');
  const extended = `${schema}extend type Query { novelty: Int }\n`;

  writeFileSync(join(cwd, 'schema/schema.graphql'), extended);
  expect(release()).toMatchObject({ status: 0, stderr: '' });

  writeFileSync(join(cwd, 'schema/schema.graphql'), schema);
  writeFileSync(join(cwd, 'migrations/0002-conversations.ts'), '');
  expect(release()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/Query.novelty was removed.*0002-conversations was edited/s),
  });
  expect(readFileSync(join(cwd, 'schema/released/schema.graphql'), 'utf8')).toBe(extended);
});
