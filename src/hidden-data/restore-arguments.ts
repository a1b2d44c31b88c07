/** A model that saw a value would spell it as a parameter asks. With a token, that falls to Crivo. */
import { cnpj, cpf } from 'cpf-cnpj-validator';
import { DateTime } from 'luxon';
import { isJsonObject, type JsonObject } from '../platform/text/json.js';
import type { Datum } from './kinds.js';
import type { Tokens } from './tokens.js';

const ASKS_FOR_DIGITS =
  /(?:s[oó]|somente|apenas|only) (?:os )?(?:n[uú]meros|d[ií]gitos|digits|numbers)|(?:digits|numbers) only|sem (?:pont|tra[cç]|m[aá]scara|formata)|\d\d d[ií]git/i;
const ASKS_FOR_PUNCTUATION = /\\\.|\[\.\]|[0x]{3}\.[0x]{3}|com (?:pont|m[aá]scara)/i;
const DAY_FIRST = /dd([/-])mm\1[ay]{4}|\\d\{2\}\\?([/-])\\d\{2\}\\?\2\\d\{4\}/i;
const FORMATTERS: Partial<Record<Datum['type'], (value: string) => string>> = {
  CPF: (value) => cpf.format(value),
  CNPJ: (value) => cnpj.format(value),
};

function spellFor(schema: JsonObject, { type, value, written }: Datum): string {
  const { pattern, description, maxLength } = schema;
  // A pattern is enforced, so it outranks any example in the description.
  const asked = String([pattern, description].find((each) => typeof each === 'string') ?? '');
  if (type === 'PASSWORD' || value.includes('@')) return value;
  if (type === 'BIRTH_DATE') {
    const [, mark = '', other = mark] = DAY_FIRST.exec(asked) ?? [];
    return other ? DateTime.fromISO(value).toFormat(`dd${other}MM${other}yyyy`) : value;
  }
  // Dictated in a voice note, it has no digits as written.
  const typed = /\d/.test(written) ? written : value;
  const isTooLong = typeof maxLength === 'number' && typed.length > maxLength;
  const isBare = isNumeric(schema) || isTooLong || ASKS_FOR_DIGITS.test(asked);
  if (!isBare && ASKS_FOR_PUNCTUATION.test(asked)) return FORMATTERS[type]?.(value) ?? typed;
  if (!isBare && (typeof pattern !== 'string' || /-\\d|\\\(|\\s/.test(pattern))) return typed;
  if (type === 'PHONE' && /\\\+|\b55|E\.164/.test(asked)) {
    return /\\\+|E\.164/.test(asked) ? value : value.replace('+', '');
  }
  return type === 'PIX_KEY' ? typed : typed.replace(/[^\p{L}\d]/gu, '');
}

function isNumeric({ type }: JsonObject): boolean {
  const types = [type].flat();
  return !types.includes('string') && (types.includes('integer') || types.includes('number'));
}

function restoreText(text: string, schema: JsonObject, tokens: Tokens): string | number {
  let whole: Datum | undefined;
  const rest = tokens.replace(text, (datum) => ((whole = datum), ''));
  const isOneToken = whole && rest.trim() === '' && tokens.replace(text, () => '.').trim() === '.';
  if (!whole || !isOneToken) return tokens.replace(text, ({ written }) => written);
  const spelled = spellFor(schema, whole);
  return isNumeric(schema) && /^\d{1,15}$/.test(spelled) ? Number(spelled) : spelled;
}

/** Throws an UnknownToken. */
export function restoreArguments(value: unknown, schema: unknown, tokens: Tokens): unknown {
  const own = isJsonObject(schema) ? schema : {};
  if (typeof value === 'string') return restoreText(value, own, tokens);
  if (Array.isArray(value)) return value.map((item) => restoreArguments(item, own.items, tokens));
  if (!isJsonObject(value)) return value;
  const properties = isJsonObject(own.properties) ? own.properties : {};
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      Object.hasOwn(properties, key) ? key : tokens.replace(key, ({ written }) => written),
      restoreArguments(inner, properties[key], tokens),
    ]),
  );
}
