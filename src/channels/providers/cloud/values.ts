/** Each gives something harmless for a value of the wrong shape, so that its neighbours are still read. */
import { isJsonObject, type JsonObject } from '../../../platform/text/json.js';
import { optionalText } from '../fields.js';

export function objectOf(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function objectsOf(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.map(objectOf) : [];
}

export function textOf(value: unknown): string | null {
  return optionalText.parse(value);
}

/** One of Meta's names for a kind of thing, which is safe to log. */
export function typeNameOf(value: unknown): string {
  return typeof value === 'string' && /^[a-z_]{1,40}$/.test(value) ? value : 'unknown';
}
