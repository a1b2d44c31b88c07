import { foldText } from '../fold.js';

/** A string or number in JSON, with what surrounds it. */
export interface JsonField {
  /** Folded words: `prazoEntrega_dias` is "prazo entrega dias". An array's items share its key. */
  key: string;
  parentKey: string;
  value: string | number;
  /** The fields of the same object or array, this one included. */
  siblings: JsonField[];
}

interface Level {
  key: string;
  parentKey: string;
  fields: JsonField[];
}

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

/**
 * Reads JSON token by token, because a trigger's result may be cut short anywhere. A key that
 * holds digits, as in `{"2027-01-14": [...]}`, is also a field.
 */
export function readJsonFields(text: string): JsonField[] {
  const fields: JsonField[] = [];
  const levels: Level[] = [];
  const add = (level: Level, value: string | number): void => {
    const field = { key: level.key, parentKey: level.parentKey, value, siblings: level.fields };
    level.fields.push(field);
    fields.push(field);
  };

  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    const level = levels.at(-1);
    if (token === '{') {
      levels.push({ key: '', parentKey: level?.key ?? '', fields: [] });
    } else if (token === '[') {
      levels.push({ key: level?.key ?? '', parentKey: level?.parentKey ?? '', fields: [] });
    } else if (token === '}' || token === ']') {
      levels.pop();
    } else if (level && groups.colon) {
      const key = unescape(groups.string ?? '');
      level.key = toWords(key);
      if (/\d\D|\D\d/.test(key)) add(level, key);
    } else if (level) {
      add(level, groups.number ? Number(groups.number) : unescape(groups.string ?? ''));
    }
  }
  return fields;
}
