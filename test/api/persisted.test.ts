import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { newKey, newWorkspace } from '../support/workspace.js';

const REGISTERED = 'query Agents { agents { nodes { id } } }';
const OTHER = '{ eventCursor }';

const hashOf = (body) => createHash('sha256').update(body).digest('hex');
const byHash = (body) => ({
  extensions: { persistedQuery: { version: 1, sha256Hash: hashOf(body) } },
});
const manifestOf = (...bodies) => ({
  format: 'apollo-persisted-query-manifest',
  version: 1,
  operations: bodies.map((body) => ({ id: hashOf(body), name: 'Operation', type: 'query', body })),
});

async function newPartner() {
  const admin = await newWorkspace();
  const partner = await newKey(admin, ['CONVERSATIONS_READ'], { persistedOnly: true });
  const variables = { apiKeyId: partner.id, manifest: manifestOf(REGISTERED) };
  expect((await admin.change(api.RegisterOperationsDocument, variables)).registered).toBe(1);
  return { admin, partner };
}

describe('a key on persisted operations', () => {
  it('runs a registered one by its hash, over POST, GET and WebSocket', async () => {
    const { partner } = await newPartner();
    const data = { agents: { nodes: [] } };
    const search = new URLSearchParams({
      extensions: JSON.stringify(byHash(REGISTERED).extensions),
    });

    expect(await partner.post(byHash(REGISTERED))).toMatchObject({ data });
    const got = await fetch(`${partner.url}/graphql?${search}`, { headers: partner.credential });
    expect(await got.json()).toEqual({ data });
    const feed = partner.open({ query: '', ...byHash(REGISTERED) });
    await expect.poll(() => feed.items).toEqual([data.agents]);
  });

  it('runs nothing else, even under a registered hash', async () => {
    const { partner } = await newPartner();

    expect((await partner.post(byHash(OTHER))).errors[0].message).toBe('PersistedQueryNotFound');
    for (const extra of [{}, byHash(OTHER), byHash(REGISTERED)]) {
      expect((await partner.post({ query: OTHER, ...extra })).status).toBe(403);
      const feed = partner.open({ query: OTHER, ...extra });
      await expect.poll(() => feed.errors[0]?.extensions.code).toBe('FORBIDDEN');
    }
  });

  it('gets none of a manifest that holds an invalid operation', async () => {
    const { admin, partner } = await newPartner();
    const manifest = manifestOf(OTHER, '{ nothing }');

    expect(
      await admin.problems(api.RegisterOperationsDocument, { apiKeyId: partner.id, manifest }),
    ).toEqual(['INVALID manifest.operations.1.body']);
    expect((await partner.send(OTHER)).status).toBe(403);
  });
});
