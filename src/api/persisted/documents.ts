import { BREAK, Kind, parse, visit, type ASTNode, type DocumentNode } from 'graphql';
import { canonicalJson } from '../../platform/text/json.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import { PARSE_OPTIONS } from '../limits.js';

const INTROSPECTION_FIELD = /\b__(schema|type)\b/;

/** In lower-case hexadecimal, or null for anything else. graphql-codegen adds the prefix. */
export function readHash(id: string): string | null {
  return /^(?:sha256:)?([0-9a-f]{64})$/.exec(id.toLowerCase())?.[1] ?? null;
}

/** For a valid document. `__typename` does not count. */
export function introspects(source: string): boolean {
  // Spares nearly every request a parse. The words may still be in a string or a comment.
  if (!INTROSPECTION_FIELD.test(source)) return false;
  let isFound = false;
  visit(parse(source), {
    Field({ name }) {
      isFound = INTROSPECTION_FIELD.test(name.value);
      return isFound ? BREAK : undefined;
    },
  });
  return isFound;
}

/** Called from the leaves up, so the node's children are already digests. */
function digestOf(node: ASTNode): string {
  if (node.kind === Kind.LIST) return sha256(canonicalJson(node));
  const parts = Object.entries(node).map(([key, value]: [string, unknown]) => [
    key,
    Array.isArray(value) ? value.toSorted() : value,
  ]);
  return sha256(canonicalJson(Object.fromEntries(parts)));
}

/**
 * The same for documents that differ only in layout, order and `__typename`. Apollo's WebSocket
 * link always sends the text as the program wrote it, and the manifest tools rearrange theirs.
 * Null for a text that is no document.
 */
export function fingerprintOf(source: string): string | null {
  let document: DocumentNode;
  try {
    document = parse(source, { ...PARSE_OPTIONS, noLocation: true });
  } catch {
    return null;
  }
  const withoutTypenames = visit(document, {
    Field: ({ name, alias }) => (name.value === '__typename' && !alias ? null : undefined),
  });
  return visit<string>(withoutTypenames, { leave: digestOf } as object);
}
