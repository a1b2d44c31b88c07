import type { ActionType } from '../actions/action.js';
import { spellingsOf, stepInto } from '../actions/templates.js';
import { invalid, limitExceeded } from '../platform/errors.js';
import { faultOf, type Fault } from '../platform/reasons/reasons.js';
import { isJsonObject, type JsonObject } from '../platform/text/json.js';
import { paced } from '../platform/scheduling/pacing.js';
import { checkBounded } from './schemas/bounded-check.js';
import { strayKeyOf, type Check } from './schemas/checks.js';
import { SchemaGraph } from './schemas/schema-graph.js';

/** Characters of JSON. A longer schema is unlikely to compile in the time that it gets in place. */
const LARGE_SCHEMA = 8_000;

/** People leave out the root's type, and providers want it, with `properties` beside it. */
export function toToolSchema(parameters: JsonObject): JsonObject {
  // These would make Ajv look for a meta-schema, register an id or answer with a promise.
  const keywords = Object.entries(parameters).filter(([key]) => !/^\$(schema|id|async)$/.test(key));
  return { type: 'object', properties: {}, ...Object.fromEntries(keywords) };
}

export function loopIn(schema: JsonObject): Fault | null {
  return new SchemaGraph(schema).hasLoop() ? faultOf('SCHEMA_LOOP') : null;
}

/** MCP's schemas are of 2020-12. Other triggers are of draft 7, and may hold keywords that it ignores. */
function checkOf(schema: JsonObject, type: ActionType): Check {
  return { schema, hasLaterKeywords: type === 'MCP' };
}

export async function checkParameters(
  workspaceId: string,
  parameters: JsonObject,
  field: string[],
  type: ActionType,
): Promise<void> {
  const schema = toToolSchema(parameters);
  if (schema.type !== 'object') throw invalid([...field, 'type'], 'SCHEMA_ROOT_NOT_OBJECT');

  const stray = strayKeyOf(schema);
  if (stray !== undefined && parameters.properties === undefined) {
    throw invalid([...field, stray], 'SCHEMA_KEYWORD_UNKNOWN');
  }
  if (await paced(() => loopIn(schema))) throw invalid(field, 'SCHEMA_LOOP');

  const isLarge = JSON.stringify(schema).length > LARGE_SCHEMA;
  const outcome = await checkBounded(workspaceId, checkOf(schema, type), isLarge);
  if (outcome === 'unfinished') throw limitExceeded(field, 'SCHEMA_TOO_SLOW');
  const [fault] = outcome;
  if (fault) throw invalid([...field, ...fault.path], 'SCHEMA_INVALID', { detail: fault.message });
}

/** What is wrong with a call's arguments, short enough for the model to act on, or null. */
export async function checkArguments(
  workspaceId: string,
  schema: JsonObject,
  args: JsonObject,
  type: ActionType,
): Promise<string | null> {
  // A placeholder would read "a.b" as a part of "a", though the schema of "a" never saw it.
  const listed = spellingsOf(listedIn(schema));
  const flat = Object.keys(args).find(
    (key) => !listed.has(key.normalize()) && stepInto(key.normalize(), listed),
  );
  if (flat !== undefined) return `the call must not have "${flat}"`;

  const outcome = await checkBounded(workspaceId, { ...checkOf(schema, type), args });
  if (outcome === 'unfinished') return 'checking them against the schema took too long';
  const faults = outcome.map(({ path, message }) => `${path.join('.') || 'the call'} ${message}`);
  return faults.join('; ') || null;
}

function listedIn({ properties }: JsonObject): string[] {
  return isJsonObject(properties) ? Object.keys(properties) : [];
}

/**
 * Models write null for an optional argument that they have no value for, and may encode an accent
 * in its name otherwise than the schema does.
 */
export function tidyArguments(schema: JsonObject, args: JsonObject): JsonObject {
  const required = Array.isArray(schema.required) ? schema.required : [];
  const listed = spellingsOf(listedIn(schema));
  const given = Object.entries(args)
    .map(([key, value]) => [listed.get(key.normalize()) ?? key, value] as const)
    .filter(([key, value]) => value !== null || required.includes(key));
  return Object.fromEntries(given);
}
