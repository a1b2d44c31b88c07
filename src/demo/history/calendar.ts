/** When the shop is open, and when its contacts write. */
import { DateTime } from 'luxon';
import { isClosedDay, isOpen, nextOpening, type Schedule } from '../../hours/opening.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../platform/time/durations.js';
import { SHOP_HOURS, SHOP_TIME_ZONE } from '../shop/agents.js';
import type { Chance } from './chance.js';

/** Today is the last of them. */
export const DAYS = 30;
/** The time that the story and the scenes are given. */
const PRESENT_MS = 30 * MINUTE_MS;

const SCHEDULE: Schedule = { hours: SHOP_HOURS, timeZone: SHOP_TIME_ZONE };

/** By the month's end. Each visit adds to the time that the demo takes to start. */
const USUAL_VISITS = { weekday: 6, saturday: 4, closedDay: 2 };
/** The shop grows from this share of those, which keeps the newest weeks the fullest. */
const SHARE_AT_THE_START = 0.4;
/** Every day, someone resolves the conversations that ended with no goodbye. */
const TIDYING_HOURS = [9.5, 17.5];
/** From midnight. Most write at lunch, and on the way home. */
const SHARE_BY_HOUR = [0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 7, 6, 3, 2, 3, 4, 5, 6, 4, 2, 1, 1];

export interface Month {
  /** The first day's midnight. */
  start: number;
  /** Where the history ends and the story begins. */
  end: number;
}

/**
 * The story and the scenes show handoffs to a team that is there, so they take the last half hour
 * in which the shop was open.
 */
export function monthUntil(now: number): Month {
  const isOpenAt = (time: number): boolean => isOpen(SCHEDULE, new Date(time));
  let end = now - PRESENT_MS;
  while (!isOpenAt(end) || !isOpenAt(end + PRESENT_MS)) end -= PRESENT_MS;

  const today = DateTime.fromMillis(now, { zone: SHOP_TIME_ZONE }).startOf('day');
  return { start: today.minus({ days: DAYS - 1 }).toMillis(), end };
}

/** When the team, which works only while the shop is open, does what takes it `delay` to get to. */
export function teamTime(from: number, delay: number): number {
  const opening = (time: number): number =>
    nextOpening(SCHEDULE, new Date(time))?.getTime() ?? time;
  return opening(opening(from) + delay);
}

export function nextTidying(after: number): number {
  const midnight = DateTime.fromMillis(after, { zone: SHOP_TIME_ZONE }).startOf('day').toMillis();
  const times = TIDYING_HOURS.map((hour) => midnight + hour * HOUR_MS);
  return Math.min(...times.map((time) => (time > after ? time : time + DAY_MS)));
}

function usualVisitsOn(day: DateTime): number {
  if (isClosedDay(SCHEDULE, day.toFormat('yyyy-MM-dd'))) return USUAL_VISITS.closedDay;
  return day.weekday === 6 ? USUAL_VISITS.saturday : USUAL_VISITS.weekday;
}

/** The times at which visits begin, in order. */
export function arrivals({ start, end }: Month, chance: Chance): number[] {
  const hours = chance.deal(SHARE_BY_HOUR.map((share, hour) => [hour, share] as const));
  const times: number[] = [];
  for (let midnight = start; midnight < end; midnight += DAY_MS) {
    const usual = usualVisitsOn(DateTime.fromMillis(midnight, { zone: SHOP_TIME_ZONE }));
    const growth =
      SHARE_AT_THE_START + ((1 - SHARE_AT_THE_START) * (midnight - start)) / (end - start);
    for (let left = Math.round(usual * growth * chance.between(0.75, 1.25)); left > 0; left--) {
      times.push(midnight + Math.round((hours.next().value + chance.between(0, 1)) * HOUR_MS));
    }
  }
  return times.sort((one, other) => one - other);
}
