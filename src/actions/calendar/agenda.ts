import { DateTime } from 'luxon';
import { z } from 'zod';
import { CalendarClient } from '../../integrations/google/client.js';
import type { TimeSpan } from '../../integrations/google/events.js';
import { agendaFields, type GoogleIntegration } from '../../integrations/google/settings.js';
import type { ActionServices } from '../action.js';
import type { BuiltInCall } from '../built-in.js';
import { inZone } from '../dialect.js';
import { Reservations } from './reservations.js';
import { freeStarts, isInWorkingHours, type Timetable } from './slots.js';

/** How far other times are looked for, when the wanted ones are not free. */
export const SEARCH_DAYS = 14;

/** Each field overrides the integration's. */
export const agendaConfig = z.strictObject(agendaFields).partial();

type AgendaCall = BuiltInCall<z.infer<typeof agendaConfig>, unknown, GoogleIntegration>;

/** The same for all of a workspace's integrations and triggers that name one calendar. */
async function identityOf(
  calendar: CalendarClient,
  calendarId: string,
  { id, credentials }: GoogleIntegration,
): Promise<string> {
  if (calendarId !== 'primary') return calendarId.toLowerCase();
  const subject = 'subject' in credentials ? credentials.subject : undefined;
  return (subject ?? (await calendar.address()))?.toLowerCase() ?? `primary of ${id}`;
}

/** A calendar as one trigger sees it: with its working hours, and in its agent's time zone. */
export class Agenda {
  readonly calendar: CalendarClient;
  /** Google may have to say which calendar this is, so that waits until it is needed. */
  readonly reservations: () => Promise<Reservations>;
  readonly timetable: Timetable;
  readonly now: DateTime;
  readonly timeZone: string;

  constructor({ config, integration, conversation }: AgendaCall, services: ActionServices) {
    const { db, http, googleTokens } = services;
    const { workspaceId, timeZone } = conversation;
    const { calendarId, workingHours, durationMinutes } = { ...integration.config, ...config };
    this.calendar = new CalendarClient(http, googleTokens, { integration, calendarId, timeZone });
    let identity: string | undefined;
    this.reservations = async (): Promise<Reservations> => {
      identity ??= await identityOf(this.calendar, calendarId, integration);
      return new Reservations(db, workspaceId, identity);
    };
    this.timetable = { workingHours, durationMinutes };
    this.now = DateTime.now().setZone(timeZone);
    this.timeZone = timeZone;
  }

  slotAt(dateTime: string): TimeSpan {
    const start = inZone(dateTime, this.timeZone).startOf('minute');
    return { start, end: start.plus({ minutes: this.timetable.durationMinutes }) };
  }

  /** Why the slot cannot be booked however empty the calendar is, or null. */
  objectionTo(slot: TimeSpan): string | null {
    if (slot.start <= this.now) return 'That time has passed.';
    if (isInWorkingHours(slot, this.timetable.workingHours)) return null;
    return `A booking of ${this.timetable.durationMinutes} minutes at that time is outside the working hours.`;
  }

  /** The calendar's events, and the bookings that are under way. */
  async busyDuring(span: TimeSpan): Promise<TimeSpan[]> {
    const inCalendar = await this.calendar.busyDuring(span);
    const reservations = await this.reservations();
    return [...inCalendar, ...(await reservations.current(this.timeZone))];
  }

  freeStarts(days: TimeSpan, busy: TimeSpan[]): DateTime[] {
    return freeStarts(days, busy, this.timetable).filter((start) => start > this.now);
  }
}
