import { runInNewContext } from 'node:vm';
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv';
import formats from 'ajv-formats';
import { codeOf, invalid, messageOf } from '../platform/errors.js';
import { isJsonObject, type JsonObject } from '../platform/json.js';

const MAX_ERRORS_SHOWN = 3;
const MAX_PATTERN_MS = 500;

/** People leave out the root's type, and providers want it, with `properties` beside it. */
export function toToolSchema(parameters: JsonObject): JsonObject {
  // These would make Ajv look for a meta-schema, register an id or answer with a promise.
  const keywords = Object.entries(parameters).filter(([key]) => !/^\$(schema|id|async)$/.test(key));
  return { type: 'object', properties: {}, ...Object.fromEntries(keywords) };
}

/** The `u` flag refuses escapes that people write, such as `\-`, so it is set only where needed. */
function toRegExp(pattern: string): RegExp {
  return new RegExp(pattern, /\\[pPu]\{/.test(pattern) ? 'u' : '');
}

/** An Ajv keeps all that it compiles, so each use gets one of its own. */
function newAjv(): Ajv {
  const code = { regExp: Object.assign(toRegExp, { code: 'toRegExp' }) };
  const ajv = new Ajv({
    strict: false,
    allErrors: true,
    validateSchema: false,
    logger: false,
    code,
  });
  return formats.default(ajv);
}

function compile(schema: JsonObject): ValidateFunction {
  return newAjv().compile(schema);
}

function pathOf({ instancePath }: ErrorObject): string[] {
  return instancePath.split('/').slice(1);
}

function describe({ keyword, params, message }: ErrorObject): string {
  if (keyword === 'enum') return `must be one of ${(params.allowedValues as unknown[]).join(', ')}`;
  if (keyword === 'additionalProperties') return `must not have "${params.additionalProperty}"`;
  return message ?? 'is not valid';
}

export function checkParameters(parameters: JsonObject, field: string[]): void {
  const schema = toToolSchema(parameters);
  if (schema.type !== 'object') throw invalid([...field, 'type'], 'The root must be an object.');

  const ajv = newAjv();
  const stray = Object.keys(schema).find(
    (key) => isJsonObject(schema[key]) && !ajv.RULES.keywords[key],
  );
  if (stray !== undefined && parameters.properties === undefined) {
    throw invalid(
      [...field, stray],
      'This is no JSON Schema keyword. List arguments under "properties".',
    );
  }

  const [error] = ajv.validateSchema(schema) === true ? [] : (ajv.errors ?? []);
  if (error) {
    throw invalid([...field, ...pathOf(error)], `Not valid JSON Schema: ${describe(error)}.`);
  }
  try {
    compile(schema);
  } catch (failure) {
    throw invalid(field, `Not valid JSON Schema: ${messageOf(failure)}.`);
  }
}

/** A careless `pattern` can take minutes on an ordinary name, and would hold up every workspace. */
function passesInTime(validate: ValidateFunction, args: JsonObject): boolean | 'timed out' {
  if (!JSON.stringify(validate.schema).includes('"pattern')) return validate(args);
  try {
    return runInNewContext(
      'validate(args)',
      { validate, args },
      { timeout: MAX_PATTERN_MS },
    ) as boolean;
  } catch (error) {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'timed out';
    throw error;
  }
}

/** What is wrong with a call's arguments, short enough for the model to act on, or null. */
export function checkArguments(schema: JsonObject, args: JsonObject): string | null {
  const validate = compile(schema);
  const passes = passesInTime(validate, args);
  if (passes === 'timed out') return 'a value took too long to match its pattern';
  if (passes) return null;
  return (validate.errors ?? [])
    .slice(0, MAX_ERRORS_SHOWN)
    .map((error) => `${pathOf(error).join('.') || 'the call'} ${describe(error)}`)
    .join('; ');
}

/** Models write null for an optional argument that they have no value for. */
export function withoutOptionalNulls(schema: JsonObject, args: JsonObject): JsonObject {
  const required = Array.isArray(schema.required) ? schema.required : [];
  const given = Object.entries(args).filter(
    ([key, value]) => value !== null || required.includes(key),
  );
  return Object.fromEntries(given);
}
