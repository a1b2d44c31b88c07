import { z } from 'zod';
import { InputError, invalid, limitExceeded, messageOf } from '../platform/errors.js';
import { isJsonObject, type JsonObject } from '../platform/text/json.js';
import { paced } from '../platform/scheduling/pacing.js';
import { givenFields, messageFor, parseInput } from '../platform/validation.js';
import { checkAll, definitionOf, parseDefinition } from './definition.js';
import type { TriggerDefinition } from './trigger.js';

/** Also the most tools that OpenAI takes in one request. */
export const MAX_TRIGGERS = 128;

export function tooManyTriggers(field: string[]): InputError {
  return limitExceeded(field, 'TOO_MANY_TRIGGERS', { max: MAX_TRIGGERS });
}

const documentShape = z.object(
  { triggers: z.array(z.unknown(), messageFor('TRIGGER_FILE_WRONG_SHAPE')) },
  messageFor('TRIGGER_FILE_WRONG_SHAPE'),
);

/** A file's contents arrive as text. */
function readDocument(given: unknown): unknown {
  try {
    return typeof given === 'string' ? JSON.parse(given.trim()) : given;
  } catch (error) {
    throw invalid(['document'], 'TRIGGER_FILE_NOT_JSON', { detail: messageOf(error) });
  }
}

/** People also save one trigger, or a bare list of them. */
function asDocument(read: unknown): unknown {
  if (Array.isArray(read)) return { triggers: read };
  const isTrigger =
    isJsonObject(read) && !('triggers' in read) && ('name' in read || 'action' in read);
  return isTrigger ? { triggers: [read] } : read;
}

async function namingTheTrigger(item: unknown, parse: () => Promise<void>): Promise<void> {
  try {
    await parse();
  } catch (error) {
    const name = isJsonObject(item) ? item.name : undefined;
    if (!(error instanceof InputError) || typeof name !== 'string') throw error;
    const trigger = name.slice(0, 64);
    for (const problem of error.problems) {
      problem.message = `Trigger ${JSON.stringify(trigger)}, ${problem.message}`;
      problem.params = { ...problem.params, trigger };
    }
    throw new InputError(error.problems);
  }
}

/** Reports the problems of every trigger at once. */
export async function parseTriggers<Parsed extends TriggerDefinition>(
  document: unknown,
  parse: (item: unknown, field: string[]) => Promise<Parsed>,
): Promise<Parsed[]> {
  const { triggers } = parseInput(documentShape, document, ['document']);
  if (triggers.length > MAX_TRIGGERS) throw tooManyTriggers(['document', 'triggers']);

  const byName = new Map<string, Parsed>();
  const add = async (item: unknown, field: string[]): Promise<void> => {
    const definition = await parse(item, field);
    if (byName.has(definition.name)) throw invalid([...field, 'name'], 'TRIGGER_NAME_REPEATED');
    byName.set(definition.name, definition);
  };
  await checkAll(
    triggers.map(
      (item, index) => () =>
        namingTheTrigger(item, () => add(item, ['document', 'triggers', String(index)])),
    ),
  );
  return [...byName.values()];
}

export async function parseDocument(
  workspaceId: string,
  given: unknown,
): Promise<TriggerDefinition[]> {
  const document = await paced(() => asDocument(readDocument(given)));
  return parseTriggers(document, (item, field) => parseDefinition(workspaceId, item, field));
}

export function toItem(trigger: TriggerDefinition): JsonObject {
  return givenFields({ ...definitionOf(trigger), action: givenFields(trigger.action) });
}

export function toDocument(triggers: TriggerDefinition[]): JsonObject {
  return { triggers: triggers.map(toItem) };
}
