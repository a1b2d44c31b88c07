import { DateTime } from 'luxon';
import { inZone, weekdayOf } from '../dialect.js';
import { refusal } from './results.js';

/** Local, as YYYY-MM-DD and HH:mm, so that text order is time order. */
export interface DayAndTime {
  date: string;
  time: string;
}

export interface Days {
  from: string;
  to: string;
}

export function dayAndTimeOf(moment: DateTime): DayAndTime {
  return { date: moment.toFormat('yyyy-MM-dd'), time: moment.toFormat('HH:mm') };
}

export function showTime({ date, time }: DayAndTime): object {
  const day = DateTime.fromISO(date, { zone: 'utc' });
  return { date, weekday: day.isValid ? weekdayOf(day) : null, time };
}

export function byTime(first: DayAndTime, second: DayAndTime): number {
  return first.date.localeCompare(second.date) || first.time.localeCompare(second.time);
}

export function isAhead(moment: DayAndTime, now: DateTime): boolean {
  return byTime(moment, dayAndTimeOf(now)) > 0;
}

export function requireAhead(dateTime: string, now: DateTime): DayAndTime {
  const moment = dayAndTimeOf(inZone(dateTime, now.zone.name));
  if (!isAhead(moment, now)) throw refusal('That time has passed. Ask for a later one.');
  return moment;
}

function daysAfter(date: string, days: number): string {
  return dayAndTimeOf(DateTime.fromISO(date, { zone: 'utc' }).plus({ days })).date;
}

/** Both ends count. The spans are the days from the first to the last. */
export function daysToSearch(
  from: string,
  to: string | undefined,
  span: { usual: number; most: number },
): Days {
  if (to === undefined) return { from, to: daysAfter(from, span.usual) };
  if (to < from) throw refusal(`to must not be before ${from}, where the search starts.`);
  if (to > daysAfter(from, span.most)) {
    throw refusal(`to must be at most ${span.most} days after from. Search a shorter period.`);
  }
  return { from, to };
}

export function isWithin(date: string, { from, to }: Days): boolean {
  return from <= date && date <= to;
}
