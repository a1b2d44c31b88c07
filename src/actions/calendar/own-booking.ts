/** A contact who hears that someone else has their time books another, and ends up with two. */
import type { DateTime } from 'luxon';
import type { CalendarEvent, TimeSpan } from '../../integrations/google/events.js';
import { formatLocal } from '../dialect.js';
import type { Agenda } from './agenda.js';
import { eventIdOf } from './booking.js';
import { overlap } from './slots.js';

const EVENTS_READ = 10;

export interface OwnBooking {
  start: DateTime;
  /** Null while Google does not show it, and its insert may still land. */
  event: CalendarEvent | null;
}

async function reservedBookings(
  agenda: Agenda,
  contactId: string,
  slot: TimeSpan,
): Promise<OwnBooking[]> {
  const reservations = await (await agenda.reservations()).current(agenda.timeZone);
  const bookings: OwnBooking[] = [];
  for (const reservation of reservations) {
    if (reservation.contactId !== contactId || !overlap(reservation, slot)) continue;
    // A reservation outlasts its insert, so the team may have deleted or moved the event since.
    const event = await agenda.calendar.find(eventIdOf(reservation.id));
    if (event === null) bookings.push({ start: reservation.start, event });
    else if (event !== 'cancelled' && overlap(event, slot)) {
      bookings.push({ start: event.start, event });
    }
  }
  return bookings;
}

export function startsWith(booking: OwnBooking, slot: TimeSpan): boolean {
  return booking.start.toMillis() === slot.start.toMillis();
}

/** The contact's booking that starts with the slot, or else one that reaches into it. */
export async function ownBookingIn(
  agenda: Agenda,
  contactId: string | null,
  slot: TimeSpan,
): Promise<OwnBooking | undefined> {
  if (!contactId) return undefined;
  const reserved = await reservedBookings(agenda, contactId, slot);
  const events = await agenda.calendar.eventsOf(contactId, slot, EVENTS_READ);
  const listed = events.map((event) => ({ start: event.start, event }));
  return [...listed, ...reserved].find((own) => startsWith(own, slot)) ?? reserved[0] ?? listed[0];
}

export function explainOwn({ start, event }: OwnBooking): string {
  return event
    ? `This contact already has a booking at ${formatLocal(start)}, which stands.`
    : `This contact's own booking at ${formatLocal(start)} is still being confirmed. Do not offer or book another time in its place.`;
}
