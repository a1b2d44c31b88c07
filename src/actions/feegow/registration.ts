import { z } from 'zod';
import { ENDPOINTS } from '../../integrations/feegow/endpoints.js';
import { FeegowRefusal } from '../../integrations/feegow/errors.js';
import type { Fields } from '../../integrations/feegow/fields.js';
import { VendorError } from '../../integrations/vendor.js';
import * as inputs from './inputs.js';
import { patientsWithCpf, readPatient, toKnown, type PatientRecord } from './patient-search.js';
import { nationalNumber } from './phones.js';
import { fits, refusal } from './results.js';
import { defineSubtype, type Clinic } from './subtype.js';

const NOT_REGISTERED =
  'The patient could not be registered with these details. Check them, or offer to pass the conversation to the team.';

const ONLY_VERIFIED_PHONE =
  "Only the team can save a number other than the verified one that the contact writes from. Another may go in an appointment's note.";

const name = inputs.shortText("The patient's full name.");

const details = {
  birthDate: inputs.birthDate.optional(),
  phone: inputs.phone.optional(),
  email: z.email().max(254).optional().describe("The patient's e-mail address."),
  sex: z.enum(['M', 'F']).optional().describe("The patient's sex."),
};

/** A record's phone opens it, so a contact may store no number but the one that they have proved. */
function provenPhone({ verifiedPhone }: Clinic): string | undefined {
  return nationalNumber(verifiedPhone ?? '') ?? undefined;
}

function checkBirthDate(birthDate: string | undefined, { now }: Clinic): void {
  if (birthDate !== undefined && birthDate > now.toFormat('yyyy-MM-dd')) {
    throw refusal('The birth date is in the future. Ask for it again.');
  }
}

/**
 * The records with this CPF, after making one if there was none. Feegow answers with an existing
 * patient's id when it finds a likeness, so the record is read back and never taken to be new.
 */
async function findOrCreate(
  { feegow }: Clinic,
  fields: Fields & { cpf: string },
): Promise<PatientRecord[]> {
  const existing = await patientsWithCpf(feegow, fields.cpf);
  if (existing.length > 0) return existing;

  const { patientId } = await feegow.call(ENDPOINTS.createPatient, fields);
  const record = await readPatient(feegow, patientId).catch((error: unknown) => {
    if (!(error instanceof VendorError)) throw error;
    const message = 'The record could not be read back. Find the patient to see if it was made.';
    throw new VendorError(message, { mayHaveHappened: true });
  });
  return record ? [record] : [];
}

export const createPatient = defineSubtype({
  subtype: 'CREATE_PATIENT',
  label: 'Cadastrar paciente',
  description:
    'Cadastra um paciente, que fica identificado nesta conversa. Use quando a busca não achar a pessoa, depois de pedir nome completo, CPF, data de nascimento e o convênio, se houver.',
  effect: 'WRITE',
  // Without a CPF, Feegow matches by name, which cannot be searched for first.
  input: z.object({
    name,
    cpf: inputs.cpf,
    ...details,
    insuranceId: inputs.insuranceId.optional(),
    planId: inputs.planId.optional(),
    cardNumber: inputs.shortText("The number on the insurance's card.").optional(),
  }),

  async run(input, clinic) {
    checkBirthDate(input.birthDate, clinic);
    const { contact } = clinic;
    if (!contact) {
      const [record] = await findOrCreate(clinic, input);
      if (!record) throw refusal('Feegow does not show the patient that it answered with.');
      return toKnown(record);
    }

    const phone = provenPhone(clinic);
    const [patient] = await contact
      .prove(input, () => findOrCreate(clinic, { ...input, phone }))
      .catch((error: unknown) => {
        // Feegow's own refusals must look like ours, or ours would mean "this CPF is known".
        if (error instanceof FeegowRefusal) return [];
        throw error;
      });
    if (!patient) throw refusal(NOT_REGISTERED);
    if (fits(phone, input.phone)) return patient;
    return { ...patient, note: `The phone given was not saved. ${ONLY_VERIFIED_PHONE}` };
  },
});

export const updatePatient = defineSubtype({
  subtype: 'UPDATE_PATIENT',
  label: 'Atualizar cadastro do paciente',
  description:
    'Altera o cadastro de um paciente já identificado. Use quando ele informar novo telefone, e-mail ou endereço, e envie só o que mudou.',
  effect: 'WRITE',
  input: z.object({
    patientId: inputs.patientIdOrOnly,
    name: name.optional(),
    ...details,
    birthDate: details.birthDate.describe('For the team only: the birth date, as YYYY-MM-DD.'),
    cpf: inputs.cpf.optional().describe('For the team only: a CPF for a record that has none.'),
    street: inputs.shortText('The street.').optional(),
    number: inputs.shortText('The number in the street.').optional(),
    complement: inputs.shortText('The flat, block or the like.').optional(),
    district: inputs.shortText('The district.').optional(),
    city: inputs.shortText('The city.').optional(),
    state: inputs.shortText('The state, such as SP.').optional(),
    postalCode: inputs.shortText('The CEP.').optional(),
  }),

  async run({ patientId, ...changes }, clinic) {
    const { own, contact, feegow } = clinic;
    const patient = await own.patient(patientId);
    const changed = Object.keys(changes);
    if (changed.length === 0) throw refusal('Give at least one field to change.');
    if (contact && (changes.cpf || changes.birthDate)) {
      throw refusal(
        'Only the team can change a CPF or a birth date, since they prove who a patient is. Leave them out.',
      );
    }
    if (contact && !fits(provenPhone(clinic), changes.phone)) {
      throw refusal(`Nothing was changed. Leave phone out. ${ONLY_VERIFIED_PHONE}`);
    }
    checkBirthDate(changes.birthDate, clinic);
    if (changes.cpf) {
      const stored = (await readPatient(feegow, patient.patientId))?.cpf;
      if (stored && stored !== changes.cpf) throw refusal('Feegow does not replace a stored CPF.');
    }

    await feegow.call(ENDPOINTS.updatePatient, { ...changes, patientId: patient.patientId });
    if (changes.name) await contact?.rename(patient, changes.name);
    return { patientId: patient.patientId, changed };
  },
});
