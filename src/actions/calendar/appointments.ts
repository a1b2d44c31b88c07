/** An integration's appointments, for code that has no model or trigger. Each may throw a VendorError. */
import type { CalendarEvent, TimeSpan } from '../../integrations/google/events.js';
import { VendorError } from '../../integrations/vendor.js';
import type { Fault } from '../../platform/reasons/reasons.js';
import { Calendars, inOrder, type CalendarSource } from './calendars.js';
import { isConfirmed } from './confirmation.js';
import { personNameIn } from './names.js';

export interface Appointment extends TimeSpan {
  /** What CANCEL, RESCHEDULE and CONFIRM take as `eventId`. */
  id: string;
  calendarId: string;
  title: string | null;
  professional: string | null;
  /** Null unless the event plainly names a person. */
  name: string | null;
  /** Such as "+5511987654321". Each one, once a channel vouches for it, can change the event. */
  phones: string[];
  isConfirmed: boolean;
  isCancelled: false;
}

/** Google keeps nothing else of a deleted event. */
export interface CancelledAppointment {
  id: string;
  isCancelled: true;
}

async function toAppointment(calendars: Calendars, event: CalendarEvent): Promise<Appointment> {
  const { id, calendarId, title, start, end } = event;
  const professional = calendars.professionalOf(event);
  return {
    id,
    calendarId,
    title,
    professional,
    start,
    end,
    name: personNameIn(event, professional),
    phones: await calendars.phonesOf(event),
    isConfirmed: isConfirmed(event),
    isCancelled: false,
  };
}

/** A calendar that could not be read. */
export interface Unread {
  professional: string | null;
  fault: Fault;
}

/** The timed events that start in the period, earliest first. It throws only when no calendar is read. */
export async function listAppointments(
  source: CalendarSource,
  period: TimeSpan,
): Promise<{ appointments: Appointment[]; unread: Unread[] }> {
  const calendars = new Calendars(source);
  const unread: Unread[] = [];
  const found = await Promise.all(
    calendars.all.map(({ calendarId, professional }) =>
      calendars.events(period, [calendarId]).catch((error: unknown) => {
        if (!(error instanceof VendorError) || unread.length + 1 === calendars.all.length)
          throw error;
        unread.push({ professional, fault: error.report });
        return [];
      }),
    ),
  );
  const appointments: Appointment[] = [];
  for (const event of inOrder(found.flat())) {
    if (event.isAllDay || event.start < period.start) continue;
    appointments.push(await toAppointment(calendars, event));
  }
  return { appointments, unread };
}

async function findTimed(calendars: Calendars, id: string): Promise<CalendarEvent | null> {
  const event = await calendars.find(id);
  if (event !== null) return event === 'cancelled' || event.isAllDay ? null : event;
  // A calendar that is no longer shared knows no id either, and that must not pass for a deletion.
  await Promise.all(
    calendars.all.map(({ calendarId }) => calendars.client(calendarId).isWritable()),
  );
  return null;
}

export async function readAppointment(
  source: CalendarSource,
  id: string,
): Promise<Appointment | CancelledAppointment> {
  const calendars = new Calendars(source);
  const event = await findTimed(calendars, id);
  return event ? toAppointment(calendars, event) : { id, isCancelled: true };
}
