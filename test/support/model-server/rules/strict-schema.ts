type Schema = Record<string, unknown>;

interface SchemaNode {
  schema: Schema;
  path: string;
  /** How many objects enclose this schema. */
  depth: number;
}

const MAX_DEPTH = 10;
const MAX_PROPERTIES = 5_000;
const MAX_ENUM_VALUES = 1_000;
const MAX_CHARACTERS = 120_000;
const LARGE_ENUM_VALUES = 250;
const MAX_LARGE_ENUM_CHARACTERS = 15_000;

const REFUSED_KEYWORDS: readonly string[] = [
  'allOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
  'dependentRequired',
  'dependentSchemas',
  'uniqueItems',
  'contains',
  'prefixItems',
  'patternProperties',
  'propertyNames',
  'minProperties',
  'maxProperties',
];

const FORMATS: readonly string[] = [
  'date-time',
  'date',
  'time',
  'duration',
  'email',
  'hostname',
  'ipv4',
  'ipv6',
  'uuid',
];

/** The first rule of strict mode that the schema breaks, if any. */
export function findStrictSchemaProblem(root: Schema): string | undefined {
  if (root.type !== 'object' || 'anyOf' in root) {
    return "the root must have type 'object' and no 'anyOf'";
  }

  const nodes = [...walk({ schema: root, path: '#', depth: 0 })];
  for (const node of nodes) {
    const problem = findKeywordProblem(node.schema) ?? findObjectProblem(node);
    if (problem) return `at ${node.path}, ${problem}`;
  }
  return findSizeProblem(nodes.map(({ schema }) => schema));
}

function* walk(node: SchemaNode): Generator<SchemaNode> {
  yield node;

  const { schema, path } = node;
  const depth = describesObject(schema) ? node.depth + 1 : node.depth;

  for (const keyword of ['properties', 'anyOf', '$defs', 'definitions']) {
    for (const [key, child] of Object.entries(asRecord(schema[keyword]))) {
      yield* walk({ schema: asRecord(child), path: `${path}/${keyword}/${key}`, depth });
    }
  }
  if ('items' in schema) {
    yield* walk({ schema: asRecord(schema.items), path: `${path}/items`, depth });
  }
}

function findKeywordProblem(schema: Schema): string | undefined {
  const refused = REFUSED_KEYWORDS.find((keyword) => keyword in schema);
  if (refused) return `'${refused}' is not permitted`;

  if (typeof schema.format === 'string' && !FORMATS.includes(schema.format)) {
    return `'${schema.format}' is not a valid format`;
  }
  return undefined;
}

function findObjectProblem({ schema, depth }: SchemaNode): string | undefined {
  if (!describesObject(schema)) return undefined;
  if (depth >= MAX_DEPTH) return `objects nest more than ${MAX_DEPTH} levels deep`;
  if (schema.additionalProperties !== false) return "'additionalProperties' must be false";

  const required = asList(schema.required);
  const missing = propertyNames(schema).find((name) => !required.includes(name));
  return missing === undefined ? undefined : `'required' must list '${missing}'`;
}

function findSizeProblem(schemas: Schema[]): string | undefined {
  const names = schemas.flatMap(propertyNames);
  const enums = schemas.map((schema) => asList(schema.enum));
  const constants = schemas.map((schema) => schema.const);

  if (names.length > MAX_PROPERTIES) return `there are more than ${MAX_PROPERTIES} properties`;
  if (enums.flat().length > MAX_ENUM_VALUES) {
    return `there are more than ${MAX_ENUM_VALUES} enum values`;
  }
  if (countCharacters([...names, ...enums.flat(), ...constants]) > MAX_CHARACTERS) {
    return `names and values exceed ${MAX_CHARACTERS} characters`;
  }

  const largeEnums = enums.filter((values) => values.length > LARGE_ENUM_VALUES);
  if (largeEnums.some((values) => countCharacters(values) > MAX_LARGE_ENUM_CHARACTERS)) {
    return `a large enum exceeds ${MAX_LARGE_ENUM_CHARACTERS} characters`;
  }
  return undefined;
}

function describesObject({ type }: Schema): boolean {
  return type === 'object' || asList(type).includes('object');
}

function propertyNames(schema: Schema): string[] {
  return Object.keys(asRecord(schema.properties));
}

function countCharacters(values: unknown[]): number {
  return values.filter((value) => typeof value === 'string').join('').length;
}

function asRecord(value: unknown): Schema {
  return typeof value === 'object' && value !== null ? (value as Schema) : {};
}

function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
