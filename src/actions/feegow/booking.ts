import { z } from 'zod';
import { ENDPOINTS } from '../../integrations/feegow/endpoints.js';
import { SlotTaken } from '../../integrations/feegow/errors.js';
import type { Appointment } from '../../integrations/feegow/replies.js';
import { formatReais } from '../../brazil/money.js';
import { isoDateTime } from '../dialect.js';
import { showAppointments } from './appointment-search.js';
import type { KnownPatient } from './feegow-access.js';
import * as inputs from './inputs.js';
import { commitmentsAt, holderOf } from './occupancy.js';
import { readPatient } from './patient-search.js';
import { fits, refusal } from './results.js';
import { showSlot, slotsAt, type Slot } from './slots.js';
import { defineSubtype, type Clinic } from './subtype.js';
import { requireAhead, type DayAndTime } from './times.js';

const MAX_CHOICES_SHOWN = 10;

export const NOT_FREE = 'That time is not free. List the free slots and offer one of them.';

export function refuseClosedDay(clinic: Clinic, { date }: DayAndTime): void {
  if (clinic.isClosedDay(date)) {
    throw refusal('The business is closed on that day. List the free slots and offer one of them.');
  }
}

function specialtyOf({ professional }: Slot): number | undefined {
  const { specialties } = professional;
  if (specialties.length <= 1) return specialties[0]?.specialtyId;
  throw refusal(`Give the specialtyId that this visit is for: ${JSON.stringify(specialties)}`);
}

async function checkPlan({ feegow }: Clinic, planId: number, insuranceId?: number): Promise<void> {
  const insurances = await feegow.call(ENDPOINTS.insurances);
  const plans = insurances.find((each) => each.insuranceId === insuranceId)?.plans ?? [];
  if (!plans.some((plan) => plan.planId === planId)) {
    throw refusal("planId must be one of insuranceId's plans. List the insurances.");
  }
}

/** An insured visit is booked with no price, so a contact's word is not enough for one. */
async function checkCoverage(
  { feegow }: Clinic,
  visit: { patientId: number; insuranceId: number; planId?: number; date: string },
): Promise<void> {
  const record = await readPatient(feegow, visit.patientId);
  const isCovered = record?.insurances.some(
    ({ insuranceId, planId, validUntil = visit.date }) =>
      insuranceId === visit.insuranceId &&
      (!planId || fits(planId, visit.planId)) &&
      validUntil >= visit.date,
  );
  if (!isCovered) {
    throw refusal(
      "The patient's record does not show that insurance and plan as valid on that day. Offer a private visit, or to pass the conversation to the team.",
    );
  }
}

/** Feegow lets a patient be with two professionals at once. */
export async function refuseClashes(clinic: Clinic, others: Appointment[]): Promise<void> {
  if (others.length === 0) return;
  const shown = JSON.stringify(await showAppointments(clinic, others, []));
  throw refusal(
    `The patient has another appointment at that time. Offer another time, or to change this: ${shown}`,
  );
}

export const ALREADY_HAD = 'The patient already had this appointment.';

/** A contact who says "yes" twice has one appointment, and must not hear that its time is taken. */
async function alreadyBooked(
  clinic: Clinic,
  booked: Appointment,
  patient: KnownPatient,
): Promise<object> {
  const [shown] = await showAppointments(clinic, [booked], [patient]);
  return { ...shown, note: ALREADY_HAD };
}

export const createAppointment = defineSubtype({
  subtype: 'CREATE_APPOINTMENT',
  label: 'Agendar',
  description:
    'Agenda um procedimento para um paciente já identificado. Use depois que o contato escolher um dos horários livres e confirmar.',
  effect: 'WRITE',
  config: z.strictObject({
    channelId: z.int().min(0).optional().describe('The booking channel that Feegow records.'),
  }),
  input: z.object({
    procedureId: inputs.procedureId,
    dateTime: isoDateTime.describe("The slot's date and time, as YYYY-MM-DDTHH:mm."),
    professionalId: inputs.professionalId.optional().describe("The slot's professionalId."),
    patientId: inputs.patientIdOrOnly,
    unitId: inputs.unitId.optional(),
    specialtyId: inputs.specialtyId.optional().describe('Only for a professional with several.'),
    insuranceId: inputs.insuranceId.optional(),
    planId: inputs.planId.optional(),
    note: inputs.note,
  }),

  async run(input, clinic, { channelId }) {
    const { feegow, own, now } = clinic;
    const { procedureId, insuranceId, planId, note } = input;
    const patient = await own.patient(input.patientId);
    const { patientId } = patient;
    const moment = requireAhead(input.dateTime, now);

    const isThisVisit = (row: Appointment): boolean =>
      row.procedureId === procedureId && fits(row.professionalId, input.professionalId);
    const commitments = await commitmentsAt(clinic, patientId, moment);
    const booked = commitments.find(isThisVisit);
    if (booked) return alreadyBooked(clinic, booked, patient);
    await refuseClashes(clinic, commitments);
    refuseClosedDay(clinic, moment);

    const slots = await slotsAt(clinic, input, moment);
    const [slot, another] = slots;
    if (!slot) throw refusal(NOT_FREE);
    if (another) {
      const choices = JSON.stringify(slots.slice(0, MAX_CHOICES_SHOWN).map(showSlot));
      throw refusal(`Several slots fit. Give the professionalId and unitId of one: ${choices}`);
    }
    if (planId !== undefined) await checkPlan(clinic, planId, insuranceId);
    if (clinic.contact && insuranceId !== undefined) {
      await checkCoverage(clinic, { patientId, insuranceId, planId, date: moment.date });
    }

    const { professionalId } = slot.professional;
    const specialtyId = input.specialtyId ?? specialtyOf(slot);
    const visit = { procedureId, patientId, professionalId, specialtyId };
    const priced = await feegow.call(ENDPOINTS.procedures, { ...visit, unitId: slot.unitId });
    const procedure = priced.find((each) => each.procedureId === procedureId);
    if (!procedure) throw refusal('This professional has no such procedure. List the procedures.');

    // Feegow wants no price on an insured visit, and does not check.
    const isInsured = insuranceId !== undefined;
    const centavos = isInsured ? 0 : procedure.centavos;
    if (centavos === undefined) {
      throw refusal('This procedure has no price. Offer to pass the conversation to the team.');
    }

    try {
      const { appointmentId } = await feegow.call(ENDPOINTS.book, {
        ...visit,
        ...moment,
        locationId: slot.locationId,
        centavos,
        isInsured,
        insuranceId,
        planId,
        channelId,
        note,
      });
      return {
        appointmentId,
        ...showSlot(slot),
        patient: patient.name,
        procedure: procedure.name,
        ...(isInsured ? { insuranceId } : { price: formatReais(centavos) }),
      };
    } catch (error) {
      if (!(error instanceof SlotTaken)) throw error;
      // The list of slots was out of date, and it may be this patient who has the time.
      const holder = await holderOf(clinic, professionalId, moment);
      if (holder?.patientId !== patientId) throw error;
      if (!isThisVisit(holder)) await refuseClashes(clinic, [holder]);
      return alreadyBooked(clinic, holder, patient);
    }
  },
});
