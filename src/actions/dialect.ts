/** How every action speaks with the model: ISO dates, local times and compact results. */
import { DateTime } from 'luxon';
import { z } from 'zod';
import { succeeded, type ActionResult } from './action.js';

/** A result as JSON, without the fields that hold nothing. An empty list stays: it says "none". */
export function reported(value: object): ActionResult {
  const withoutBlanks = (_key: string, inner: unknown): unknown =>
    inner === null || inner === '' ? undefined : inner;
  return succeeded(JSON.stringify(value, withoutBlanks));
}

function readAs(
  description: string,
  read: (text: string) => string | null,
): z.ZodType<string, string> {
  return z
    .string()
    .describe(description)
    .transform((text, context) => {
      const value = read(text.trim());
      if (value === null) context.addIssue({ code: 'custom', message: `Must be ${description}` });
      return value ?? z.NEVER;
    });
}

/** Reads as YYYY-MM-DD. Models also copy a date as the contact wrote it, with the day first. */
export const isoDate = readAs('a date as YYYY-MM-DD.', (text) => {
  const isIso = /^\d{4}-\d\d-\d\d(T|$)/.test(text);
  const date = isIso
    ? DateTime.fromISO(text, { setZone: true })
    : DateTime.fromFormat(text.replace(/[.-]/g, '/'), 'd/M/yyyy');
  return date.toISODate();
});

/** Reads as HH:mm, also from "9h" or "14h30". */
export const clockTime = readAs('a local time as HH:mm.', (text) => {
  const [, hour, minute = '00'] =
    /^([01]?\d|2[0-3])(?:h|[:h]([0-5]\d)(?::\d\d)?)$/i.exec(text) ?? [];
  return hour === undefined ? null : `${hour.padStart(2, '0')}:${minute}`;
});

/** Still text, since only the agent's zone can make it an instant: see `inZone`. */
export const isoDateTime = readAs('a local date and time as YYYY-MM-DDTHH:mm.', (text) => {
  const iso = text.replace(' ', 'T');
  return /^\d{4}-\d\d-\d\dT\d/.test(iso) && DateTime.fromISO(iso).isValid ? iso : null;
});

/** A time without an offset is in the given zone. One with an offset is converted to it. */
export function inZone(iso: string, timeZone: string): DateTime {
  return DateTime.fromISO(iso, { zone: timeZone });
}

/** Such as "2027-03-09T14:00". */
export function formatLocal(time: DateTime): string {
  return time.toFormat("yyyy-MM-dd'T'HH:mm");
}

/** Models often get a date's weekday wrong, so results spell it out. */
export function weekdayOf(time: DateTime): string {
  return time.setLocale('pt-BR').toFormat('cccc');
}
