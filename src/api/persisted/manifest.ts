import type { GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { invalid, limitExceeded, messageOf } from '../../platform/errors.js';
import { isJsonObject } from '../../platform/text/json.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import { checkStorable, parseEach, parseInput } from '../../platform/validation.js';
import { checkDocument } from '../limits.js';
import { introspects, readHash } from './documents.js';

const MAX_OPERATIONS = 1_000;
const FIELD = ['manifest'];

const apolloManifest = z.object({
  format: z.literal('apollo-persisted-query-manifest'),
  version: z.literal(1),
  operations: z.array(z.object({ id: z.string(), body: z.string() })),
});

const codegenManifest = z.record(z.string(), z.string("Must be a document's text."));

/** One operation of either format, with the places and the reason that its errors give. */
interface Entry {
  id: string;
  body: string;
  idField: string[];
  bodyField: string[];
  notAHash: 'OPERATION_APOLLO_ID' | 'OPERATION_CODEGEN_ID';
}

function apolloEntries(manifest: unknown): Entry[] {
  return parseInput(apolloManifest, manifest, FIELD).operations.map(({ id, body }, index) => ({
    id,
    body,
    idField: [...FIELD, 'operations', String(index), 'id'],
    bodyField: [...FIELD, 'operations', String(index), 'body'],
    notAHash: 'OPERATION_APOLLO_ID',
  }));
}

function codegenEntries(manifest: unknown): Entry[] {
  return Object.entries(parseInput(codegenManifest, manifest, FIELD)).map(([id, body]) => ({
    id,
    body,
    idField: [...FIELD, id],
    bodyField: [...FIELD, id],
    notAHash: 'OPERATION_CODEGEN_ID',
  }));
}

function readText(text: string): unknown {
  try {
    // Trimming drops the byte order mark that some editors put before a file's text.
    return JSON.parse(text.trim());
  } catch (error) {
    throw invalid(FIELD, 'MANIFEST_NOT_JSON', { detail: messageOf(error) });
  }
}

function entriesOf(given: unknown): Entry[] {
  const manifest = typeof given === 'string' ? readText(given) : given;
  if (!isJsonObject(manifest)) throw invalid(FIELD, 'MANIFEST_UNKNOWN_FORMAT');
  checkStorable(manifest, FIELD);
  const isApollo = 'format' in manifest || 'operations' in manifest;
  return isApollo ? apolloEntries(manifest) : codegenEntries(manifest);
}

function checkEntry(entry: Entry, schema: GraphQLSchema, isForPartner: boolean): string {
  const { id, body, idField, bodyField, notAHash } = entry;
  const hash = sha256(body);
  const given = readHash(id);
  if (given !== hash) throw invalid(idField, given === null ? notAHash : 'OPERATION_EDITED');
  const { errors } = checkDocument(schema, body);
  const detail = errors?.map(({ message }) => message).join(' ');
  if (detail) throw invalid(bodyField, 'OPERATION_INVALID', { detail });
  if (isForPartner && introspects(body)) throw invalid(bodyField, 'OPERATION_INTROSPECTS');
  return hash;
}

/** The manifest's documents by hash. Throws unless every one of them is valid. */
export function parseManifest(
  manifest: unknown,
  schema: GraphQLSchema,
  isForPartner: boolean,
): Map<string, string> {
  const entries = entriesOf(manifest);
  if (entries.length > MAX_OPERATIONS) {
    throw limitExceeded(FIELD, 'MANIFEST_TOO_LARGE', { max: MAX_OPERATIONS });
  }
  return new Map(
    parseEach(entries, (entry) => [checkEntry(entry, schema, isForPartner), entry.body] as const),
  );
}
