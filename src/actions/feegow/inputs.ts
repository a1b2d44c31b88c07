/** The inputs that several subtypes share. */
import { cpf as cpfNumber } from 'cpf-cnpj-validator';
import { z } from 'zod';
import { numberAsText } from '../../platform/validation.js';
import { isoDate } from '../dialect.js';
import { nationalNumber } from './phones.js';

export const USUAL_NAMES = {
  appointmentId: ['agendamento_id'],
  insuranceId: ['convenio_id'],
  patientId: ['paciente_id'],
  planId: ['plano_id'],
  procedureId: ['procedimento_id'],
  procedureTypeId: ['tipo_procedimento'],
  professionalId: ['profissional_id'],
  reasonId: ['motivo_id'],
  specialtyId: ['especialidade_id'],
  statusId: ['status_id'],
  unitId: ['unidade_id'],
  from: ['data_inicio', 'data'],
  to: ['data_fim'],
  note: ['observacao', 'obs', 'motivo'],
  name: ['nome_completo'],
  birthDate: ['data_nascimento', 'nascimento'],
  sex: ['sexo', 'genero'],
  phone: ['celular'],
  cardNumber: ['matricula', 'carteirinha'],
  postalCode: ['cep'],
  state: ['estado'],
  city: ['cidade'],
  district: ['bairro'],
  street: ['endereco', 'rua'],
  number: ['numero'],
  complement: ['complemento'],
};

function wholeNumber(description: string): z.ZodType<number> {
  const fromText = (value: unknown): unknown =>
    typeof value === 'string' && /^\d+$/.test(value.trim()) ? Number(value) : value;
  return z.preprocess(fromText, z.int().min(0)).describe(description);
}

export function shortText(description: string, maxLength = 200): z.ZodType<string> {
  return z.preprocess(numberAsText, z.string().trim().min(1).max(maxLength)).describe(description);
}

export const appointmentId = wholeNumber("The appointment's id.");
export const insuranceId = wholeNumber("The insurance's id. Leave out for private care.");
export const planId = wholeNumber("The id of one of that insurance's plans.");
export const procedureId = wholeNumber("The procedure's id.");
export const procedureTypeId = wholeNumber("The procedure type's id.");
export const professionalId = wholeNumber("The professional's id.");
export const specialtyId = wholeNumber("The specialty's id.");
export const statusId = wholeNumber("The status's id.");
export const unitId = wholeNumber("The unit's id. 0 is the head office; leave out for any unit.");
export const patientId = wholeNumber("An identified patient's id.");
export const patientIdOrOnly = wholeNumber(
  "An identified patient's id. Leave out when it is the only one identified.",
).optional();
export const reasonId = wholeNumber("For the team only: the reason's id.").optional();
export const offset = wholeNumber("To read on: the last result's nextOffset.").optional();
export const note = shortText('A note for the clinic, in Portuguese.', 500).optional();

export const birthDate = isoDate.describe("The patient's birth date, as YYYY-MM-DD.");

export const cpf = z
  .preprocess(
    // As a number, a CPF has lost its leading zeros.
    (value) => (typeof value === 'number' ? String(value).padStart(11, '0') : value),
    z
      .string()
      .transform((text) => text.replace(/\D/g, ''))
      .refine((digits) => cpfNumber.isValid(digits), 'This is not a valid CPF. Ask for it again.'),
  )
  .describe("The patient's CPF.");

export const phone = shortText('A mobile number with its area code.', 30)
  .transform(nationalNumber)
  .pipe(z.string('Must be a Brazilian number with its area code.'));
