import { cpf } from 'cpf-cnpj-validator';
import { DateTime } from 'luxon';

/** A day at the clinic as YYYY-MM-DD, counted from today. */
export function day(fromToday) {
  return DateTime.now().setZone('America/Sao_Paulo').plus({ days: fromToday }).toISODate();
}

export function weekday(fromToday) {
  return new Date(day(fromToday)).toLocaleDateString('pt-BR', { weekday: 'long', timeZone: 'UTC' });
}

/** A valid CPF for each number. */
export function cpfOf(number) {
  const withDigit = (digits) => digits + cpf.verifierDigit(digits);
  return withDigit(withDigit(String(10_000_000 + number).padStart(9, '0')));
}

function patient(id, name, birthDate, mobiles, fields = {}) {
  return { id, name, cpf: cpfOf(id), birthDate, mobiles, landlines: [], ...fields };
}

export const PATIENT = patient(801, 'Paciente Exemplo', '1990-03-04', ['11987650001'], {
  email: 'paciente@example.com',
  insurance: { convenio_id: 5, plano_id: 51, matricula: '778899', validade: '2040-01-31' },
});
export const OTHER = patient(802, 'Outra Pessoa', '1985-11-23', ['21987650002']);
export const DEPENDENT = patient(803, 'Dependente Exemplo', '2015-06-07', [], { holderId: 801 });

export const CONSULTATION = 57;
export const EXAM = 58;
export const CARDIOLOGIST = 12;
/** Has two specialties, and works in room 0 of the head office. */
export const GENERALIST = 31;
export const PATIENTS_APPOINTMENT = 9001;
export const OTHERS_APPOINTMENT = 9002;

/** How a result names the cardiologist and their unit. */
export const AT_CARDIOLOGIST = {
  professionalId: CARDIOLOGIST,
  professional: 'Cardiologista Exemplo',
  unitId: 2,
  unit: 'Unidade Sul',
};

export function appointment(id, patientId, date, time, fields = {}) {
  const visit = { professionalId: CARDIOLOGIST, procedureId: CONSULTATION, roomId: 4, statusId: 1 };
  return { id, patientId, date, time, ...visit, ...fields };
}

/** What a new server holds. A test may change any of it. */
export function newClinic() {
  return structuredClone({
    patients: [PATIENT, OTHER, DEPENDENT],
    appointments: [
      appointment(PATIENTS_APPOINTMENT, PATIENT.id, day(5), '09:00'),
      appointment(OTHERS_APPOINTMENT, OTHER.id, day(6), '14:00'),
    ],
    units: [
      { id: 0, name: 'Matriz' },
      { id: 2, name: 'Unidade Sul' },
    ],
    rooms: [
      { id: 0, local: 'Sala Térrea', unidade_id: 0 },
      { id: 4, local: 'Consultório 4', unidade_id: 2 },
    ],
    specialties: { 33: 'Cardiologia', 34: 'Clínica Médica', 35: 'Geriatria' },
    professionals: [
      {
        id: CARDIOLOGIST,
        name: 'Cardiologista Exemplo',
        specialtyIds: [33],
        insuranceIds: [5],
        roomId: 4,
        times: ['14:00', '09:00'],
        prices: { [CONSULTATION]: 25000 },
      },
      {
        id: GENERALIST,
        name: 'Generalista Exemplo',
        specialtyIds: [34, 35],
        insuranceIds: [],
        roomId: 0,
        times: ['09:00', '10:20'],
      },
    ],
    insurances: [
      { convenio_id: 5, nome: 'Saúde Exemplo', planos: [{ plano_id: 51, plano: 'Básico' }] },
      { convenio_id: 6, nome: 'Outro Convênio', planos: [] },
    ],
    procedures: [
      { id: EXAM, name: 'Eletrocardiograma', typeId: 3, centavos: 123456 },
      { id: CONSULTATION, name: 'Consulta Médica', typeId: 2, centavos: 18000 },
    ],
  });
}
