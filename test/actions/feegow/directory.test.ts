import { expect, it } from 'vitest';
import { startClinicChat } from '../../support/feegow/chat.js';

const CARDIOLOGY = { specialtyId: 33, name: 'Cardiologia' };
const CARDIOLOGIST = {
  professionalId: 12,
  name: 'Cardiologista Exemplo',
  specialties: [CARDIOLOGY],
};
const BRANCH = { unitId: 2, name: 'Unidade Sul', address: 'Rua Exemplo, 102' };

it.each([
  [
    'list_units',
    { postalCode: '01000-000', name: 'sul' },
    { units: [{ ...BRANCH, phone: '(11) 3000-0000', distanceKm: '2.5' }] },
  ],
  [
    'list_locations',
    { unitId: 0 },
    { locations: [{ locationId: 0, name: 'Sala Térrea', unitId: 0 }] },
  ],
  ['list_specialties', { name: 'cardio' }, { specialties: [CARDIOLOGY] }],
  ['list_professionals', { specialtyId: 33 }, { professionals: [CARDIOLOGIST] }],
  [
    'get_professional',
    { professionalId: 12 },
    { ...CARDIOLOGIST, registration: '000111', minimumAge: 12 },
  ],
  [
    'list_professional_insurances',
    { professionalId: 12 },
    { insurances: [{ insuranceId: 5, name: 'Saúde Exemplo' }] },
  ],
  [
    'list_insurances',
    { name: 'saude' },
    {
      insurances: [
        { insuranceId: 5, name: 'Saúde Exemplo', plans: [{ planId: 51, name: 'Básico' }] },
      ],
    },
  ],
  [
    'list_procedures',
    { procedureId: 58 },
    { procedures: [{ procedureId: 58, name: 'Eletrocardiograma', price: 'R$ 1.234,56' }] },
  ],
  [
    'list_procedure_types',
    { name: 'exame' },
    { procedureTypes: [{ procedureTypeId: 3, name: 'Exame' }] },
  ],
  [
    'list_appointment_statuses',
    { name: 'aguardando' },
    { statuses: [{ statusId: 4, name: 'Aguardando' }] },
  ],
  [
    'list_change_reasons',
    { name: 'paciente' },
    { reasons: [{ reasonId: 1, name: 'Solicitado pelo Paciente' }] },
  ],
  ['list_booking_channels', { offset: 1 }, { channels: [{ channelId: 2, name: 'Clínica' }] }],
])('%s tells anyone exactly this, though Feegow ignores its filters', async (name, args, told) => {
  const { call } = await startClinicChat({}, { quirks: { ignoresFilters: true } });

  expect(await call(name, args)).toEqual(told);
});

it('leaves out inactive professionals, and says when one is unknown', async () => {
  const { call, feegow } = await startClinicChat();
  feegow.clinic.professionals[1].isInactive = true;

  expect(await call('list_professionals')).toEqual({ professionals: [CARDIOLOGIST] });
  expect(await call('get_professional', { professionalId: 99 })).toMatch(/no such professional/);
});

it('gives a long list in whole parts, and loses no item between them', async () => {
  const { call, feegow } = await startClinicChat();
  const ids = Array.from({ length: 70 }, (_, index) => index + 1);
  feegow.clinic.procedures = ids.map((id) => ({ id, name: 'Exame '.repeat(45), centavos: 100 }));

  const seen = [];
  for (let offset = 0; offset !== undefined;) {
    const { procedures, nextOffset } = await call('list_procedures', { offset });
    seen.push(...procedures.map(({ procedureId }) => procedureId));
    offset = nextOffset;
  }
  expect(seen).toEqual(ids);
});

it("keeps a contact's text inside its own parameter", async () => {
  const { call, feegow } = await startClinicChat();
  const street = 'Rua A&cep=1#fim';

  await call('list_units', { street });
  expect(feegow.requests).toMatchObject([{ params: { endereco: street } }]);
});
