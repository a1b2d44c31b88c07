import {
  argumentsIn,
  fillJson,
  lookupIn,
  spellingsOf,
  type Spellings,
  type Surroundings,
} from '../actions/templates.js';
import { fillUrl } from '../actions/url-template.js';
import type { JsonObject } from '../platform/text/json.js';
import { isUrlTemplate, type BoundAction } from './bound-action.js';

/** The Portuguese names that mean the same input in every action. */
const USUAL_NAMES: Record<string, string[]> = {
  name: ['nome'],
  phone: ['telefone'],
  company: ['empresa'],
  dateTime: ['data_hora'],
};

/** The template that gives an input its value, or undefined when no argument does. */
function templateFor(input: string, bound: BoundAction, available: Spellings): unknown {
  if (Object.hasOwn(bound.inputTemplates, input)) return bound.inputTemplates[input];
  const aliases = [USUAL_NAMES, bound.action.usualNames ?? {}].flatMap((names) =>
    Object.hasOwn(names, input) ? (names[input] ?? []) : [],
  );
  const source = [input, ...aliases].find((name) => available.has(name));
  return source === undefined ? undefined : `{{${source}}}`;
}

/** Whether an input takes its value from a template or from an argument of another name. */
export function isMapped(input: string, bound: BoundAction, available: Spellings): boolean {
  if (Object.hasOwn(bound.inputTemplates, input)) return true;
  return !available.has(input) && templateFor(input, bound, available) !== undefined;
}

/** Throws an UnfitValueError for a value that cannot go into its URL. */
export function mapInputs(
  bound: BoundAction,
  args: JsonObject,
  surroundings: Surroundings,
): { input: JsonObject; otherArguments: JsonObject } {
  const lookup = lookupIn(args, surroundings);
  const given = spellingsOf(Object.keys(args));
  const templates = Object.fromEntries(
    Object.keys(bound.inputs.properties)
      .map((input) => [input, templateFor(input, bound, given)] as const)
      .filter(([, template]) => template !== undefined),
  );
  const mapped = Object.entries(templates).map(([input, template]) => [
    input,
    isUrlTemplate(bound.action, input, template)
      ? fillUrl(template, lookup).href
      : fillJson(template, lookup),
  ]);
  const used = argumentsIn(templates, given);
  return {
    input: { ...args, ...(Object.fromEntries(mapped) as JsonObject) },
    otherArguments: Object.fromEntries(
      Object.entries(args).filter(([name]) => !used.includes(name)),
    ),
  };
}

/** The inputs that the action needs, and that neither a template nor an argument gives. */
export function missingInputs(bound: BoundAction, available: Spellings): string[] {
  // Such an action's inputs are its placeholders, which have a check of their own.
  if (bound.action.templateFields) return [];
  return bound.inputs.required.filter(
    (input) => templateFor(input, bound, available) === undefined,
  );
}

/** Without `parameters`, the model is asked for the inputs that `config.inputs` does not fill. */
export function defaultParameters({ inputs, inputTemplates }: BoundAction): JsonObject {
  const isOpen = (input: string): boolean => !Object.hasOwn(inputTemplates, input);
  const placeholders = argumentsIn(inputTemplates);
  const properties = [
    ...placeholders.map((name) => [name, inputs.properties[name] ?? { type: 'string' }]),
    ...Object.entries(inputs.properties).filter(([input]) => isOpen(input)),
  ];
  const required = inputs.required.flatMap((input) =>
    isOpen(input) ? [input] : argumentsIn(inputTemplates[input]),
  );
  return { properties: Object.fromEntries(properties), required: [...new Set(required)] };
}
