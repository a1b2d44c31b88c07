import { z } from 'zod';
import { ENDPOINTS } from '../../integrations/feegow/endpoints.js';
import type { KnownPatient } from './feegow-access.js';
import * as inputs from './inputs.js';
import { patientsWithCpf, patientsWithPhone, readPatient, toKnown } from './patient-search.js';
import { fits, listed, named, refusal } from './results.js';
import { defineSubtype, type Clinic } from './subtype.js';

const search = z.object({
  cpf: inputs.cpf.optional(),
  birthDate: inputs.birthDate.optional(),
  phone: inputs.phone.optional().describe('For the team only: a number to search by.'),
  name: inputs.shortText('For the team only: words of a name to search by.').optional(),
  offset: inputs.offset,
});

async function searchForTeam(input: z.output<typeof search>, { feegow }: Clinic): Promise<object> {
  const found = (patients: KnownPatient[]): object =>
    listed('patients', named(patients, input.name).map(toKnown), input.offset);

  if (input.cpf) {
    const records = await patientsWithCpf(feegow, input.cpf);
    return found(records.filter(({ birthDate }) => fits(birthDate, input.birthDate)));
  }
  if (input.birthDate) throw refusal('A birth date only narrows a search by CPF.');
  if (input.phone) return found(await patientsWithPhone(feegow, input.phone));

  // Feegow cannot search by name, so the names are read and compared here.
  const { rows, isComplete } = await feegow.allPages(ENDPOINTS.patients, {});
  const note = isComplete ? null : 'Not every patient was read. Search by CPF or phone.';
  return { ...found(rows), note };
}

export const findPatients = defineSubtype({
  subtype: 'FIND_PATIENTS',
  label: 'Identificar paciente',
  description:
    'Identifica o paciente. Use antes de consultar ou alterar cadastro e agendamentos: primeiro sem argumentos, para reconhecer o número do contato; se não achar a pessoa, com o CPF e a data de nascimento dela.',
  effect: 'READ',
  input: search,

  async run(input, clinic) {
    const { contact, feegow } = clinic;
    if (!contact) return searchForTeam(input, clinic);

    const { cpf, birthDate } = input;
    if (cpf === undefined) {
      const patients = await contact.checkPhone();
      return { patients, note: patients.length === 0 ? contact.howTo : null };
    }
    const patients = await contact.prove({ cpf, birthDate }, () => patientsWithCpf(feegow, cpf));
    const noMatch = 'No patient matches. Check the details, or offer to register a new patient.';
    return { patients, note: patients.length === 0 ? noMatch : null };
  },
});

export const getPatient = defineSubtype({
  subtype: 'GET_PATIENT',
  label: 'Ver cadastro do paciente',
  description:
    'Mostra o cadastro de um paciente já identificado: contatos, endereço e convênios. Use quando precisar conferir esses dados.',
  effect: 'READ',
  input: z.object({ patientId: inputs.patientIdOrOnly }),

  async run(input, { own, feegow, contact }) {
    const { patientId } = await own.patient(input.patientId);
    const record = await readPatient(feegow, patientId);
    if (!record) throw refusal('Feegow has no such patient.');

    const known = record.insurances.length > 0 ? await feegow.call(ENDPOINTS.insurances) : [];
    const insurances = record.insurances.map((coverage) => ({
      ...coverage,
      name: known.find(({ insuranceId }) => insuranceId === coverage.insuranceId)?.name,
    }));
    // Whoever holds a phone for a while must not learn the proof that works from any other.
    const hidden = contact ? { cpf: null, birthDate: null } : {};
    return { ...record, ...hidden, insurances };
  },
});

export const listDependents = defineSubtype({
  subtype: 'LIST_DEPENDENTS',
  label: 'Listar dependentes',
  description:
    'Lista os nomes dos dependentes de um paciente já identificado. Use quando o contato quiser atendimento para um dependente.',
  effect: 'READ',
  input: z.object({ patientId: inputs.patientIdOrOnly, offset: inputs.offset }),

  // The link opens nothing: a dependent may be an adult, whose appointments are their own affair.
  async run(input, { own, feegow, contact }) {
    const { patientId } = await own.patient(input.patientId);
    const dependents = await feegow.call(ENDPOINTS.dependents, { patientId });
    const note = `A dependent is identified like any patient. ${contact?.howTo ?? 'Find them by name.'}`;
    return {
      ...listed('dependents', dependents, input.offset),
      note: dependents.length > 0 ? note : null,
    };
  },
});
