import { asSchema, isObject, type JsonObject, type Schema } from '../../../schema-form/schema.js';

const PLAIN_TYPES = ['string', 'number', 'integer', 'boolean'] as const;
export const PARAMETER_TYPES = [...PLAIN_TYPES, 'choice'] as const;

export interface Parameter {
  name: string;
  type: (typeof PARAMETER_TYPES)[number];
  description: string;
  /** Of a `choice`. */
  options: string[];
  isRequired: boolean;
}

export const BLANK_PARAMETER: Parameter = {
  name: '',
  type: 'string',
  description: '',
  options: [],
  isRequired: true,
};

function hasOnly(value: unknown, keys: string[]): value is JsonObject {
  return isObject(value) && Object.keys(value).every((key) => keys.includes(key));
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((each) => typeof each === 'string');
}

function isSimple(property: unknown): boolean {
  if (!hasOnly(property, ['type', 'description', 'enum'])) return false;
  const { type, description = '', enum: options } = property;
  if (typeof description !== 'string') return false;
  if (options !== undefined) return type === 'string' && isTexts(options);
  return PLAIN_TYPES.some((each) => each === type);
}

/** Whether a list of `Parameter`s can say all that the schema does. */
export function fitsFields(schema: unknown = {}): boolean {
  if (!hasOnly(schema, ['type', 'properties', 'required'])) return false;
  const { type = 'object', properties = {}, required = [] } = schema;
  return (
    type === 'object' &&
    isObject(properties) &&
    Object.values(properties).every(isSimple) &&
    isTexts(required) &&
    required.every((name) => Object.hasOwn(properties, name))
  );
}

/** For a schema that `fitsFields`. */
export function toParameters(schema: unknown): Parameter[] {
  const { properties = {}, required = [] } = asSchema(schema);
  return Object.entries(properties).map(([name, property]) => ({
    name,
    type: property.enum ? 'choice' : (property.type as Parameter['type']),
    description: property.description ?? '',
    options: (property.enum ?? []) as string[],
    isRequired: required.includes(name),
  }));
}

function toProperty({ type, description, options }: Parameter): Schema {
  return {
    ...(type === 'choice' ? { type: 'string', enum: options } : { type }),
    ...(description !== '' && { description }),
  };
}

export function toSchema(parameters: Parameter[]): Schema | undefined {
  if (parameters.length === 0) return undefined;
  const required = parameters.filter(({ isRequired }) => isRequired).map(({ name }) => name.trim());
  return {
    properties: Object.fromEntries(parameters.map((each) => [each.name.trim(), toProperty(each)])),
    ...(required.length > 0 && { required }),
  };
}
