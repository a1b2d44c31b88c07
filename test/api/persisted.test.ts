import { getIntrospectionQuery } from 'graphql';
import { describe, expect, it } from 'vitest';
import { Permission } from '../../src/workspaces/actor.js';
import { startChat } from '../support/chat.js';
import { Client } from '../support/client.js';
import { sourceOf } from '../support/source.js';
import * as api from '../support/generated/graphql.js';
import { byHash, hashOf, manifestOf, newPartner, register } from '../support/partner.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';

const REGISTERED = 'query Agents { agents(first: 5) { nodes { id name } } }';
const OTHER = '{ eventCursor }';
const NO_AGENTS = { agents: { nodes: [] } };
const EVERY_PERMISSION = Object.values(Permission);

const TRANSPORTS = {
  POST: (client, request) => client.post(request),

  async GET(client, { query, ...rest }) {
    const search = new URLSearchParams(query ? { query } : {});
    for (const [name, value] of Object.entries(rest)) {
      if (value) search.set(name, JSON.stringify(value));
    }
    return (await fetch(`${client.url}/graphql?${search}`, { headers: client.credential })).json();
  },

  async WebSocket(client, request) {
    const { items, errors } = client.open({ query: '', ...request });
    await expect.poll(() => items.length + errors.length).toBeGreaterThan(0);
    return errors.length > 0 ? { errors } : { data: { agents: items[0] } };
  },
};

async function setUp(permissions?) {
  const admin = await newWorkspace();
  return { admin, partner: await newPartner(admin, manifestOf(REGISTERED), permissions) };
}

async function listed(admin, { id }) {
  const { nodes } = await admin.get(api.PersistedOperationsDocument, { apiKeyId: id });
  return nodes.map(({ body }) => body);
}

describe.each(Object.entries(TRANSPORTS))('over %s, a partner', (_name, send) => {
  const codeOf = async (client, request) =>
    (await send(client, request)).errors?.[0].extensions.code;

  it('runs a registered operation by its hash, or by its text in any layout', async () => {
    const { partner } = await setUp();
    const rearranged = 'query Agents {\n  agents(first: 5) { __typename nodes { name, id } }\n}';

    for (const request of [byHash(REGISTERED), { query: REGISTERED }, { query: rearranged }]) {
      expect((await send(partner, request)).data).toEqual(NO_AGENTS);
    }
  });

  it('is refused any other document, even under a registered hash, and it is not kept', async () => {
    const { admin, partner } = await setUp(EVERY_PERMISSION);
    const others = [
      OTHER,
      getIntrospectionQuery(),
      '{ __type(name: "Agent") { name } }',
      '{ __typename }',
      '{ not a document',
      REGISTERED.replace('name', 'name instructions'),
      REGISTERED.replace('name', 'name: instructions'),
      REGISTERED.replace('5', '6'),
      `${REGISTERED} query Second { eventCursor }`,
    ];

    for (const query of others) {
      for (const extra of [{}, byHash(query), byHash(REGISTERED)]) {
        expect(await codeOf(partner, { query, ...extra }), query).toBe('FORBIDDEN');
      }
      expect(await codeOf(partner, byHash(query))).toBe('PERSISTED_QUERY_NOT_FOUND');
    }
    expect(await listed(admin, partner)).toEqual([REGISTERED]);
  });

  it('shares its operations with no other key, and with nobody who has none', async () => {
    const { admin } = await setUp();
    const another = await newPartner(admin, manifestOf(OTHER));

    for (const client of [another, admin, new Client(admin.url)]) {
      expect(await codeOf(client, byHash(REGISTERED))).toBe('PERSISTED_QUERY_NOT_FOUND');
    }
    expect(await codeOf(another, { query: REGISTERED })).toBe('FORBIDDEN');
  });

  it("is still held to its key's permissions", async () => {
    const admin = await newWorkspace();
    const partner = await newPartner(admin, manifestOf(OTHER), ['AGENTS_MANAGE']);

    const { errors } = await send(partner, byHash(OTHER));
    expect(errors[0].message).toBe('This needs the permission CONVERSATIONS_READ.');
  });
});

describe.each(['POST', 'WebSocket'])('over %s, a partner with every permission', (transport) => {
  it('cannot widen its access, even with an operation that was registered for that', async () => {
    const { admin, partner } = await setUp(EVERY_PERMISSION);
    const agentId = await newAgent(admin, { kind: 'EXTERNAL' });
    const ways = [
      [api.RegisterOperationsDocument, { apiKeyId: partner.id, manifest: manifestOf(OTHER) }],
      [api.RevokeOperationsDocument, { apiKeyId: partner.id, hashes: [hashOf(REGISTERED)] }],
      [api.CreateKeyDocument, { input: { name: 'Livre', permissions: EVERY_PERMISSION } }],
      [api.CreateInvitationDocument, { input: { email: 'dono@loja.example', role: 'OWNER' } }],
      [api.CreateEventWebhookDocument, { input: { url: admin.url, isPaused: true } }],
      [
        'mutation ($agentId: ID!) { externalKeyReplace(agentId: $agentId) { secret } }',
        { agentId },
      ],
    ];
    const refusalOf = async (request) =>
      (await TRANSPORTS[transport](partner, request)).errors?.[0];

    for (const [document, variables] of ways) {
      expect(await refusalOf({ query: sourceOf(document), variables })).toMatchObject({
        message: 'This key runs only the operations registered for it.',
      });
      await register(admin, partner, manifestOf(document));
      expect(await refusalOf(byHash(document, variables))).toMatchObject({
        message: expect.stringMatching(/^A key on persisted operations cannot /),
        extensions: { code: 'FORBIDDEN' },
      });
    }
    expect(await listed(admin, partner)).toContain(REGISTERED);
    expect(await listed(admin, partner)).not.toContain(OTHER);
  });
});

describe('an ordinary key', () => {
  it('runs its registered operations by hash, and any other by text', async () => {
    const admin = await newWorkspace();
    const key = await newKey(admin, ['CONVERSATIONS_READ']);
    await register(admin, key, manifestOf(REGISTERED));

    expect((await key.post(byHash(REGISTERED))).data).toEqual(NO_AGENTS);
    expect(await key.get(OTHER)).toEqual(expect.any(String));
  });
});

describe("a key's operations", () => {
  it('add up over manifests, and are listed in pages', async () => {
    const { admin, partner } = await setUp();
    expect((await register(admin, partner, manifestOf(REGISTERED, OTHER))).registered).toBe(2);

    const page = (after?) =>
      admin.get(api.PersistedOperationsDocument, { apiKeyId: partner.id, first: 1, after });
    const first = await page();
    const second = await page(first.pageInfo.endCursor);

    expect([first, second].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
    expect([...first.nodes, ...second.nodes]).toEqual(
      expect.arrayContaining([
        { hash: hashOf(REGISTERED), name: 'Agents', body: REGISTERED },
        { hash: hashOf(OTHER), name: null, body: OTHER },
      ]),
    );
  });

  it('are revoked all or none, and the audit trail tells of each change', async () => {
    const { admin, partner } = await setUp();
    const hash = hashOf(REGISTERED);
    const revoking = (...hashes) => [
      api.RevokeOperationsDocument,
      { apiKeyId: partner.id, hashes },
    ];

    expect(await admin.problems(...revoking(hash, hashOf(OTHER), 'Agents'))).toEqual([
      'NOT_FOUND hashes.1',
      'NOT_FOUND hashes.2',
    ]);
    expect(await listed(admin, partner)).toEqual([REGISTERED]);

    await register(admin, partner, manifestOf(REGISTERED));
    expect((await admin.change(...revoking(hash, `sha256:${hash}`))).revoked).toBe(1);
    expect((await partner.post(byHash(REGISTERED))).errors[0].message).toBe(
      'PersistedQueryNotFound',
    );
    expect((await partner.send(REGISTERED)).status).toBe(403);

    const filter = { subjectId: partner.id, action: 'UPDATED' };
    expect((await admin.get(api.AuditEntriesDocument, { filter })).nodes).toMatchObject([
      { changes: [{ field: 'operations', from: [hash] }] },
      { changes: [{ field: 'operations', to: [hash] }] },
    ]);
  });

  it('end the subscriptions to the one that is revoked, and no others', async () => {
    const chat = await startChat();
    const [lost, kept] = ['Lost', 'Kept'].map(
      (name) =>
        `subscription ${name}($after: String) { chatcenterEvents(after: $after) { cursor } }`,
    );
    const partner = await newPartner(chat.team, manifestOf(lost, kept));
    const variables = { after: await chat.team.get(api.EventCursorDocument) };
    const tag = (name) => chat.team.change(api.AddTagDocument, { id: chat.id, tag: name });
    const feeds = [
      partner.open({ query: '', ...byHash(lost, variables) }),
      partner.subscribe(lost.replace('cursor', '__typename cursor'), variables),
      partner.subscribe(kept, variables),
    ];
    const counts = () => feeds.map(({ items }) => items.length);
    await tag('Antes');
    await expect.poll(counts).toEqual([1, 1, 1]);

    await chat.team.change(api.RevokeOperationsDocument, {
      apiKeyId: partner.id,
      hashes: [hashOf(lost)],
    });
    await expect
      .poll(() => feeds.map(({ errors }) => errors[0]?.extensions.code))
      .toEqual(['FORBIDDEN', 'FORBIDDEN', undefined]);
    await tag('Depois');
    await expect.poll(counts).toEqual([1, 1, 2]);
  });

  it('are managed only by who manages their workspace', async () => {
    const { admin, partner } = await setUp();
    const stranger = await newWorkspace();
    const reader = await newKey(admin, ['CONVERSATIONS_READ', 'AGENTS_MANAGE']);
    const variables = {
      apiKeyId: partner.id,
      manifest: manifestOf(OTHER),
      hashes: [hashOf(REGISTERED)],
    };

    for (const document of [api.RegisterOperationsDocument, api.RevokeOperationsDocument]) {
      expect(await stranger.problems(document, variables)).toEqual(['NOT_FOUND apiKeyId']);
      expect(await reader.errorCode(document, variables)).toBe('FORBIDDEN');
    }
    expect(await stranger.errorCode(api.PersistedOperationsDocument, variables)).toBe(
      'BAD_USER_INPUT',
    );
    expect(await reader.errorCode(api.PersistedOperationsDocument, variables)).toBe('FORBIDDEN');
    expect(await listed(admin, partner)).toEqual([REGISTERED]);
  });
});
