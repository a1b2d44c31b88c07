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
import { limitError } from './errors.js';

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

export const PARSE_OPTIONS = { maxTokens: 15_000 };

export const depthRule: ValidationRule = maxDepthRule({
  n: 12,
  flattenFragments: true,
  propagateOnRejection: false,
  onReject: [(context, error) => context?.reportError(error)],
});

const TOO_DEEP = 'The document is past the depth limit of 12.';

/** The libraries' refusals have no code, so only their text tells them from a mistake. */
const LIMIT_MESSAGES: [theirs: RegExp, ours: string][] = [
  [
    /^Syntax Error: Document contains more tha. \d+ tokens/,
    'A document has at most 15,000 tokens.',
  ],
  [/^Syntax Error: Query depth limit/, TOO_DEEP],
  // The parser is recursive, and runs out of stack some thousands of levels down.
  [/^Maximum call stack size exceeded/, TOO_DEEP],
  [
    /^Validation aborted/,
    'The document is past the limit on repeated fields. Select each one fewer times.',
  ],
];

/** The limit behind an error of parsing or validation, if there is one. */
export function limitBehind({ message }: { message: string }): GraphQLError | undefined {
  const found = LIMIT_MESSAGES.find(([theirs]) => theirs.test(message));
  return found && limitError(found[1]);
}

type Checked =
  | { document: DocumentNode; errors?: undefined }
  | { document?: undefined; errors: readonly GraphQLError[] };

/** What Apollo Server does to a request's document, for the documents that do not pass through it. */
export function checkDocument(schema: GraphQLSchema, source: string): Checked {
  let errors: readonly GraphQLError[];
  try {
    const document = parse(source, PARSE_OPTIONS);
    errors = validate(schema, document, [...specifiedRules, depthRule]);
    if (errors.length === 0) return { document };
  } catch (error) {
    errors = [new GraphQLError(messageOf(error))];
  }
  return { errors: errors.map((error) => limitBehind(error) ?? error) };
}
