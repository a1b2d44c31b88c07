import type { CalendarEvent, NewEvent } from '../../integrations/google/events.js';
import { VendorError } from '../../integrations/vendor.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import type { Agenda } from './agenda.js';
import { overlap } from './slots.js';

export type BookingOutcome = CalendarEvent | 'cancelled' | 'taken';

export function eventIdOf(idempotencyKey: string): string {
  return sha256(idempotencyKey);
}

async function insertIfFree(agenda: Agenda, key: string, event: NewEvent): Promise<BookingOutcome> {
  const busy = await agenda.calendar.busyDuring(event);
  if (busy.some((span) => overlap(span, event))) {
    // What fills the slot may be an earlier try of this booking, which has only just landed.
    return (await agenda.calendar.find(event.id)) ?? 'taken';
  }
  // A worker that stalled past its reservation holds an answer that may no longer be true.
  const reservations = await agenda.reservations();
  if (!(await reservations.extend(key))) {
    throw new VendorError('Checking the time took too long.', { isTransient: true });
  }
  return agenda.calendar.insert(event);
}

/**
 * Reserves the slot here, and only then asks Google whether it is free. Once an event may exist, the
 * reservation is left to expire, so it also covers an insert that Google is slow to show.
 */
export async function book(agenda: Agenda, key: string, event: NewEvent): Promise<BookingOutcome> {
  const reservations = await agenda.reservations();
  const reservation = await reservations.reserve(key, event, event.contactId);
  if (reservation === 'TAKEN') return 'taken';

  let mayExist = true;
  try {
    const outcome = await insertIfFree(agenda, key, event);
    mayExist = outcome !== 'taken' && outcome !== 'cancelled';
    return outcome;
  } catch (error) {
    if (error instanceof VendorError) mayExist = error.mayHaveHappened;
    throw error;
  } finally {
    // An earlier try's reservation stays, because its insert may still be on its way.
    if (!mayExist && reservation === 'RESERVED') await reservations.release(key);
  }
}
