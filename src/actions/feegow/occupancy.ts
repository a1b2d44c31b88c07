/** Which of Feegow's rows really take up a time, for a patient or for a professional. */
import type { Appointment } from '../../integrations/feegow/replies.js';
import { appointmentsAt } from './appointment-search.js';
import { slotsAt } from './slots.js';
import { isRescheduled } from './statuses.js';
import type { Clinic } from './subtype.js';
import type { DayAndTime } from './times.js';

/** The row that fills a slot known to be taken. One marked as rescheduled is the last resort. */
export async function holderOf(
  clinic: Clinic,
  professionalId: number,
  moment: DayAndTime,
): Promise<Appointment | undefined> {
  const rows = await appointmentsAt(clinic, { professionalId }, moment);
  return rows.find((row) => !isRescheduled(row)) ?? rows[0];
}

/**
 * Feegow does not say whether "rescheduled" marks the moved appointment or a row left at its old
 * time. It is the latter when that time is someone else's, or free.
 */
export async function isLeftover(clinic: Clinic, row: Appointment): Promise<boolean> {
  const { professionalId, procedureId } = row;
  if (!isRescheduled(row) || professionalId === undefined) return false;

  const holder = await holderOf(clinic, professionalId, row);
  if (holder && !isRescheduled(holder)) return true;
  if (procedureId === undefined) return false;
  return (await slotsAt(clinic, { professionalId, procedureId }, row)).length > 0;
}

/** What a patient has at one time, with any professional. */
export async function commitmentsAt(
  clinic: Clinic,
  patientId: number,
  moment: DayAndTime,
): Promise<Appointment[]> {
  const live: Appointment[] = [];
  for (const row of await appointmentsAt(clinic, { patientId }, moment)) {
    if (!(await isLeftover(clinic, row))) live.push(row);
  }
  return live;
}
