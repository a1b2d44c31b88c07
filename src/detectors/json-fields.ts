import { foldText } from './fold.js';

/** A string or number in JSON. */
export interface JsonField {
  /** Folded words: `prazoEntrega_dias` is "prazo entrega dias". An array's items share its key. */
  key: string;
  value: string | number;
  /** Where the value's own characters start in the text, and those characters, escapes and all. */
  start: number;
  written: string;
  record: JsonRecord;
}

/** An object or an array. */
export interface JsonRecord {
  /** The key that it stands under. */
  key: string;
  isList: boolean;
  fields: JsonField[];
  children: JsonRecord[];
  parent?: JsonRecord;
}

export const JSON_START = /(?:\[\s{0,40}){0,3}\{\s{0,40}"/;
const MAX_DEPTH = 12;
const MAX_KEY_LENGTH = 80;
const TOKEN =
  /"(?<string>(?:[^"\\]|\\[^])*)(?:"(?<colon>\s*:)?)?|(?<number>\d+(?:\.\d+)?)|[{}[\]]/g;
const ESCAPE = /\\(?:u(?<code>[\da-fA-F]{4})|(?<character>[^]))/g;
const ESCAPED_SPACING: Partial<Record<string, string>> = { n: '\n', r: ' ', t: ' ' };

function unescape(text: string): string {
  return text.replace(ESCAPE, (_escape, code: string | undefined, character: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ESCAPED_SPACING[character] ?? character),
  );
}

function toWords(key: string): string {
  const spaced = key.slice(0, MAX_KEY_LENGTH).replace(/(?<=\p{Ll})(?=\p{Lu})|[_.]/gu, ' ');
  return foldText(spaced).text;
}

/** The record itself, and then those around it. */
export function recordsAround(record: JsonRecord): JsonRecord[] {
  const records = [record];
  for (let at = record.parent; at && records.length < MAX_DEPTH; at = at.parent) records.push(at);
  return records;
}

/** The key of the object that holds a field. */
export function parentKeyOf({ record }: JsonField): string {
  return recordsAround(record).find(({ isList }) => !isList)?.key ?? '';
}

/**
 * Reads JSON token by token, because a trigger's result may be cut short anywhere. A key that
 * holds digits, as in `{"2027-01-14": [...]}`, is also a field of what stands under it.
 */
export function readJsonFields(text: string): JsonField[] {
  const fields: JsonField[] = [];
  let record: JsonRecord | undefined;
  let key = '';
  let keyAsField: Pick<JsonField, 'value' | 'start' | 'written'> | undefined;
  const add = (given: typeof keyAsField): void => {
    if (!record || !given) return;
    const field = { ...given, key: record.isList ? record.key : key, record };
    record.fields.push(field);
    fields.push(field);
  };

  for (const { 0: token, index, groups = {} } of text.matchAll(TOKEN)) {
    const written = groups.number ?? groups.string ?? '';
    const value = groups.number ? Number(written) : unescape(written);
    const given = { value, written, start: groups.number ? index : index + 1 };
    if (token === '{' || token === '[') {
      const parent = record;
      const ownKey = parent?.isList ? parent.key : key;
      record = { key: ownKey, isList: token === '[', fields: [], children: [], parent };
      parent?.children.push(record);
    }
    add(keyAsField);
    keyAsField = groups.colon && /\d\D|\D\d/.test(written) ? given : undefined;
    if (token === '}' || token === ']') record = record?.parent;
    else if (groups.colon) key = toWords(String(value));
    else if (written !== '') add(given);
  }
  return fields;
}
