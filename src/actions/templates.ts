import { isJsonObject, type JsonObject } from '../platform/json.js';

/** What templates can name besides a call's arguments. */
export interface Surroundings {
  contact: Record<'id' | 'externalId' | 'name' | 'phone' | 'email', string | null>;
  conversation: { id: string; verifiedPhone: string | null };
  agent: { id: string; name: string };
}

const SURROUNDING_NAMES = [
  'contact.id',
  'contact.externalId',
  'contact.name',
  'contact.phone',
  'contact.email',
  'conversation.id',
  'conversation.verifiedPhone',
  'agent.id',
  'agent.name',
];

const PLACEHOLDER = /\{\{ ?([\p{L}\p{N}_.-]+) ?\}\}/gu;

/** Gives the value of a placeholder's name, or undefined when there is none. */
export type Lookup = (name: string) => unknown;

/** These names never come from the arguments, so the model cannot pass for another contact. */
export function namesSurroundings(name: string): boolean {
  return /^(contact|conversation|agent)\./.test(name);
}

export function lookupIn(args: JsonObject, surroundings: Surroundings): Lookup {
  return (name) => {
    let value: unknown = namesSurroundings(name) ? surroundings : args;
    for (const key of name.split('.')) {
      const isContainer = isJsonObject(value) || Array.isArray(value);
      value =
        isContainer && Object.hasOwn(value as object, key) ? (value as JsonObject)[key] : undefined;
    }
    return value ?? undefined;
  };
}

/** The names of the placeholders in a text, or anywhere in a JSON value. */
export function placeholdersIn(template: unknown): string[] {
  if (typeof template === 'string') {
    return [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  }
  const isContainer = isJsonObject(template) || Array.isArray(template);
  return isContainer ? Object.values(template).flatMap(placeholdersIn) : [];
}

/** The way into the arguments of each placeholder that reads them. */
export function argumentPathsIn(template: unknown): string[][] {
  const names = placeholdersIn(template).filter((name) => !namesSurroundings(name));
  return names.map((name) => name.split('.'));
}

/** The arguments that a template reads. */
export function argumentsIn(template: unknown): string[] {
  return [...new Set(argumentPathsIn(template).flatMap(([name]) => name ?? []))];
}

export function unknownSurroundingsIn(template: unknown): string[] {
  return placeholdersIn(template).filter(
    (name) => namesSurroundings(name) && !SURROUNDING_NAMES.includes(name),
  );
}

export function asText(value: unknown): string {
  if (value === undefined) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Each value is encoded for its place. It is not read again, so it cannot be a template. */
export function fillText(
  template: string,
  lookup: Lookup,
  encode: (text: string) => string = (text) => text,
): string {
  return template.replace(PLACEHOLDER, (_match, name: string) => encode(asText(lookup(name))));
}

export function isOnePlaceholder(template: string): boolean {
  const [first] = template.matchAll(PLACEHOLDER);
  return first?.[0] === template;
}

/** A string that is one placeholder takes the value's own type, and is left out without a value. */
export function fillJson(template: unknown, lookup: Lookup): unknown {
  if (Array.isArray(template)) return template.map((item) => fillJson(item, lookup));
  if (isJsonObject(template)) {
    const entries = Object.entries(template).map(([key, item]) => [key, fillJson(item, lookup)]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  if (typeof template !== 'string') return template;

  const [name = ''] = placeholdersIn(template);
  return isOnePlaceholder(template) ? lookup(name) : fillText(template, lookup);
}
