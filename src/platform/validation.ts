import { IANAZone } from 'luxon';
import { z } from 'zod';
import { InputError, invalid, limitExceeded, problem, type Problem } from './errors.js';
import { faultOf, type Fault, type FaultArgs } from './reasons/reasons.js';
import { isJsonObject, type JsonObject } from './text/json.js';
import { isLongerThan, isStorable } from './text/text.js';

const MAX_NESTING = 32;

/** A Zod issue carries its check's message and no more, so the fault is looked up by that. */
const faultByMessage = new Map<string, Fault>();

/** The message for a check in a schema. It is kept for good, so its params must be constants. */
export function messageFor(...args: FaultArgs): string {
  const fault = faultOf(...args);
  faultByMessage.set(fault.message, fault);
  return fault.message;
}

/** Text that is not blank, with at most `maxCharacters` as a person counts them. */
export function text(maxCharacters: number, code: Problem['code'] = 'INVALID'): z.ZodString {
  return z
    .string()
    .refine((value) => value.trim() !== '', messageFor('EMPTY'))
    .refine((value) => !isLongerThan(value, maxCharacters), {
      error: messageFor('TEXT_TOO_LONG', { max: maxCharacters }),
      params: { code },
    });
}

export const searchText = z.string().max(200, messageFor('TEXT_TOO_LONG', { max: 200 }));

/** For a text that may have been written, or declared, as a number. */
export function numberAsText(value: unknown): unknown {
  return typeof value === 'number' ? String(value) : value;
}

export const timeZone = z
  .string()
  .refine((zone) => IANAZone.isValidZone(zone), messageFor('TIME_ZONE_UNKNOWN'));

function describeMissing(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === 'invalid_type' && issue.input === undefined
    ? messageFor('REQUIRED')
    : undefined;
}

/** For the checks that Zod has built in. */
function reasonOf(issue: z.core.$ZodIssue): FaultArgs {
  switch (issue.code) {
    case 'invalid_type':
      return ['WRONG_TYPE', { expected: issue.expected }];
    case 'invalid_value':
      return ['NOT_AN_OPTION', { options: issue.values.map(String) }];
    case 'invalid_format':
      if (issue.format === 'email') return ['EMAIL_INVALID'];
      if (issue.format === 'regex') return ['PATTERN_MISMATCH', { pattern: String(issue.pattern) }];
      return ['WRONG_FORMAT', { format: issue.format }];
    case 'too_big': {
      const max = Number(issue.maximum);
      if (issue.origin === 'string') return ['TEXT_TOO_LONG', { max }];
      if (issue.origin === 'array') return ['LIST_TOO_LONG', { max }];
      return [issue.inclusive === false ? 'NUMBER_NOT_BELOW' : 'NUMBER_TOO_BIG', { max }];
    }
    case 'too_small': {
      const min = Number(issue.minimum);
      if (issue.origin === 'string') return min === 1 ? ['EMPTY'] : ['TEXT_TOO_SHORT', { min }];
      if (issue.origin === 'array') return min === 1 ? ['LIST_EMPTY'] : ['LIST_TOO_SHORT', { min }];
      return [issue.inclusive === false ? 'NUMBER_NOT_ABOVE' : 'NUMBER_TOO_SMALL', { min }];
    }
    case 'not_multiple_of':
      return ['NUMBER_NOT_MULTIPLE', { divisor: issue.divisor }];
    default:
      return ['NO_SHAPE_FITS'];
  }
}

export function faultOfIssue(issue: z.core.$ZodIssue): Fault {
  const message = issue.message.endsWith('.') ? issue.message : `${issue.message}.`;
  return faultByMessage.get(message) ?? { ...faultOf(...reasonOf(issue)), message };
}

function problemsOfIssue(issue: z.core.$ZodIssue, field: string[]): Problem[] {
  const path = [...field, ...issue.path.map(String)];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => problem('INVALID', [...path, key], 'UNKNOWN_FIELD'));
  }
  if (issue.code === 'invalid_key') {
    return issue.issues.flatMap((keyIssue) => problemsOfIssue(keyIssue, path));
  }
  const code = issue.code === 'custom' ? (issue.params?.code as Problem['code']) : undefined;
  return [problem(code ?? 'INVALID', path, faultOfIssue(issue))];
}

/** Throws an InputError with every problem, each under `field`. */
export function parseInput<Output>(
  schema: z.ZodType<Output>,
  value: unknown,
  field: string[],
): Output {
  const result = schema.safeParse(value, { error: describeMissing });
  if (result.success) return result.data;
  throw new InputError(result.error.issues.flatMap((issue) => problemsOfIssue(issue, field)));
}

/** Reads every item, so that one error reports the problems of all of them. */
export function parseEach<Item, Output>(
  items: readonly Item[],
  parse: (item: Item, index: number) => Output,
): Output[] {
  const problems: Problem[] = [];
  const outputs = items.flatMap((item, index) => {
    try {
      return [parse(item, index)];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new InputError(problems);
  return outputs;
}

/** Null means "not given", except for the `clearable` fields, where it erases. */
export function givenFields(
  input: object | null | undefined,
  clearable: readonly string[] = [],
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(input ?? {}).filter(
      ([key, value]) => value !== undefined && (value !== null || clearable.includes(key)),
    ),
  );
}

/** As `givenFields`, where an empty text means "not given" too. */
export function filledFields(input: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(givenFields(input)).filter(([, value]) => value !== ''));
}

/** Throws for the first place in a value that the database could not store. */
export function checkStorable(value: unknown, field: string[] = []): void {
  // One path is changed in place: a copy for each value would be most of a large import's work.
  const path = [...field];
  function check(inner: unknown): void {
    if (typeof inner === 'string' && !isStorable(inner)) throw invalid(path, 'TEXT_NOT_STORABLE');
    if (!isJsonObject(inner) && !Array.isArray(inner)) return;
    if (path.length > MAX_NESTING) {
      throw limitExceeded(path, 'NESTED_TOO_DEEPLY', { max: MAX_NESTING });
    }
    for (const key of Object.keys(inner)) {
      check(key);
      path.push(key);
      check((inner as JsonObject)[key]);
      path.pop();
    }
  }
  check(value);
}

/** The JSON Schema of what `schema` accepts, for a form or for a model. */
export function jsonSchemaOf(schema: z.ZodType): JsonObject {
  const described: JsonObject = z.toJSONSchema(schema, {
    io: 'input',
    target: 'draft-7',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      // Zod spells out the range of a safe integer, which only costs a model tokens.
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  delete described.$schema;
  return described;
}
