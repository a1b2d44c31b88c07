import { argumentsIn, fillJson, lookupIn, type Surroundings } from '../actions/templates.js';
import type { JsonObject } from '../platform/json.js';

/** `config.inputs`: a template for each of the action's inputs that the trigger names otherwise. */
export type InputTemplates = Record<string, unknown>;

/** The usual Portuguese name of an action's input, which needs no template. */
const USUAL_NAMES = new Map([
  ['name', 'nome'],
  ['phone', 'telefone'],
  ['company', 'empresa'],
  ['dateTime', 'data_hora'],
]);

/** The template that gives an input its value, or undefined when no argument does. */
function templateFor(input: string, templates: InputTemplates, available: string[]): unknown {
  if (Object.hasOwn(templates, input)) return templates[input];
  const source = [input, USUAL_NAMES.get(input)].find((name) => name && available.includes(name));
  return source === undefined ? undefined : `{{${source}}}`;
}

export function mapInputs(
  inputs: string[],
  templates: InputTemplates,
  args: JsonObject,
  surroundings: Surroundings,
): JsonObject {
  const lookup = lookupIn(args, surroundings);
  const mapped = inputs.map((input): [string, unknown] => [
    input,
    fillJson(templateFor(input, templates, Object.keys(args)), lookup),
  ]);
  return { ...args, ...Object.fromEntries(mapped) };
}

/** The arguments that these inputs need and that are not among the `available` ones. */
export function missingArguments(
  inputs: string[],
  templates: InputTemplates,
  available: string[],
): string[] {
  const needed = inputs.flatMap((input) => {
    const template = templateFor(input, templates, available);
    return template === undefined ? [input] : argumentsIn(template);
  });
  return [...new Set(needed)].filter((name) => !available.includes(name));
}
