import { z } from 'zod';
import { ActionType } from '../actions/action.js';
import { parseOptionalId } from '../platform/ids.js';
import { isJsonObject, parseJson } from '../platform/json.js';
import {
  checkStorable,
  filledFields,
  parseEach,
  parseInput,
  text,
} from '../platform/validation.js';
import { bindAction } from './bound-action.js';
import { checkParameters } from './parameters.js';
import type { TriggerDefinition } from './trigger.js';

/** A form sends null or an empty text for what was not filled in. */
function withoutBlanks(value: unknown): unknown {
  return isJsonObject(value) ? filledFields(value) : value;
}

/** JSON that was pasted into a text field arrives as a string. */
function fromJsonText(value: unknown): unknown {
  return typeof value === 'string' ? (parseJson(value.trim()) ?? value) : value;
}

const jsonObject = z.preprocess(
  fromJsonText,
  z.record(z.string(), z.unknown(), 'Must be a JSON object.').nullable().default(null),
);

const upperCase = z.string().trim().toUpperCase();

const actionFields = z.strictObject({
  type: upperCase.pipe(z.enum(ActionType)),
  subtype: upperCase.nullable().default(null),
  config: jsonObject,
  integrationId: z.string().nullable().default(null),
});

const triggerFields = z.strictObject({
  name: z.string().regex(/^[\w-]{1,64}$/, 'Use 1 to 64 letters without accents, digits, _ or -.'),
  description: text(350),
  parameters: jsonObject,
  action: z.preprocess(withoutBlanks, actionFields),
  interpretResponse: z.boolean().default(true),
  responseDirective: text(4_000).nullable().default(null),
  copilotOnly: z.boolean().default(false),
});

/** Throws an InputError whose problems stand under `field`. */
export function parseDefinition(value: unknown, field: string[]): TriggerDefinition {
  const definition = parseInput(triggerFields, withoutBlanks(value), field);
  const { parameters, action } = definition;
  const checks = [
    // JSON given as text can spell a NUL that the request's own check did not see.
    () => checkStorable(definition, field),
    () => parameters && checkParameters(parameters, [...field, 'parameters']),
    () => bindAction(action, [...field, 'action']),
    () => {
      const idField = [...field, 'action', 'integrationId'];
      action.integrationId = parseOptionalId(action.integrationId, idField);
    },
  ];
  parseEach(checks, (check) => check());
  return definition;
}

export function definitionOf(trigger: TriggerDefinition): TriggerDefinition {
  const { name, description, parameters, action } = trigger;
  const { interpretResponse, responseDirective, copilotOnly } = trigger;
  return {
    name,
    description,
    parameters,
    action,
    interpretResponse,
    responseDirective,
    copilotOnly,
  };
}
