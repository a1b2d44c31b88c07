import { IANAZone } from 'luxon';
import { z } from 'zod';
import { InputError, invalid, limitExceeded, problem, type Problem } from './errors.js';
import { isJsonObject, type JsonObject } from './text/json.js';
import { isLongerThan, isStorable } from './text/text.js';

const MAX_NESTING = 32;

/** Text that is not blank, with at most `maxCharacters` as a person counts them. */
export function text(maxCharacters: number, code: Problem['code'] = 'INVALID'): z.ZodString {
  return z
    .string()
    .refine((value) => value.trim() !== '', 'Must not be empty.')
    .refine((value) => !isLongerThan(value, maxCharacters), {
      error: `Must have at most ${maxCharacters.toLocaleString('en-US')} characters.`,
      params: { code },
    });
}

export const searchText = z.string().max(200, 'Must have at most 200 characters.');

/** For a text that may have been written, or declared, as a number. */
export function numberAsText(value: unknown): unknown {
  return typeof value === 'number' ? String(value) : value;
}

export const timeZone = z
  .string()
  .refine(
    (zone) => IANAZone.isValidZone(zone),
    'Unknown time zone. Use an IANA name such as America/Sao_Paulo.',
  );

function describeMissing(issue: z.core.$ZodRawIssue): string | undefined {
  return issue.code === 'invalid_type' && issue.input === undefined ? 'Required.' : undefined;
}

function problemsOfIssue(issue: z.core.$ZodIssue, field: string[]): Problem[] {
  const path = [...field, ...issue.path.map(String)];
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => problem('INVALID', [...path, key], 'Unknown field.'));
  }
  if (issue.code === 'invalid_key') {
    return issue.issues.flatMap((keyIssue) => problemsOfIssue(keyIssue, path));
  }
  const code = issue.code === 'custom' ? (issue.params?.code as Problem['code']) : undefined;
  const sentence = issue.message.endsWith('.') ? issue.message : `${issue.message}.`;
  return [problem(code ?? 'INVALID', path, sentence)];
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
    if (typeof inner === 'string' && !isStorable(inner)) {
      throw invalid(path, 'Must not hold a NUL character or broken Unicode.');
    }
    if (!isJsonObject(inner) && !Array.isArray(inner)) return;
    if (path.length > MAX_NESTING) {
      throw limitExceeded(path, `Must not nest deeper than ${MAX_NESTING} levels.`);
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
