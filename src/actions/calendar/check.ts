import { DateTime } from 'luxon';
import { z } from 'zod';
import type { TimeSpan } from '../../integrations/google/events.js';
import { googleCalendarIntegration } from '../../integrations/google/kind.js';
import { failed } from '../action.js';
import { defineBuiltIn } from '../built-in.js';
import { formatLocal, inZone, isoDate, isoDateTime, reported } from '../dialect.js';
import { Agenda, agendaConfig, SEARCH_DAYS } from './agenda.js';
import { explainOwn, ownBookingIn } from './own-booking.js';
import { daysAfter, overlap } from './slots.js';
import { describeDays, ENDS_BEFORE_START, USUAL_RANGE_NAMES } from './wording.js';

const DEFAULT_DAYS = 7;
/** With the days that are searched after them, fewer than the 30 that Google surely answers for. */
const MAX_DAYS = 14;
/** More than one day can hold, so the first day is always whole. */
const MAX_TIMES = 300;
const NEXT_FREE_TIMES = 5;

async function describeRequested(
  slot: TimeSpan,
  busy: TimeSpan[],
  agenda: Agenda,
  contactId: string | null,
): Promise<object> {
  let reason = agenda.objectionTo(slot);
  if (reason === null && busy.some((span) => overlap(span, slot))) {
    const own = await ownBookingIn(agenda, contactId, slot);
    reason = own ? explainOwn(own) : 'That time is taken.';
  }
  return { start: formatLocal(slot.start), isFree: reason === null, reason };
}

export const checkSlots = defineBuiltIn({
  type: 'GOOGLE_CALENDAR',
  subtype: 'CHECK',
  label: 'Consultar horários livres',
  description:
    'Mostra os horários livres da agenda. Use quando o contato quiser agendar ou perguntar por um dia ou horário, antes de oferecer qualquer horário.',
  effect: 'READ',
  integration: googleCalendarIntegration,
  config: agendaConfig,
  input: z.object({
    date: isoDate.optional().describe('The day, as YYYY-MM-DD. Left out, the next seven days.'),
    endDate: isoDate.optional().describe('The last day of a range, as YYYY-MM-DD.'),
    dateTime: isoDateTime
      .optional()
      .describe('In place of date, one local time to check, as YYYY-MM-DDTHH:mm.'),
  }),
  usualNames: USUAL_RANGE_NAMES,

  async run(call, services) {
    const { date, endDate, dateTime } = call.input;
    const agenda = new Agenda(call, services);
    const dayOf = (iso?: string): DateTime | undefined =>
      iso === undefined ? undefined : inZone(iso, call.conversation.timeZone).startOf('day');

    const today = agenda.now.startOf('day');
    const named = dayOf(dateTime ?? date);
    const lastDay = dayOf(endDate) ?? named ?? daysAfter(today, DEFAULT_DAYS - 1);
    if (named && lastDay < named) return failed(ENDS_BEFORE_START);
    if (lastDay < today) return failed(`That day has passed. Today is ${today.toISODate()}.`);

    const start = DateTime.max(named ?? today, today);
    const searched = { start, end: daysAfter(start, MAX_DAYS + SEARCH_DAYS) };
    const busy = await agenda.busyDuring(searched);
    const free = agenda.freeStarts(searched, busy);

    const wantedEnd = daysAfter(lastDay, 1);
    const firstDayOverLimit = free[MAX_TIMES]?.startOf('day') ?? wantedEnd;
    const shownEnd = DateTime.min(wantedEnd, daysAfter(start, MAX_DAYS), firstDayOverLimit);
    const shown = free.filter((time) => time < shownEnd);

    const contactId = call.surroundings.contact.id;
    return reported({
      requested:
        dateTime && (await describeRequested(agenda.slotAt(dateTime), busy, agenda, contactId)),
      durationMinutes: agenda.timetable.durationMinutes,
      free: describeDays(shown),
      nextFree: shown.length === 0 ? describeDays(free.slice(0, NEXT_FREE_TIMES)) : null,
      notShownFrom: shownEnd < wantedEnd ? shownEnd.toISODate() : null,
    });
  },
});
