import type { DateTime } from 'luxon';
import type { CalendarEvent } from '../../integrations/google/events.js';
import { cutToCharacters } from '../../platform/text/text.js';
import { formatLocal, weekdayOf } from '../dialect.js';

const MAX_FIELD_CHARACTERS = 120;

/** The Portuguese names of the inputs that give a range of days. */
export const USUAL_RANGE_NAMES = {
  date: ['data', 'dia', 'data_inicio', 'data_inicial'],
  endDate: ['data_fim', 'data_final'],
};

export const ENDS_BEFORE_START = 'endDate must not be before date.';

export function describeDays(starts: DateTime[]): object[] {
  const days = new Map<string | null, { weekday: string; times: string[] }>();
  for (const start of starts) {
    const day = days.get(start.toISODate()) ?? { weekday: weekdayOf(start), times: [] };
    day.times.push(start.toFormat('HH:mm'));
    days.set(start.toISODate(), day);
  }
  return [...days].map(([date, day]) => ({ date, ...day }));
}

/** Without its description, where the team may keep notes of its own. */
export function describeEvent(event: CalendarEvent): object {
  const { start, end, title, location } = event;
  // An all-day event ends at the midnight after its last day.
  const times = event.isAllDay
    ? { start: start.toISODate(), end: end.minus({ days: 1 }).toISODate(), allDay: true }
    : { start: formatLocal(start), end: formatLocal(end) };
  return {
    title: title && cutToCharacters(title, MAX_FIELD_CHARACTERS),
    weekday: weekdayOf(start),
    ...times,
    location: location && cutToCharacters(location, MAX_FIELD_CHARACTERS),
    tentative: event.isTentative || null,
  };
}
