import { DateTime } from 'luxon';
import { invalid } from '../errors.js';

const MAX_DAYS = 366;

/** Whole calendar days in a zone, ending with today. */
export interface Period {
  since: Date;
  days: { date: string; start: Date }[];
}

export function lastDays(count: number, timeZone: string): Period {
  if (count < 1 || count > MAX_DAYS)
    throw invalid(['days'], 'DAYS_OUT_OF_RANGE', { max: MAX_DAYS });
  const first = DateTime.now()
    .setZone(timeZone)
    .minus({ days: count - 1 });
  const days = Array.from({ length: count }, (_, index) => {
    const day = first.plus({ days: index }).startOf('day');
    return { date: day.toFormat('yyyy-MM-dd'), start: day.toJSDate() };
  });
  return { since: first.startOf('day').toJSDate(), days };
}

/** SQL for the index, within the period's days, of a row's `created_at`. */
export function dayIndexSql({ days }: Period): string {
  const starts = days.map(({ start }) => `'${start.toISOString()}'`).join(', ');
  return `width_bucket(created_at, array[${starts}]::timestamptz[]) - 1`;
}
