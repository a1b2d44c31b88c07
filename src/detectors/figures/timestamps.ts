import { DateTime } from 'luxon';
import { date, time, type Value } from './figure.js';

const DAY = String.raw`(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)`;
const CLOCK = String.raw`(?<hour>\d\d):(?<minute>\d\d)(?::\d\d(?:\.\d{1,9})?)?`;
const OFFSET = String.raw`(?<offset>Z|(?<=T[\d:.]{5,18}|:\d\d:[\d.]{2,12})[+-]\d\d(?::?\d\d)?)`;
const TIMESTAMP = new RegExp(String.raw`(?<!\d)${DAY}[T ]${CLOCK}${OFFSET}?`, 'g');

/** A date, and then its time. */
export function dateAndTimeOf({ day, month, year, hour, minute, isValid }: DateTime): Value[] {
  return isValid ? [date(day, month, year), time(hour, minute)] : [];
}

/**
 * Takes ISO timestamps out of a text, so that their seconds and offsets are not read as times.
 * One with an offset counts as written, and as the clocks of `timeZone` show it.
 */
export function takeTimestamps(text: string, timeZone: string): { values: Value[]; rest: string } {
  const values: Value[] = [];
  for (const { 0: timestamp, groups = {} } of text.matchAll(TIMESTAMP)) {
    const { day, month, year, hour, minute, offset } = groups;
    values.push(date(Number(day), Number(month), Number(year)), time(Number(hour), Number(minute)));
    if (offset) {
      const local = DateTime.fromISO(timestamp.replace(' ', 'T'), { zone: timeZone });
      values.push(...dateAndTimeOf(local));
    }
  }
  return { values, rest: values.length > 0 ? text.replace(TIMESTAMP, ';') : text };
}

/** Unix time in seconds or milliseconds, between 2017 and 2065. */
export function readUnixTime(number: number, timeZone: string): Value[] {
  const seconds = [number, number / 1000].find((value) => value >= 1.5e9 && value < 3e9);
  return seconds ? dateAndTimeOf(DateTime.fromSeconds(seconds, { zone: timeZone })) : [];
}
