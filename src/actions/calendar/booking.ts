import { DateTime } from 'luxon';
import type { CalendarEvent } from '../../integrations/google/events.js';
import { VendorError } from '../../integrations/vendor.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { SEARCH_DAYS, type Agenda } from './agenda.js';
import { ownBookingIn, type Claim, type OwnBooking } from './own-booking.js';
import { asReserved } from './reservations.js';
import { daysAfter, nearestTo, overlap } from './slots.js';
import { describeDays } from './wording.js';

const ALTERNATIVES = 5;

/** Puts an event in a slot. A text for an outcome means that the slot holds none. */
interface SlotWrite<Miss extends string> {
  key: string;
  write(): Promise<CalendarEvent | Miss>;
  /** What an earlier try with this key has left, if anything. */
  findEarlier(): Promise<CalendarEvent | Miss | null>;
}

async function writeIfFree<Miss extends string>(
  agenda: Agenda,
  claim: Claim,
  writer: SlotWrite<Miss>,
): Promise<CalendarEvent | Miss | 'taken'> {
  const busy = await agenda.busyInCalendar(claim.slot, claim.moved);
  const isBusy = busy.some((span) => overlap(span, claim.slot));
  if (isBusy || (await ownBookingIn(agenda, claim, writer.key))) {
    // What fills the slot may be an earlier try of this booking, which has only just landed.
    return (await writer.findEarlier()) ?? 'taken';
  }
  // A worker that stalled past its reservation holds an answer that may no longer be true.
  const reservations = await agenda.reservations();
  if (!(await reservations.extend(writer.key))) {
    throw new VendorError(faultOf('BOOKING_CHECK_TOO_SLOW'), { isTransient: true });
  }
  return writer.write();
}

/**
 * Reserves the slot here, and only then asks Google whether it and the person are free. Once an event
 * may be there, the reservation is left to expire, so it also covers a write that Google is slow to show.
 */
export async function book<Miss extends string>(
  agenda: Agenda,
  claim: Claim,
  writer: SlotWrite<Miss>,
): Promise<CalendarEvent | Miss | 'taken'> {
  const { slot, person, moved } = claim;
  const reservations = await agenda.reservations();
  const reservation = await reservations.reserve(
    writer.key,
    slot,
    person,
    moved && asReserved(moved),
  );
  if (reservation === 'TAKEN') return 'taken';

  let mayExist = true;
  try {
    const outcome = await writeIfFree(agenda, claim, writer);
    mayExist = typeof outcome !== 'string';
    return outcome;
  } catch (error) {
    if (error instanceof VendorError) mayExist = error.mayHaveHappened;
    throw error;
  } finally {
    // An earlier try's reservation stays, because its write may still be on its way.
    if (!mayExist && reservation === 'RESERVED') await reservations.release(writer.key);
  }
}

/** A sentence with the free times that are nearest to a slot that was refused. */
export async function offerOtherTimes(
  agenda: Agenda,
  { slot, moved }: Claim,
  own?: OwnBooking,
): Promise<string> {
  const start = DateTime.max(slot.start, agenda.context.now).startOf('day');
  const days = { start, end: daysAfter(start, SEARCH_DAYS) };
  const busy = [
    ...(await agenda.busyInCalendar(days, moved)),
    ...(await agenda.reserved(moved)),
    ...(own ? [own] : []),
  ];
  const free = agenda.freeStarts(days, busy).filter((time) => +time !== moved?.start.toMillis());
  const alternatives = describeDays(nearestTo(slot.start, free, ALTERNATIVES));
  return alternatives.length > 0
    ? `The contact may choose among these free times: ${JSON.stringify(alternatives)}`
    : `No time is free in the ${SEARCH_DAYS} days from ${start.toISODate()}.`;
}
