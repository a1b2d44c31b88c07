import { DateTime } from 'luxon';

/** The statistics count calendar days in the workspace's zone, and the list must agree with them. */
export function startOfPeriod(days: number, timeZone: string): string {
  const first = DateTime.now()
    .setZone(timeZone)
    .minus({ days: days - 1 });
  return first.startOf('day').toJSDate().toISOString();
}
