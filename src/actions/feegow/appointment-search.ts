import { z } from 'zod';
import type { Rows } from '../../integrations/feegow/client.js';
import { ENDPOINTS } from '../../integrations/feegow/endpoints.js';
import type { Appointment } from '../../integrations/feegow/replies.js';
import { VendorError } from '../../integrations/vendor.js';
import { isoDate } from '../dialect.js';
import type { KnownPatient } from './feegow-access.js';
import * as inputs from './inputs.js';
import { fits, listedPage, pageOf } from './results.js';
import { isCancelled } from './statuses.js';
import { defineSubtype, type Clinic } from './subtype.js';
import {
  byTime,
  dayAndTimeOf,
  daysToSearch,
  isWithin,
  showTime,
  type DayAndTime,
  type Days,
} from './times.js';

/** Feegow refuses a longer search. */
const MOST_DAYS = 180;
const PATIENT_SPAN = { usual: MOST_DAYS, most: MOST_DAYS };
const CLINIC_SPAN = { usual: 0, most: MOST_DAYS };

type Filters = Partial<
  Pick<Appointment, 'patientId' | 'professionalId' | 'procedureId' | 'unitId'>
>;

/** Where Feegow leaves an appointment's unit out, its room tells. */
export async function withUnits({ feegow }: Clinic, rows: Appointment[]): Promise<Appointment[]> {
  if (rows.every(({ unitId }) => unitId !== undefined)) return rows;
  const rooms = await feegow.call(ENDPOINTS.locations);
  const unitOfRoom = byId(rooms, 'locationId', 'unitId');
  return rows.map((row) => ({ ...row, unitId: row.unitId ?? unitOfRoom.get(row.locationId) }));
}

function byId<Item, Key extends keyof Item>(
  items: Item[],
  id: keyof Item,
  value: Key,
): Map<unknown, Item[Key]> {
  return new Map(items.map((item) => [item[id], item[value]]));
}

/** Every filter is applied again here: an ignored one would show other people's appointments. */
async function search(clinic: Clinic, filters: Filters, days: Days): Promise<Rows<Appointment>> {
  const found = await clinic.feegow.allPages(ENDPOINTS.appointments, { ...filters, ...days });
  const rows = (await withUnits(clinic, found.rows)).filter(
    (row) =>
      fits(row.patientId, filters.patientId) &&
      fits(row.professionalId, filters.professionalId) &&
      fits(row.procedureId, filters.procedureId) &&
      fits(row.unitId ?? filters.unitId, filters.unitId) &&
      isWithin(row.date, days),
  );
  return { ...found, rows };
}

/** Those that are not cancelled. */
export async function appointmentsAt(
  clinic: Clinic,
  filters: Filters,
  { date, time }: DayAndTime,
): Promise<Appointment[]> {
  const { rows } = await search(clinic, filters, { from: date, to: date });
  return rows.filter((row) => row.time === time && !isCancelled(row));
}

/** One by one, since a clinic's whole list can be too large to read. A name may be missing. */
async function procedureNames(
  { feegow }: Clinic,
  rows: Appointment[],
): Promise<Map<unknown, string | undefined>> {
  const ids = new Set(rows.flatMap(({ procedureId }) => procedureId ?? []));
  const reads = [...ids].map((procedureId) =>
    feegow.call(ENDPOINTS.procedures, { procedureId }).catch((error: unknown) => {
      if (!(error instanceof VendorError)) throw error;
      return [];
    }),
  );
  return byId((await Promise.all(reads)).flat(), 'procedureId', 'name');
}

/** With a name beside each id, so that the model needs no other call to speak of them. */
export async function showAppointments(
  clinic: Clinic,
  rows: Appointment[],
  patients: KnownPatient[],
): Promise<object[]> {
  if (rows.length === 0) return [];
  const { feegow } = clinic;
  const [professionals, procedures, statuses, units] = await Promise.all([
    feegow.call(ENDPOINTS.professionals).then((all) => byId(all, 'professionalId', 'name')),
    procedureNames(clinic, rows),
    feegow.call(ENDPOINTS.statuses).then((all) => byId(all, 'statusId', 'name')),
    feegow.call(ENDPOINTS.units).then((all) => byId(all, 'unitId', 'name')),
  ]);
  const patientNames = byId(patients, 'patientId', 'name');
  return rows.map((row) => ({
    appointmentId: row.appointmentId,
    ...showTime(row),
    status: statuses.get(row.statusId),
    patientId: row.patientId,
    patient: patientNames.get(row.patientId),
    professionalId: row.professionalId,
    professional: professionals.get(row.professionalId),
    procedureId: row.procedureId,
    procedure: procedures.get(row.procedureId),
    unitId: row.unitId,
    unit: units.get(row.unitId),
  }));
}

/** Null is the whole clinic, which only the team may search. */
async function patientsToSearch(
  { own, contact }: Clinic,
  patientId: number | undefined,
): Promise<KnownPatient[] | null> {
  if (patientId !== undefined) return [await own.patient(patientId)];
  return contact && contact.requirePatients();
}

export const searchAppointments = defineSubtype({
  subtype: 'SEARCH_APPOINTMENTS',
  label: 'Buscar agendamentos',
  description:
    'Lista os agendamentos dos pacientes já identificados. Use quando o contato perguntar por uma consulta marcada, e antes de remarcar, cancelar ou confirmar, para achar o id dela.',
  effect: 'READ',
  input: z.object({
    appointmentId: inputs.appointmentId.optional().describe('Shows only this appointment.'),
    patientId: inputs.patientId.optional(),
    professionalId: inputs.professionalId.optional(),
    procedureId: inputs.procedureId.optional(),
    unitId: inputs.unitId.optional(),
    from: isoDate.optional().describe('The first day, as YYYY-MM-DD. Default today.'),
    to: isoDate.optional().describe(`The last day, at most ${MOST_DAYS} days later.`),
    offset: inputs.offset,
  }),

  async run({ appointmentId, patientId, from, to, offset, ...filters }, clinic) {
    const patients = await patientsToSearch(clinic, patientId);
    if (appointmentId !== undefined) {
      const rows = await withUnits(clinic, [await clinic.own.appointment(appointmentId)]);
      return { appointments: await showAppointments(clinic, rows, patients ?? []) };
    }

    const span = patients ? PATIENT_SPAN : CLINIC_SPAN;
    const days = daysToSearch(from ?? dayAndTimeOf(clinic.now).date, to, span);
    const patientIds = patients?.map((patient) => patient.patientId) ?? [undefined];
    const searches = await Promise.all(
      patientIds.map((id) => search(clinic, { ...filters, patientId: id }, days)),
    );
    const rows = searches.flatMap((found) => found.rows).sort(byTime);
    const isComplete = searches.every((found) => found.isComplete);
    const page = await showAppointments(clinic, pageOf(rows, offset), patients ?? []);
    return {
      ...days,
      ...listedPage('appointments', page, rows.length, offset),
      note: isComplete ? null : 'Not every appointment was read. Search a shorter period.',
    };
  },
});
