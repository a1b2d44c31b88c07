import type { GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { invalid } from '../../platform/errors.js';
import { sha256 } from '../../platform/secrets.js';
import { parseEach, parseInput } from '../../platform/validation.js';
import { checkDocument } from '../limits.js';

const apolloManifest = z.object({
  format: z.literal('apollo-persisted-query-manifest'),
  version: z.literal(1),
  operations: z.array(z.object({ id: z.string(), body: z.string() })).max(1_000),
});

/** The manifest's documents by hash. Throws unless every one of them is valid. */
export function parseManifest(manifest: unknown, schema: GraphQLSchema): Map<string, string> {
  const { operations } = parseInput(apolloManifest, manifest, ['manifest']);
  const documents = parseEach(operations, ({ id, body }, index): [string, string] => {
    const field = ['manifest', 'operations', String(index)];
    const hash = sha256(body);
    if (id.toLowerCase() !== hash) throw invalid([...field, 'id'], "Must be the body's SHA-256.");
    const { errors } = checkDocument(schema, body);
    if (errors) throw invalid([...field, 'body'], errors.map(({ message }) => message).join(' '));
    return [hash, body];
  });
  return new Map(documents);
}
