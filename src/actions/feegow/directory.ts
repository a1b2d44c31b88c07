/** The subtypes that read what a clinic tells anyone. */
import { z } from 'zod';
import { ENDPOINTS } from '../../integrations/feegow/endpoints.js';
import { formatReais } from '../../brazil/money.js';
import type { Action } from '../action.js';
import * as inputs from './inputs.js';
import { fits, listed, named, refusal } from './results.js';
import { practises } from './slots.js';
import { defineSubtype, type Clinic, type Described } from './subtype.js';

const browsing = z.object({
  name: inputs.shortText('Keeps only the names that hold these words.').optional(),
  offset: inputs.offset,
});

interface List<Filters> extends Described {
  /** What the result calls its items. */
  key: string;
  filters: z.ZodObject & z.ZodType<Filters>;
  read(filters: Filters, clinic: Clinic): Promise<{ name?: string }[]>;
}

function defineList<Filters>(list: List<Filters>): Action {
  return defineSubtype({
    ...list,
    effect: 'READ',
    input: list.filters.extend(browsing.shape),
    async run({ name, offset, ...filters }: z.output<typeof browsing>, clinic) {
      const items = await list.read(filters as Filters, clinic);
      return listed(list.key, named(items, name), offset);
    },
  });
}

const none = z.object({});
const byUnit = z.object({ unitId: inputs.unitId.optional() });

export const directory = [
  defineList({
    subtype: 'LIST_UNITS',
    label: 'Listar unidades',
    description:
      'Lista as unidades da clínica, com endereço e telefone. Use quando o contato perguntar onde fica ou qual é a mais próxima.',
    key: 'units',
    filters: z.object({
      postalCode: inputs.shortText('A CEP to measure distances from.').optional(),
      street: inputs.shortText('An address to measure distances from.').optional(),
    }),
    read: (origin, { feegow }) => feegow.call(ENDPOINTS.units, origin),
  }),
  defineList({
    subtype: 'LIST_LOCATIONS',
    label: 'Listar salas',
    description: 'Lista as salas de cada unidade. Use quando precisar saber onde fica uma sala.',
    key: 'locations',
    filters: byUnit,
    read: async ({ unitId }, { feegow }) =>
      (await feegow.call(ENDPOINTS.locations)).filter((room) => fits(room.unitId, unitId)),
  }),
  defineList({
    subtype: 'LIST_SPECIALTIES',
    label: 'Listar especialidades',
    description:
      'Lista as especialidades da clínica. Use quando o contato perguntar o que ela atende, ou para achar o id de uma especialidade.',
    key: 'specialties',
    filters: byUnit,
    read: (filters, { feegow }) => feegow.call(ENDPOINTS.specialties, filters),
  }),
  defineList({
    subtype: 'LIST_PROFESSIONALS',
    label: 'Listar profissionais',
    description:
      'Lista os profissionais em atividade e suas especialidades. Use quando o contato perguntar quem atende ou citar um profissional.',
    key: 'professionals',
    filters: byUnit.extend({ specialtyId: inputs.specialtyId.optional() }),
    async read(filters, { feegow }) {
      const found = await feegow.call(ENDPOINTS.professionals, { ...filters, isActive: true });
      return found.filter((professional) => practises(professional, filters.specialtyId));
    },
  }),
  defineSubtype({
    subtype: 'GET_PROFESSIONAL',
    label: 'Ver profissional',
    description:
      'Mostra o registro, as especialidades e a idade mínima atendida por um profissional. Use quando o contato quiser saber mais sobre ele.',
    effect: 'READ',
    input: z.object({ professionalId: inputs.professionalId }),
    async run({ professionalId }, { feegow }) {
      const professional = await feegow.call(ENDPOINTS.professional, { professionalId });
      if (!professional) throw refusal('Feegow has no such professional. List the professionals.');
      return { professionalId, ...professional };
    },
  }),
  defineList({
    subtype: 'LIST_PROFESSIONAL_INSURANCES',
    label: 'Listar convênios do profissional',
    description:
      'Lista os convênios que um profissional aceita. Use quando o contato perguntar se ele atende por um convênio.',
    key: 'insurances',
    filters: z.object({ professionalId: inputs.professionalId }),
    read: (filters, { feegow }) => feegow.call(ENDPOINTS.professionalInsurances, filters),
  }),
  defineList({
    subtype: 'LIST_INSURANCES',
    label: 'Listar convênios',
    description:
      'Lista os convênios e planos que a clínica aceita. Use quando o contato perguntar por um convênio ou quiser agendar por ele.',
    key: 'insurances',
    filters: byUnit,
    read: (filters, { feegow }) => feegow.call(ENDPOINTS.insurances, filters),
  }),
  defineList({
    subtype: 'LIST_PROCEDURES',
    label: 'Listar procedimentos',
    description:
      'Lista consultas, exames e procedimentos, com o preço particular. Use quando o contato perguntar um preço, e antes de buscar horários, para achar o id do procedimento. O preço pode variar: antes de informá-lo, filtre pelo profissional, pela unidade e pelo paciente que já souber.',
    key: 'procedures',
    filters: byUnit.extend({
      procedureId: inputs.procedureId.optional(),
      procedureTypeId: inputs.procedureTypeId.optional(),
      specialtyId: inputs.specialtyId.optional(),
      professionalId: inputs.professionalId.optional(),
      patientId: inputs.patientId.optional(),
    }),
    async read(filters, { feegow, own }) {
      // A patient's prices tell which price table they are on.
      if (filters.patientId !== undefined) await own.patient(filters.patientId);
      return (await feegow.call(ENDPOINTS.procedures, filters))
        .filter(({ procedureId }) => fits(procedureId, filters.procedureId))
        .map(({ centavos, ...procedure }) => ({
          ...procedure,
          price: centavos === undefined ? null : formatReais(centavos),
        }));
    },
  }),
  defineList({
    subtype: 'LIST_PROCEDURE_TYPES',
    label: 'Listar tipos de procedimento',
    description:
      'Lista os tipos de procedimento, como consulta, exame e retorno. Use quando precisar filtrar os procedimentos por tipo.',
    key: 'procedureTypes',
    filters: none,
    read: (_filters, { feegow }) => feegow.call(ENDPOINTS.procedureTypes),
  }),
  defineList({
    subtype: 'LIST_APPOINTMENT_STATUSES',
    label: 'Listar status de agendamento',
    description: 'Lista os status que um agendamento pode ter. Use antes de alterar um status.',
    key: 'statuses',
    filters: none,
    read: (_filters, { feegow }) => feegow.call(ENDPOINTS.statuses),
  }),
  defineList({
    subtype: 'LIST_CHANGE_REASONS',
    label: 'Listar motivos de alteração',
    description:
      'Lista os motivos para cancelar ou remarcar. Use quando a equipe precisar registrar outro motivo que não o pedido do paciente.',
    key: 'reasons',
    filters: none,
    read: (_filters, { feegow }) => feegow.call(ENDPOINTS.reasons),
  }),
  defineList({
    subtype: 'LIST_BOOKING_CHANNELS',
    label: 'Listar canais de agendamento',
    description:
      'Lista os canais pelos quais a clínica recebe agendamentos. Use quando a equipe perguntar por eles.',
    key: 'channels',
    filters: none,
    read: (_filters, { feegow }) => feegow.call(ENDPOINTS.channels),
  }),
];
