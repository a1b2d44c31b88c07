/** When the satisfaction question may leave. */
import { DateTime } from 'luxon';
import { nextDaytime } from '../../platform/time/daytime.js';
import { DAY_MS, HOUR_MS } from '../../platform/time/durations.js';
import type { Conversation } from '../conversation.js';

/** Covers a day of silence and a night. Past it, as after an outage, the visit is old news. */
export const ASKED_WITHIN_MS = 2 * DAY_MS;

type State = Pick<Conversation, 'status' | 'channelId' | 'windowEndsAt'>;

/** An hour before `end`. If that is at night, the last hour of the day before it. */
function lastChanceBefore(end: Date, zone: string): Date {
  let at = DateTime.fromJSDate(end, { zone }).minus(HOUR_MS);
  while (nextDaytime(at.toJSDate(), zone) > at.toJSDate()) {
    at = at.minus(1).startOf('hour');
  }
  return at.toJSDate();
}

/** `now` or earlier when it is due. Null when the channel's window closes first. */
export function askingTime(
  { status, channelId, windowEndsAt }: State,
  { lastMessageAt, now, timeZone }: { lastMessageAt: Date; now: Date; timeZone: string },
): Date | null {
  const silenceEnds = Math.min(
    lastMessageAt.getTime() + DAY_MS,
    windowEndsAt ? lastChanceBefore(windowEndsAt, timeZone).getTime() : Infinity,
  );
  const due = status === 'RESOLVED' ? now : new Date(Math.max(silenceEnds, now.getTime()));
  // Only a phone rings at night.
  const at = channelId === null ? due : nextDaytime(due, timeZone);
  return windowEndsAt !== null && windowEndsAt <= at ? null : at;
}
