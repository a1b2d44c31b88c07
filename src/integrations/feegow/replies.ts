/** Parsers for the replies that need more than their fields renamed. */
import { z } from 'zod';
import {
  date,
  entries,
  integer,
  joined,
  list,
  maybe,
  row,
  single,
  text,
  texts,
  time,
} from './values.js';

const SEXES: Partial<Record<string, string>> = { Masculino: 'M', Feminino: 'F' };

const coverage = row({
  insuranceId: ['convenio_id', maybe(integer)],
  planId: ['plano_id', maybe(integer)],
  validUntil: ['validade', maybe(date)],
});

export const patient = row({
  id: ['id', maybe(integer)],
  otherId: ['paciente_id', maybe(integer)],
  name: ['nome', text],
  birthDate: ['nascimento', maybe(date)],
  sex: ['sexo', text],
  documents: ['documentos', maybe(row({ cpf: ['cpf', text] }))],
  mobiles: ['celulares', texts],
  landlines: ['telefones', texts],
  emails: ['email', texts],
  street: ['endereco', text],
  number: ['numero', text],
  complement: ['complemento', text],
  district: ['bairro', text],
  city: ['cidade', text],
  state: ['estado', text],
  postalCode: ['cep', text],
  insurances: ['convenios', list(maybe(coverage))],
}).transform(({ street, number, complement, district, city, state, postalCode, ...read }) => ({
  patientId: read.id ?? read.otherId,
  name: read.name,
  cpf: read.documents?.cpf?.replace(/\D/g, ''),
  birthDate: read.birthDate,
  sex: SEXES[read.sex ?? ''],
  phones: [...read.mobiles, ...read.landlines],
  emails: read.emails,
  address: joined([street, number, complement, district, city, state, postalCode]),
  insurances: read.insurances.flatMap((each) => (each?.insuranceId ? [each] : [])),
}));
export type Patient = z.output<typeof patient>;

const unit = row({
  unitId: ['unidade_id', integer],
  name: ['nome_fantasia', text],
  street: ['endereco', text],
  number: ['numero', text],
  complement: ['complementos', text],
  district: ['bairro', text],
  postalCode: ['cep', text],
  phone: ['telefone_1', text],
  otherPhone: ['telefone_2', text],
  email: ['email_1', text],
  mapUrl: ['mapa', maybe(z.url().max(1_000))],
  distanceKm: ['distancia_km', text],
}).transform(({ street, number, complement, district, postalCode, ...read }) => ({
  ...read,
  address: joined([street, number, complement, district, postalCode]),
}));

export const units = row({
  headOffice: ['matriz', list(unit)],
  branches: ['unidades', list(unit)],
}).transform(({ headOffice, branches }) => [...headOffice, ...branches]);

export const specialtiesOfProfessional = list(
  row({ specialtyId: ['especialidade_id', maybe(integer)], name: ['nome_especialidade', text] }),
).transform((specialties) => specialties.filter(({ specialtyId }) => specialtyId !== undefined));

/** The reply also holds a CPF, birth date, photo, phones and e-mail. None of them is read. */
const publicFacts = row({
  name: ['nome', text],
  registration: ['CRM', text],
  minimumAge: ['idade_minima', maybe(integer)],
});

export const professional = row({
  facts: ['informacoes', single(publicFacts)],
  specialties: ['especialidades', specialtiesOfProfessional],
}).transform(({ facts, specialties }) => facts && { ...facts, specialties });

const days = entries(date, list(time));
const agenda = single(row({ rooms: ['local_id', entries(integer, days)] }));

export const slots = single(
  row({ agendas: ['profissional_id', entries(integer, agenda)] }),
).transform((reply) => {
  const flat = [];
  for (const [professionalId, ofProfessional] of reply?.agendas ?? []) {
    for (const [locationId, ofRoom] of ofProfessional?.rooms ?? []) {
      for (const [day, times] of ofRoom) {
        flat.push(...times.map((at) => ({ date: day, time: at, professionalId, locationId })));
      }
    }
  }
  return flat;
});

/** Its notes are the clinic's own, and are not read. */
export const appointment = row({
  appointmentId: ['agendamento_id', integer],
  date: ['data', date],
  time: ['horario', time],
  statusId: ['status_id', integer],
  patientId: ['paciente_id', maybe(integer)],
  professionalId: ['profissional_id', maybe(integer)],
  procedureId: ['procedimento_id', maybe(integer)],
  locationId: ['local_id', maybe(integer)],
  unitId: ['unidade_id', maybe(integer)],
});
export type Appointment = z.output<typeof appointment>;
