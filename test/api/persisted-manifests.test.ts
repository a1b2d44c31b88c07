import { createHash } from 'node:crypto';
import { executeCodegen } from '@graphql-codegen/cli';
import { describe, expect, it } from 'vitest';
import * as api from '../support/generated/graphql.js';
import { byHash, hashOf, manifestOf, newPartner, register } from '../support/partner.js';
import { newWorkspace } from '../support/workspace.js';

const CURSOR = '{ eventCursor }';

/** The text of the file that graphql-codegen writes for the starter set. */
async function codegenManifest(persistedDocuments) {
  const { result } = await executeCodegen({
    schema: 'schema/schema.graphql',
    documents: 'schema/partner/*.graphql',
    silent: true,
    generates: { 'unwritten/': { preset: 'client', presetConfig: { persistedDocuments } } },
  });
  return result.find(({ filename }) => filename.endsWith('persisted-documents.json')).content;
}

async function setUp() {
  const admin = await newWorkspace();
  return { admin, partner: await newPartner(admin, manifestOf()) };
}

/** The user errors, from a manifest of which nothing may be kept. */
async function refusalOf(manifest) {
  const { admin, partner } = await setUp();
  const variables = { apiKeyId: partner.id, manifest };
  const { userErrors } = await admin.get(api.RegisterOperationsDocument, variables);
  expect((await admin.get(api.PersistedOperationsDocument, variables)).nodes).toEqual([]);
  return userErrors.map(({ field, message }) => `${field.join('.')}: ${message}`);
}

describe("graphql-codegen's manifest", () => {
  it('is registered, and its ids name the operations', async () => {
    const { admin, partner } = await setUp();
    const manifest = JSON.parse(await codegenManifest(true));
    const ids = Object.keys(manifest);

    expect((await register(admin, partner, manifest)).registered).toBe(ids.length);
    const sha256Hash = ids.find((id) => manifest[id].includes('query Conversations('));
    const { data } = await partner.post({
      extensions: { persistedQuery: { version: 1, sha256Hash } },
    });
    expect(data.conversations.nodes).toEqual([]);
  });

  it('is refused with SHA-1 ids, naming the setting to change', async () => {
    const [first] = await refusalOf(await codegenManifest({ hashAlgorithm: 'sha1' }));
    expect(first).toContain("persistedDocuments.hashAlgorithm to 'sha256'");
  });
});

describe('a manifest', () => {
  it("may be a file's text, as Windows saves it", async () => {
    const { admin, partner } = await setUp();
    const text = `\uFEFF${JSON.stringify(manifestOf(CURSOR), null, '\t')}\n`.replaceAll(
      '\n',
      '\r\n',
    );

    await register(admin, partner, text);
    expect((await partner.post(byHash(CURSOR))).data).toHaveProperty('eventCursor');
  });

  it('may speak of __schema without reading it', async () => {
    const { admin, partner } = await setUp();
    const search = '{ contacts(search: "__schema") { __typename } } # no __type';

    await register(admin, partner, manifestOf(search));
    expect((await partner.post(byHash(search))).data).toHaveProperty('contacts');
  });

  const renamed = { ...manifestOf(), operations: [{ id: 'Cursor', body: CURSOR }] };
  const md5 = createHash('md5').update(CURSOR).digest('hex');
  const tooMany = Array.from({ length: 1_001 }, (_, index) => `query Q${index} ${CURSOR}`);

  it.each([
    ['an unknown field', manifestOf(CURSOR, '{ nothing }'), /operations.1.body: .*"nothing"/],
    ['broken syntax', manifestOf(CURSOR, '{ agents {'), /operations.1.body: Syntax Error/],
    ['a missing fragment', manifestOf('{ ...Gone }'), /body: Unknown fragment "Gone"/],
    ['introspection', manifestOf('{ ... { s: __schema { description } } }'), /cannot use __schema/],
    ['ids of its own', renamed, /operations.0.id: .*createOperationId/],
    ['an edited document', { [hashOf('{ a }')]: CURSOR }, /SHA-256.*do not edit it/],
    ['another hash', { [md5]: CURSOR }, /must be the SHA-256/],
    ['a later version', { ...manifestOf(CURSOR), version: 2 }, /^manifest.version: /],
    ['a list at its top', [CURSOR], /Must be Apollo's manifest or graphql-codegen's/],
    ['a cut text', JSON.stringify(manifestOf(CURSOR)).slice(0, -5), /text is not JSON: /],
    ['a NUL in its text', JSON.stringify(manifestOf(`${CURSOR} # \0`)), /NUL character/],
    ['too many operations', manifestOf(...tooMany), /at most 1,000 operations/],
  ])('is refused whole for %s', async (_fault, manifest, message) => {
    expect(await refusalOf(manifest)).toEqual([expect.stringMatching(message)]);
  });
});
