import { z } from 'zod';
import type { Renamed, WireFields } from './fields.js';
import * as replies from './replies.js';
import { integer, list, maybe, row, single, text, type Row, type RowSpec } from './values.js';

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

export interface PagedEndpoint<Item> extends Endpoint<Item[]> {
  page(start: number, size: number): WireFields;
  idOf(item: Item): number;
}

type Options = Pick<Endpoint, 'renamed' | 'fixed' | 'nothingAs'>;

function read<Reply>(path: string, reply: z.ZodType<Reply>, options?: Options): Endpoint<Reply> {
  return { path, isWrite: false, reply, ...options };
}

function readRows<Spec extends RowSpec>(
  path: string,
  spec: Spec,
  options?: Options,
): Endpoint<Row<Spec>[]> {
  return read(path, list(row(spec)), options);
}

function write<Reply>(path: string, reply: z.ZodType<Reply>, options?: Options): Endpoint<Reply> {
  return { path, isWrite: true, reply, ...options };
}

function paged<Item>(
  endpoint: Endpoint<Item[]>,
  paging: Pick<PagedEndpoint<Item>, 'page' | 'idOf'>,
): PagedEndpoint<Item> {
  return { ...endpoint, ...paging };
}

/** The envelope has said that it worked, and the content is only a sentence. */
const done = z.unknown();

export const ENDPOINTS = {
  patients: paged(
    readRows(
      '/patient/list',
      { patientId: ['patient_id', integer], name: ['nome', text], phone: ['celular', text] },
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
  dependents: readRows('/patient/list-dependents', { name: ['nome', text] }),

  units: read('/company/list-unity', replies.units),
  locations: readRows('/company/list-local', {
    locationId: ['id', integer],
    name: ['local', text],
    unitId: ['unidade_id', maybe(integer)],
  }),
  specialties: readRows('/specialties/list', {
    specialtyId: ['especialidade_id', integer],
    name: ['nome', text],
  }),
  professionals: readRows('/professional/list', {
    professionalId: ['profissional_id', integer],
    name: ['nome', text],
    specialties: ['especialidades', replies.specialtiesOfProfessional],
  }),
  professional: read('/professional/search', single(replies.professional), { nothingAs: [409] }),
  professionalInsurances: readRows('/professional/insurance', {
    insuranceId: ['convenio_id', integer],
    name: ['nome', text],
  }),
  insurances: readRows('/insurance/list', {
    insuranceId: ['convenio_id', integer],
    name: ['nome', text],
    plans: ['planos', list(row({ planId: ['plano_id', integer], name: ['plano', text] }))],
  }),
  procedures: readRows('/procedures/list', {
    procedureId: ['procedimento_id', integer],
    name: ['nome', text],
    centavos: ['valor', maybe(integer)],
  }),
  procedureTypes: readRows('/procedures/types', {
    procedureTypeId: ['id', integer],
    name: ['tipo', text],
  }),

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
  statuses: readRows('/appoints/status', { statusId: ['id', integer], name: ['status', text] }),
  reasons: readRows('/appoints/motives', { reasonId: ['id', integer], name: ['motivo', text] }),
  channels: readRows('/appoints/list-channel', {
    channelId: ['id', integer],
    name: ['canal', text],
  }),
};
