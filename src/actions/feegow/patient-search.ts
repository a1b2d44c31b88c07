/** Searches that trust no filter of Feegow's: a patient counts only once their record agrees. */
import type { FeegowClient } from '../../integrations/feegow/client.js';
import { ENDPOINTS } from '../../integrations/feegow/endpoints.js';
import type { Patient } from '../../integrations/feegow/replies.js';
import type { KnownPatient } from './feegow-access.js';
import { nationalNumber, spellingsOf } from './phones.js';
import { fits } from './results.js';

/** How many of a search's rows are checked against their full record. */
const MAX_RECORDS_READ = 10;

export type PatientRecord = Patient & KnownPatient;

export async function readPatient(
  feegow: FeegowClient,
  patientId: number,
): Promise<PatientRecord | undefined> {
  const record = await feegow.call(ENDPOINTS.patient, { patientId });
  return record && fits(patientId, record.patientId) ? { ...record, patientId } : undefined;
}

async function readPatients(feegow: FeegowClient, rows: KnownPatient[]): Promise<PatientRecord[]> {
  const reads = rows
    .slice(0, MAX_RECORDS_READ)
    .map(({ patientId }) => readPatient(feegow, patientId));
  return (await Promise.all(reads)).filter((record) => record !== undefined);
}

export function toKnown({ patientId, name }: KnownPatient): KnownPatient {
  return { patientId, name };
}

export function withoutRepeats<Item extends KnownPatient>(patients: Item[]): Item[] {
  return [...new Map(patients.map((patient) => [patient.patientId, patient])).values()];
}

/** A clinic may hold several records with one CPF. */
export async function patientsWithCpf(feegow: FeegowClient, cpf: string): Promise<PatientRecord[]> {
  const rows = await feegow.firstRows(ENDPOINTS.patients, { cpf }, MAX_RECORDS_READ);
  const listed = (await readPatients(feegow, rows)).filter((record) => record.cpf === cpf);
  if (listed.length > 0) return listed;

  // The list may have ignored its filter. This read comes second since it does not promise an id.
  const record = await feegow.call(ENDPOINTS.patient, { cpf });
  const patientId = record?.patientId;
  return record?.cpf === cpf && patientId !== undefined ? [{ ...record, patientId }] : [];
}

/** `phone` is a national number. */
export async function patientsWithPhone(
  feegow: FeegowClient,
  phone: string,
): Promise<KnownPatient[]> {
  const searches = spellingsOf(phone).map((spelling) =>
    feegow.allPages(ENDPOINTS.patients, { phone: spelling }),
  );
  const rows = withoutRepeats((await Promise.all(searches)).flatMap((search) => search.rows));
  const isSame = (other = ''): boolean => nationalNumber(other) === phone;

  // A row shows one number, and the filter may have matched another of the record's.
  const records = await readPatients(
    feegow,
    rows.filter((row) => !isSame(row.phone)),
  );
  return [
    ...rows.filter((row) => isSame(row.phone)),
    ...records.filter(({ phones }) => phones.some(isSame)),
  ].map(toKnown);
}
