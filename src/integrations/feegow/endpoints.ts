import { z } from 'zod';
import type { Renamed, WireFields } from './fields.js';
import * as replies from './replies.js';
import { integer, list, maybe, row, single, text } from './values.js';

export interface Endpoint<Reply = unknown> {
  path: string;
  isWrite: boolean;
  /** Reads the envelope's `content`. */
  reply: z.ZodType<Reply>;
  renamed?: Renamed;
  /** Sent with every request. */
  fixed?: WireFields;
  /** The statuses with which it may refuse a search that merely found nothing. */
  nothingAs?: number[];
}

export interface PagedEndpoint<Row> extends Endpoint<Row[]> {
  page(start: number, size: number): WireFields;
  idOf(row: Row): number;
}

type Options = Pick<Endpoint, 'renamed' | 'fixed' | 'nothingAs'>;

function read<Reply>(path: string, reply: z.ZodType<Reply>, options?: Options): Endpoint<Reply> {
  return { path, isWrite: false, reply, ...options };
}

function write<Reply>(path: string, reply: z.ZodType<Reply>, options?: Options): Endpoint<Reply> {
  return { path, isWrite: true, reply, ...options };
}

function paged<Row>(
  endpoint: Endpoint<Row[]>,
  paging: Pick<PagedEndpoint<Row>, 'page' | 'idOf'>,
): PagedEndpoint<Row> {
  return { ...endpoint, ...paging };
}

/** The envelope has said that it worked, and the content is only a sentence. */
const done = z.unknown();

export const ENDPOINTS = {
  patients: paged(
    read(
      '/patient/list',
      list(
        row({ patientId: ['patient_id', integer], name: ['nome', text], phone: ['celular', text] }),
      ),
      { renamed: { phone: 'telefone' }, nothingAs: [409] },
    ),
    { page: (start, size) => ({ offset: start, limit: size }), idOf: (each) => each.patientId },
  ),
  patient: read('/patient/search', single(replies.patient), {
    renamed: { cpf: 'paciente_cpf' },
    // Feegow otherwise answers from a copy up to five minutes old.
    fixed: { cache: 'NONE' },
    nothingAs: [409, 422],
  }),
  createPatient: write('/patient/create', row({ patientId: ['paciente_id', integer] })),
  updatePatient: write('/patient/edit', done),
  dependents: read('/patient/list-dependents', list(row({ name: ['nome', text] }))),

  units: read('/company/list-unity', replies.units),
  locations: read(
    '/company/list-local',
    list(
      row({
        locationId: ['id', integer],
        name: ['local', text],
        unitId: ['unidade_id', maybe(integer)],
      }),
    ),
  ),
  specialties: read(
    '/specialties/list',
    list(row({ specialtyId: ['especialidade_id', integer], name: ['nome', text] })),
  ),
  professionals: read(
    '/professional/list',
    list(
      row({
        professionalId: ['profissional_id', integer],
        name: ['nome', text],
        specialties: ['especialidades', replies.specialtiesOfProfessional],
      }),
    ),
  ),
  professional: read('/professional/search', single(replies.professional), { nothingAs: [409] }),
  professionalInsurances: read(
    '/professional/insurance',
    list(row({ insuranceId: ['convenio_id', integer], name: ['nome', text] })),
  ),
  insurances: read(
    '/insurance/list',
    list(
      row({
        insuranceId: ['convenio_id', integer],
        name: ['nome', text],
        plans: ['planos', list(row({ planId: ['plano_id', integer], name: ['plano', text] }))],
      }),
    ),
  ),
  procedures: read(
    '/procedures/list',
    list(
      row({
        procedureId: ['procedimento_id', integer],
        name: ['nome', text],
        centavos: ['valor', maybe(integer)],
      }),
    ),
  ),
  procedureTypes: read(
    '/procedures/types',
    list(row({ procedureTypeId: ['id', integer], name: ['tipo', text] })),
  ),

  slots: read('/appoints/available-schedule', replies.slots),
  appointment: read('/appoints/search', list(replies.appointment), { nothingAs: [409] }),
  appointments: paged(read('/appoints/search', list(replies.appointment)), {
    // Here `offset` is the size of a page, and may count only beside `list_procedures`.
    page: (start, size) => ({ start, offset: size, list_procedures: 1 }),
    idOf: (each) => each.appointmentId,
  }),
  book: write('/appoints/new-appoint', row({ appointmentId: ['agendamento_id', integer] }), {
    renamed: { note: 'notas', planId: 'convenio_plano_id' },
  }),
  reschedule: write('/appoints/reschedule', done),
  cancel: write('/appoints/cancel-appoint', done),
  confirm: write('/appoints/confirm', done),
  setStatus: write('/appoints/statusUpdate', done, {
    renamed: { appointmentId: 'AgendamentoID', note: 'Obs' },
  }),
  statuses: read(
    '/appoints/status',
    list(row({ statusId: ['id', integer], name: ['status', text] })),
  ),
  reasons: read(
    '/appoints/motives',
    list(row({ reasonId: ['id', integer], name: ['motivo', text] })),
  ),
  channels: read(
    '/appoints/list-channel',
    list(row({ channelId: ['id', integer], name: ['canal', text] })),
  ),
};
