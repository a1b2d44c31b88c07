import { maxDepthRule } from '@escape.tech/graphql-armor-max-depth';
import {
  GraphQLError,
  Kind,
  parse,
  specifiedRules,
  validate,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type ValidationRule,
} from 'graphql';
import { messageOf } from '../platform/errors.js';

export const MAX_REQUEST_BYTES = 1024 * 1024;
export const MAX_WEBHOOK_BYTES = 4 * MAX_REQUEST_BYTES;
export const MAX_IMPORT_BYTES = 20 * MAX_REQUEST_BYTES;
export const TOO_LARGE = 'A request has at most 1 MB, and one that only imports at most 20 MB.';

/** Whether the operation holds nothing but mutations such as `triggersImport`. */
export function onlyImports(operation: OperationDefinitionNode | undefined): boolean {
  const names = (operation?.selectionSet.selections ?? [])
    .map((selection) => (selection.kind === Kind.FIELD ? selection.name.value : selection.kind))
    .filter((name) => name !== '__typename');
  return names.length > 0 && names.every((name) => name.endsWith('Import'));
}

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
