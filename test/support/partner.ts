import { createHash } from 'node:crypto';
import { sourceOf } from './source.js';
import { RegisterOperationsDocument } from './generated/graphql.js';
import { newKey } from './workspace.js';

export function hashOf(document) {
  return createHash('sha256').update(sourceOf(document)).digest('hex');
}

/** A request that names a document, as Apollo's clients do. */
export function byHash(document, variables?) {
  return {
    variables,
    extensions: { persistedQuery: { version: 1, sha256Hash: hashOf(document) } },
  };
}

export function manifestOf(...documents) {
  return {
    format: 'apollo-persisted-query-manifest',
    version: 1,
    operations: documents.map((document) => ({ id: hashOf(document), body: sourceOf(document) })),
  };
}

export function register(admin, key, manifest) {
  return admin.change(RegisterOperationsDocument, { apiKeyId: key.id, manifest });
}

/** A client with a new key that runs only the manifest's operations. */
export async function newPartner(
  admin,
  manifest,
  permissions = ['CONVERSATIONS_READ'],
  options = {},
) {
  const partner = await newKey(admin, permissions, { persistedOnly: true, ...options });
  await register(admin, partner, manifest);
  return partner;
}
