/** What each field of a request is called at Feegow, and how it is written there. */

const FIELD_NAMES = {
  appointmentId: 'agendamento_id',
  channelId: 'canal_id',
  insuranceId: 'convenio_id',
  locationId: 'local_id',
  patientId: 'paciente_id',
  planId: 'plano_id',
  procedureId: 'procedimento_id',
  procedureTypeId: 'tipo_procedimento',
  professionalId: 'profissional_id',
  reasonId: 'motivo_id',
  specialtyId: 'especialidade_id',
  statusId: 'StatusID',
  unitId: 'unidade_id',

  from: 'data_start',
  to: 'data_end',
  date: 'data',
  time: 'horario',
  arrivalTime: 'HoraChegada',
  searchBy: 'tipo',
  isActive: 'ativo',
  isInsured: 'plano',
  centavos: 'valor',
  note: 'obs',

  name: 'nome_completo',
  cpf: 'cpf',
  birthDate: 'data_nascimento',
  sex: 'genero',
  email: 'email',
  phone: 'celular',
  cardNumber: 'matricula',
  postalCode: 'cep',
  state: 'estado',
  city: 'cidade',
  district: 'bairro',
  street: 'endereco',
  number: 'numero',
  complement: 'complemento',
};

export type Field = keyof typeof FIELD_NAMES;
/** Dates are YYYY-MM-DD and times are HH:mm. */
export type Fields = Partial<Record<Field, string | number | boolean>>;
/** Where an endpoint departs from the usual names. */
export type Renamed = Partial<Record<Field, string>>;
export type WireFields = Record<string, string | number>;

const dayFirst = (iso: string): string => iso.split('-').reverse().join('-');

/** A birth date is not here: unlike the dates of appointments, it goes with the year first. */
const FORMATS: Partial<Record<Field, (value: string) => string>> = {
  from: dayFirst,
  to: dayFirst,
  date: dayFirst,
  time: (time) => `${time}:00`,
  searchBy: (subject) => (subject === 'procedure' ? 'P' : 'E'),
};

function namesOf(renamed: Renamed = {}): [Field, string][] {
  return Object.entries({ ...FIELD_NAMES, ...renamed }) as [Field, string][];
}

export function toWire(fields: Fields, renamed?: Renamed): WireFields {
  const wire: WireFields = {};
  for (const [field, wireName] of namesOf(renamed)) {
    const value = fields[field];
    if (value === undefined) continue;
    wire[wireName] = typeof value === 'string' ? (FORMATS[field]?.(value) ?? value) : Number(value);
  }
  return wire;
}

export function fieldsCalled(wireNames: string[], renamed?: Renamed): Field[] {
  return namesOf(renamed).flatMap(([field, name]) => (wireNames.includes(name) ? [field] : []));
}
