/** Readers for the values in Feegow's replies. */
import { DateTime } from 'luxon';
import { z } from 'zod';
import { isJsonObject } from '../../platform/text/json.js';
import { cutToCharacters } from '../../platform/text/text.js';

const MAX_TEXT_CHARACTERS = 300;

export const integer = z.union([z.int(), z.string().regex(/^\d+$/).transform(Number)]);

/** Feegow writes "nothing" as null, as an empty text, or by leaving the field out. */
export function maybe<Value>(reader: z.ZodType<Value>): z.ZodType<Value | undefined> {
  return reader.optional().catch(undefined);
}

export const text = maybe(
  z
    .union([z.string(), z.number()])
    .transform((value) => cutToCharacters(String(value).trim(), MAX_TEXT_CHARACTERS) || undefined),
);

/** Lists of phones and e-mails are padded with nulls. */
export const texts = z
  .array(text)
  .transform((values) => values.filter((value) => value !== undefined))
  .catch([]);

/** Reads as YYYY-MM-DD, from either of Feegow's orders. */
export const date = z
  .string()
  .transform((value) => {
    const format = /^\d{4}/.test(value) ? 'yyyy-MM-dd' : 'dd-MM-yyyy';
    return DateTime.fromFormat(value.slice(0, 10), format, { zone: 'utc' }).toISODate();
  })
  .pipe(z.string());

/** Reads as HH:mm. */
export const time = z
  .string()
  .regex(/^\d\d:\d\d/)
  .transform((value) => value.slice(0, 5));

export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z.preprocess((value) => value ?? [], z.array(item));
}

/** An object keyed by id or date. Empty, or keyed from 0 upwards, it comes as an array. */
export function entries<Key, Value>(
  key: z.ZodType<Key>,
  value: z.ZodType<Value>,
): z.ZodType<[Key, Value][]> {
  return z.preprocess(
    (map) => (typeof map === 'object' || map === undefined ? Object.entries(map ?? {}) : map),
    z.array(z.tuple([key, value])),
  );
}

export type RowSpec = Record<string, [wireName: string, reader: z.ZodType]>;
export type Row<Spec extends RowSpec> = { [Name in keyof Spec]: z.output<Spec[Name][1]> };

/** Reads the listed fields under Crivo's names. Whatever is not listed goes no further. */
export function row<Spec extends RowSpec>(spec: Spec): z.ZodType<Row<Spec>> {
  const fields = Object.entries(spec);
  const shape = Object.fromEntries(fields.map(([name, [, reader]]) => [name, reader]));
  const rename = (value: unknown): unknown =>
    isJsonObject(value)
      ? Object.fromEntries(fields.map(([name, [wireName]]) => [name, value[wireName]]))
      : value;
  return z.preprocess(rename, z.object(shape)) as z.ZodType<Row<Spec>>;
}

/** One object, which may come inside an array. Undefined when there is none. */
export function single<Item>(item: z.ZodType<Item>): z.ZodType<Item | undefined> {
  return z.preprocess((value) => [value].flat()[0] ?? undefined, item.optional());
}

export function joined(parts: (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(', ') || undefined;
}
