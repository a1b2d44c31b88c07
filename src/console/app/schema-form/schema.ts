export type JsonObject = Record<string, unknown>;

/** The keywords of JSON Schema that shape a form. The server checks all of them. */
export interface Schema {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  format?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema;
  maxItems?: number;
  minimum?: number;
  maximum?: number;
}

export type FieldKind =
  'text' | 'number' | 'switch' | 'choice' | 'choices' | 'list' | 'group' | 'map' | 'json';

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** For a value of the API's `JSON` type. */
export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function asSchema(value: unknown): Schema {
  return asObject(value);
}

/** People choose keys, and one such as `constructor` must not find what objects inherit. */
export function ownValue<Value>(object: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Undefined removes the key. */
export function withValue(object: JsonObject, key: string, value: unknown): JsonObject {
  const changed = { ...object, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

function typesOf({ type = [] }: Schema): string[] {
  return [type].flat().filter((each) => each !== 'null');
}

function kindOf(schema: Schema): FieldKind {
  const types = typesOf(schema);
  if (schema.enum) return schema.enum.some((each) => typeof each === 'object') ? 'json' : 'choice';
  if (types.includes('string')) return 'text';
  if (types.includes('integer') || types.includes('number')) return 'number';
  if (types.includes('boolean')) return schema.default === undefined ? 'choice' : 'switch';
  if (types.includes('array') && isObject(schema.items)) {
    return asSchema(schema.items).enum && kindOf(schema.items) === 'choice' ? 'choices' : 'list';
  }
  if (Object.keys(schema.properties ?? {}).length > 0) return 'group';
  return kindOfValues(schema) === 'text' ? 'map' : 'json';
}

function kindOfValues({ additionalProperties }: Schema): FieldKind | null {
  return isObject(additionalProperties) ? kindOf(additionalProperties) : null;
}

const isPlain = (value: unknown): boolean => typeof value !== 'object';

const CAN_SHOW: Record<FieldKind, (value: unknown) => boolean> = {
  text: isPlain,
  number: isPlain,
  choice: isPlain,
  switch: (value) => typeof value === 'boolean',
  choices: Array.isArray,
  list: Array.isArray,
  group: isObject,
  map: (value) => isObject(value) && Object.values(value).every(isPlain),
  json: () => true,
};

/** How to draw a value. One that no simpler field could show whole is edited as JSON. */
export function shapeOf(schema: Schema, value: unknown): { kind: FieldKind; schema: Schema } {
  // A union has simple fields only if its first form has them, since a new value takes that one.
  const [first, ...others] = schema.anyOf ?? [];
  const forms = first && kindOf(first) !== 'json' ? [first, ...others] : [schema];
  const fitting = forms.find((form) => value === undefined || CAN_SHOW[kindOf(form)](value));
  if (!fitting) return { kind: 'json', schema };
  return { kind: kindOf(fitting), schema: { default: schema.default, ...fitting } };
}
