import { DateTime } from 'luxon';
import { z } from 'zod';
import { addDays } from '../hours/closed-days.js';
import { invalid, limitExceeded } from '../platform/errors.js';
import { DAY_MS, MINUTE_MS } from '../platform/time/durations.js';
import { currentDay } from '../platform/time/local-time.js';
import { messageFor, parseInput } from '../platform/validation.js';
import type { ReportFilter } from './report.inputs.js';

const DEFAULT_DAYS = 30;
const MAX_DAYS = 366;
const QUARTER_HOUR_MS = 15 * MINUTE_MS;

/** Whole days in a zone. */
export interface ReportPeriod {
  from: string;
  to: string;
  timeZone: string;
  days: { date: string; start: Date }[];
  since: Date;
  /** The first moment after it. */
  until: Date;
}

const day = z.iso
  .date(messageFor('REPORT_DAY_INVALID'))
  .refine((date) => date >= '2000' && date < '3000', messageFor('REPORT_DAY_INVALID'))
  .nullish();

function periodEnding(to: string, count: number, timeZone: string): ReportPeriod {
  const startOf = (date: string): Date => DateTime.fromISO(date, { zone: timeZone }).toJSDate();
  const from = addDays(to, 1 - count);
  const dates = Array.from({ length: count }, (_, index) => addDays(from, index));
  const days = dates.map((date) => ({ date, start: startOf(date) }));
  return { from, to, timeZone, days, since: startOf(from), until: startOf(addDays(to, 1)) };
}

export function periodOf(filter: ReportFilter, timeZone: string): ReportPeriod {
  const from = parseInput(day, filter.from, ['filter', 'from']);
  const to = parseInput(day, filter.to, ['filter', 'to']) ?? currentDay(timeZone);
  if (from == null) {
    const count = filter.days ?? DEFAULT_DAYS;
    if (count >= 1 && count <= MAX_DAYS) return periodEnding(to, count, timeZone);
    throw invalid(['filter', 'days'], 'DAYS_OUT_OF_RANGE', { max: MAX_DAYS });
  }
  if (filter.days != null) throw invalid(['filter', 'days'], 'REPORT_FROM_AND_DAYS');
  const count = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
  if (count < 1) throw invalid(['filter', 'to'], 'REPORT_PERIOD_REVERSED');
  if (count > MAX_DAYS) {
    throw limitExceeded(['filter', 'from'], 'REPORT_PERIOD_TOO_LONG', { max: MAX_DAYS });
  }
  return periodEnding(to, count, timeZone);
}

/** As many days, ending on the eve of the first. */
export function periodBefore({ from, days, timeZone }: ReportPeriod): ReportPeriod {
  return periodEnding(addDays(from, -1), days.length, timeZone);
}

function bucketSql(column: string, starts: Date[]): string {
  const list = starts.map((start) => `'${start.toISOString()}'`).join(', ');
  return `width_bucket(${column}, array[${list}]::timestamptz[])`;
}

/** SQL for the number of a time's day within the period, from 1. */
export function daySql(column: string, { days }: ReportPeriod): string {
  const starts = days.map(({ start }) => start);
  return bucketSql(column, starts);
}

/** SQL for a time as the zone's clocks showed it. PostgreSQL does not know every name that Node does. */
export function localTimeSql(
  column: string,
  { days, since, until, timeZone }: ReportPeriod,
): string {
  const offsetAt = (ms: number): number => DateTime.fromMillis(ms, { zone: timeZone }).offset;
  const changes: Date[] = [];
  const offsets = [offsetAt(since.getTime())];
  for (const [index, { start }] of days.entries()) {
    const end = (days[index + 1]?.start ?? until).getTime();
    if (offsetAt(end) === offsets.at(-1)) continue;
    let at = start.getTime();
    while (offsetAt(at) === offsets.at(-1)) at += QUARTER_HOUR_MS;
    changes.push(new Date(at));
    offsets.push(offsetAt(at));
  }
  const minutes = `(array[${offsets.join(', ')}])[${bucketSql(column, changes)} + 1]`;
  return `(${column} at time zone interval '0' + ${minutes} * interval '1 minute')`;
}
