/** Compares the JSON Schemas of a body, for the keywords that Zod writes. */

export interface JsonSchema {
  type?: string | string[];
  anyOf?: JsonSchema[];
  enum?: unknown[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  [keyword: string]: unknown;
}

/** A request must go on accepting what it did, and a response go on giving it. */
export type Side = 'request' | 'response';

const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const EXACT_RULES = ['const', 'format', 'pattern', 'multipleOf', 'additionalProperties'];

function byType(schema: JsonSchema): Map<string, JsonSchema> {
  if (schema.anyOf) return new Map(schema.anyOf.flatMap((option) => [...byType(option)]));
  return new Map([schema.type ?? 'anything'].flat().map((type) => [type, schema]));
}

function onlyIn<Item>(these: Item[] = [], those: Item[] = []): Item[] {
  return these.filter((item) => !those.includes(item));
}

function tightenedRules(was: JsonSchema, now: JsonSchema): string[] {
  const isSet = (rule: string): boolean => rule in now;
  return [
    ...UPPER_BOUNDS.filter((rule) => Number(now[rule]) < Number(was[rule] ?? Infinity)),
    ...LOWER_BOUNDS.filter((rule) => Number(now[rule]) > Number(was[rule] ?? -Infinity)),
    ...EXACT_RULES.filter(isSet).filter(
      (rule) => JSON.stringify(now[rule]) !== JSON.stringify(was[rule]),
    ),
    ...(now.enum && !was.enum ? ['enum'] : []),
  ];
}

function requestBreaks(was: JsonSchema, now: JsonSchema, path: string): string[] {
  return [
    ...onlyIn(now.required, was.required).map((name) => `${path}.${name} became required.`),
    ...tightenedRules(was, now).map((rule) => `${path} has a stricter ${rule}.`),
  ];
}

function responseBreaks(was: JsonSchema, now: JsonSchema, path: string): string[] {
  return onlyIn(was.required, now.required).map((name) => `${path}.${name} may now be absent.`);
}

function sameTypeBreaks(was: JsonSchema, now: JsonSchema, side: Side, path: string): string[] {
  const lostValues = onlyIn(was.enum, now.enum ?? was.enum);
  return [
    ...lostValues.map((value) => `${path} lost the value ${JSON.stringify(value)}.`),
    ...(side === 'request' ? requestBreaks : responseBreaks)(was, now, path),
    ...(was.items ? bodyBreaks(was.items, now.items ?? {}, side, `${path}[]`) : []),
    ...Object.entries(was.properties ?? {}).flatMap(([name, property]) =>
      bodyBreaks(property, now.properties?.[name], side, `${path}.${name}`),
    ),
  ];
}

export function bodyBreaks(
  released: JsonSchema,
  current: JsonSchema | undefined,
  side: Side,
  path: string,
): string[] {
  if (current === undefined) return [`${path} was removed.`];
  const [was, now] = [byType(released), byType(current)];
  const [sent, understood] = side === 'request' ? [was, now] : [now, was];
  const strayTypes = understood.has('anything')
    ? []
    : onlyIn([...sent.keys()], [...understood.keys()]);
  const verb = side === 'request' ? 'no longer takes' : 'may now be';

  return [
    ...strayTypes.map((type) => `${path} ${verb} ${type}.`),
    ...[...was].flatMap(([type, schema]) => {
      const successor = now.get(type);
      return successor ? sameTypeBreaks(schema, successor, side, path) : [];
    }),
  ];
}
