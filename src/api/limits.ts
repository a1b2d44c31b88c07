import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  GraphQLError,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLSchema,
  type ValidationRule,
} from 'graphql';
import { messageOf } from '../platform/errors.js';

export const MAX_REQUEST_BYTES = 1024 * 1024;

/** Validation compares fields pair by pair, so a long document is refused before it. */
export const PARSE_OPTIONS = { maxTokens: 15_000 };

export const depthRule: ValidationRule = maxDepthRule({
  n: 12,
  flattenFragments: true,
  propagateOnRejection: false,
  onReject: [(context, error) => context?.reportError(error)],
});

type Checked =
  | { document: DocumentNode; errors?: undefined }
  | { document?: undefined; errors: readonly GraphQLError[] };

/** What Apollo Server does to a request's document, for the documents that do not pass through it. */
export function checkDocument(schema: GraphQLSchema, source: string): Checked {
  let document: DocumentNode;
  try {
    document = parse(source, PARSE_OPTIONS);
  } catch (error) {
    return { errors: [new GraphQLError(messageOf(error))] };
  }
  const errors = validate(schema, document, [...specifiedRules, depthRule]);
  return errors.length > 0 ? { errors } : { document };
}
