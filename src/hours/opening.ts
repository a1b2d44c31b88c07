/** Whether a business is open. With no hours it always is. */
import { DateTime } from 'luxon';
import { localDay } from '../platform/time/local-time.js';
import { WEEKDAYS } from '../platform/time/week.js';
import { addDays, closureOn } from './closed-days.js';
import type { OpeningHours, OpenPeriod } from './hours.js';

/** Past the longest run of closed days that one entry can hold. */
const DAYS_SEARCHED = 400;

/** An agent's settings have both. */
export interface Schedule {
  hours: OpeningHours | null;
  timeZone: string;
}

/** A period belongs to the day on which it begins, so the eve of a holiday runs to its end. */
function periodsBeginningOn(hours: OpeningHours, day: string): OpenPeriod[] {
  const weekday = WEEKDAYS.at(new Date(day).getUTCDay() - 1);
  const periods = hours.weekly.filter(({ days }) => days.some((each) => each === weekday));
  return periods.length === 0 || closureOn(hours, day) ? [] : periods;
}

function timeOn(day: string, time: string, zone: string): number {
  return DateTime.fromISO(`${day}T${time}`, { zone }).toMillis();
}

function closesAt({ from, to }: OpenPeriod, day: string, zone: string): number {
  return timeOn(to < from ? addDays(day, 1) : day, to, zone);
}

/** A holiday, a closed day of its own, or a day of the week on which it is never open. */
export function isClosedDay({ hours }: Pick<Schedule, 'hours'>, day: string): boolean {
  if (!hours) return false;
  if (closureOn(hours, day)) return true;
  const runsPastMidnight = ({ from, to }: OpenPeriod): boolean => to < from && to !== '00:00';
  return (
    periodsBeginningOn(hours, day).length === 0 &&
    !periodsBeginningOn(hours, addDays(day, -1)).some(runsPastMidnight)
  );
}

/** The first open moment from `at` on: `at` itself while open. Null if none comes within a year. */
export function nextOpening({ hours, timeZone }: Schedule, at: Date): Date | null {
  if (!hours) return at;
  const today = localDay(at, timeZone);
  for (let offset = -1; offset < DAYS_SEARCHED; offset++) {
    const day = addDays(today, offset);
    const starts = periodsBeginningOn(hours, day)
      .filter((period) => closesAt(period, day, timeZone) > at.getTime())
      .map(({ from }) => timeOn(day, from, timeZone));
    if (starts.length > 0) return new Date(Math.max(Math.min(...starts), at.getTime()));
  }
  return null;
}

/** When the business opens again. Null while it is open, and when no opening is in sight. */
export function closedUntil(schedule: Schedule, at: Date): Date | null {
  const opening = nextOpening(schedule, at);
  return opening && opening > at ? opening : null;
}

export function isOpen(schedule: Schedule, at: Date): boolean {
  return nextOpening(schedule, at)?.getTime() === at.getTime();
}

/** For how long the business is open between two moments. */
export function openMsBetween({ hours, timeZone }: Schedule, since: Date, until: Date): number {
  if (!hours) return Math.max(0, until.getTime() - since.getTime());
  const lastDay = localDay(until, timeZone);
  let total = 0;
  // Periods may overlap, and no moment counts twice.
  let countedUpTo = since.getTime();
  for (let day = addDays(localDay(since, timeZone), -1); day <= lastDay; day = addDays(day, 1)) {
    const periods = periodsBeginningOn(hours, day).toSorted((a, b) => a.from.localeCompare(b.from));
    for (const period of periods) {
      const start = Math.max(timeOn(day, period.from, timeZone), countedUpTo);
      const end = Math.min(closesAt(period, day, timeZone), until.getTime());
      if (end <= start) continue;
      total += end - start;
      countedUpTo = end;
    }
  }
  return total;
}
