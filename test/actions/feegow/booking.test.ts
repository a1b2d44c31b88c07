import { describe, expect, it } from 'vitest';
import { callIn } from '../../support/actions.js';
import { AS_PATIENT, AS_TEAM, startClinicChat } from '../../support/feegow/chat.js';
import {
  appointment,
  AT_CARDIOLOGIST,
  CARDIOLOGIST,
  CONSULTATION as procedureId,
  cpfOf,
  day,
  GENERALIST,
  OTHER,
  PATIENT,
  weekday,
} from '../../support/feegow/clinic.js';
import { flip } from '../../support/feegow/wire.js';
import { builtIn } from '../../support/service.js';

const visit = { procedureId, dateTime: `${day(2)}T14:00` };

describe('CREATE_APPOINTMENT', () => {
  it("needs only a procedure and a time, and takes the professional's price", async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT, {
      quirks: { ignoresFilters: true },
    });

    expect(await call('create_appointment', { ...visit, price: 1, centavos: 1, valor: 1 })).toEqual(
      {
        appointmentId: 9003,
        date: day(2),
        weekday: weekday(2),
        time: '14:00',
        ...AT_CARDIOLOGIST,
        patient: PATIENT.name,
        procedure: 'Consulta Médica',
        price: 'R$ 250,00',
      },
    );
    expect(feegow.writes()).toEqual([
      {
        paciente_id: PATIENT.id,
        profissional_id: CARDIOLOGIST,
        especialidade_id: 33,
        procedimento_id: procedureId,
        local_id: 4,
        data: flip(day(2)),
        horario: '14:00:00',
        valor: 25000,
        plano: 0,
      },
    ]);
  });

  it('asks rather than guess a professional or a specialty', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    const atNine = { procedureId, dateTime: `${day(2)}T09:00` };
    const chosen = { ...atNine, professionalId: GENERALIST };

    expect(await call('create_appointment', atNine)).toMatch(/Several slots fit/);
    expect(await call('create_appointment', chosen)).toMatch(/specialtyId.*Geriatria/);
    await call('create_appointment', { ...chosen, specialtyId: 35 });
    expect(feegow.writes()).toMatchObject([{ especialidade_id: 35, local_id: 0, valor: 18000 }]);
  });

  it('books through an insurance that the professional takes, with no price', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    const insured = { ...visit, insuranceId: 5 };

    expect(await call('create_appointment', { ...visit, insuranceId: 6 })).toMatch(/not free/);
    expect(await call('create_appointment', { ...insured, planId: 9 })).toMatch(/planId must be/);
    expect(await call('create_appointment', { ...insured, planId: 51 })).not.toHaveProperty(
      'price',
    );
    expect(feegow.writes()).toMatchObject([
      { plano: 1, valor: 0, convenio_id: 5, convenio_plano_id: 51 },
    ]);
  });

  it.each([
    ['no insurance', undefined],
    ['another insurance', { ...PATIENT.insurance, convenio_id: 6 }],
    ['another plan', { ...PATIENT.insurance, plano_id: 52 }],
    ['a card that expires first', { ...PATIENT.insurance, validade: day(1) }],
  ])('leaves an insured visit to the team when the record has %s', async (_name, insurance) => {
    const { call, chat, feegow } = await startClinicChat(AS_PATIENT);
    feegow.clinic.patients[0].insurance = insurance;
    const insured = { ...visit, patientId: PATIENT.id, insuranceId: 5, planId: 51 };

    expect(await call('create_appointment', insured)).toMatch(/does not show that insurance/);
    expect(feegow.writes()).toEqual([]);
    await callIn(await chat.another(AS_TEAM), 'create_appointment', insured);
    expect(feegow.writes()).toMatchObject([{ plano: 1, convenio_id: 5 }]);
  });

  it('books through the insurance that a new patient registered with', async () => {
    const { call, feegow } = await startClinicChat();
    const newcomer = { name: 'Pessoa Nova', cpf: cpfOf(1), birthDate: '2000-01-02' };

    await call('create_patient', { ...newcomer, insuranceId: 5 });
    await call('create_appointment', { ...visit, insuranceId: 5, planId: 51 });
    expect(feegow.writes()[1]).toMatchObject({ paciente_id: 804, plano: 1 });
  });

  it("reads a trigger's Portuguese parameters, numbers as text, and an offset", async () => {
    const text = { type: 'string' };
    const parameters = { properties: { procedimento_id: text, data_hora: text } };
    const trigger = builtIn('FEEGOW', 'CREATE_APPOINTMENT', {
      parameters,
      config: { channelId: 1 },
    });
    const { call, feegow } = await startClinicChat(AS_PATIENT, { triggers: [trigger] });

    await call('create_appointment', { procedimento_id: '57', data_hora: `${day(2)}T17:00Z` });
    expect(feegow.writes()).toMatchObject([
      { procedimento_id: 57, horario: '14:00:00', canal_id: 1 },
    ]);
  });

  it.each([
    [{ dateTime: `${day(-1)}T14:00` }, /has passed/],
    [{ dateTime: `${day(2)}T14:10` }, /not free/],
    [{ dateTime: `${day(6)}T14:00` }, /not free/],
    [{ dateTime: `${day(5)}T14:00` }, /already has an appointment with this professional/],
    [{ procedureId: 99 }, /no such procedure/],
    [{ procedureId: 58 }, /has no price/],
  ])('books nothing for %o', async (fields, error) => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    feegow.clinic.procedures[0].centavos = null;

    expect(await call('create_appointment', { ...visit, ...fields })).toMatch(error);
    expect(feegow.clinic.appointments).toHaveLength(2);
  });

  it('answers a repeat in a later turn with the same appointment', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);

    const first = await call('create_appointment', visit);
    expect((await call('create_appointment', visit)).appointmentId).toBe(first.appointmentId);
    expect(feegow.writes()).toHaveLength(1);
  });

  it('tells the loser of a race that the time was taken', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    feegow.overrides['/appoints/new-appoint'] = (usual) => {
      feegow.clinic.appointments.push(appointment(1, OTHER.id, day(2), '14:00'));
      return usual();
    };

    expect(await call('create_appointment', visit)).toMatch(/^Error: .*just been taken/);
  });
});
