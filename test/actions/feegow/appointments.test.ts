import { describe, expect, it } from 'vitest';
import { callIn } from '../../support/actions.js';
import { AS_PATIENT, AS_TEAM, proofOf, startClinicChat } from '../../support/feegow/chat.js';
import {
  appointment,
  AT_CARDIOLOGIST,
  CONSULTATION as procedureId,
  day,
  OTHER,
  PATIENT,
  PATIENTS_APPOINTMENT as appointmentId,
  weekday,
} from '../../support/feegow/clinic.js';
import { flip, ok } from '../../support/feegow/wire.js';

describe('SEARCH_APPOINTMENTS', () => {
  it('lists those of everyone identified, in order and with names', async () => {
    const { call } = await startClinicChat(AS_PATIENT);
    await call('find_patients', proofOf(OTHER));

    const { appointments } = await call('search_appointments');
    expect(appointments).toMatchObject([{ patient: PATIENT.name }, { patient: OTHER.name }]);
    expect(appointments[0]).toEqual({
      appointmentId,
      date: day(5),
      weekday: weekday(5),
      time: '09:00',
      status: 'Marcado - não confirmado',
      patientId: PATIENT.id,
      patient: PATIENT.name,
      ...AT_CARDIOLOGIST,
      procedureId,
      procedure: 'Consulta Médica',
    });
    expect((await call('search_appointments', { unitId: 0 })).appointments).toEqual([]);
    expect(await call('search_appointments', { to: day(181) })).toMatch(/at most 180 days/);
  });

  it("names procedures without reading the clinic's whole list", async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    const many = Array.from({ length: 6_000 }, (_, index) => ({
      id: 100 + index,
      name: 'Exame '.repeat(40),
    }));
    feegow.clinic.procedures.push(...many);
    expect((await call('search_appointments')).appointments).toMatchObject([
      { procedure: 'Consulta Médica' },
    ]);

    feegow.overrides['/procedures/list'] = () => ok(many);
    const [unnamed] = (await call('search_appointments')).appointments;
    expect(unnamed).toMatchObject({ appointmentId, procedureId });
    expect(unnamed).not.toHaveProperty('procedure');
  });

  it('asks only for the procedures of the page that it shows', async () => {
    const { call, feegow } = await startClinicChat(AS_TEAM);
    for (let id = 1; id <= 100; id += 1) {
      feegow.clinic.appointments.push(appointment(id, id, day(1), '08:00', { procedureId: id }));
    }

    const { appointments, more } = await call('search_appointments', { from: day(1), offset: 10 });
    expect(appointments.length + more).toBe(90);
    expect(feegow.requests.filter(({ path }) => path === '/procedures/list')).toHaveLength(40);
  });

  it("reads every page of the clinic's day for the team", async () => {
    const { call, feegow } = await startClinicChat(AS_TEAM);
    for (let id = 1; id <= 450; id += 1) {
      feegow.clinic.appointments.push(appointment(id, id, day(1), id === 1 ? '07:00' : '08:00'));
    }

    const { appointments, more } = await call('search_appointments', { from: day(1) });
    expect(appointments[0].appointmentId).toBe(1);
    expect(appointments.length + more).toBe(450);
  });
});

describe('changing an appointment', () => {
  it.each([
    [false, appointmentId],
    [true, appointmentId + 1_000],
  ])('reschedules, and gives the id that it has then (renumbered: %s)', async (renumbers, id) => {
    const quirks = { renumbersOnReschedule: renumbers };
    const { call, feegow } = await startClinicChat(AS_PATIENT, { quirks });
    const moveTo = (dateTime) => call('reschedule_appointment', { appointmentId, dateTime });

    expect(await moveTo(`${day(2)}T10:20`)).toMatch(/not free/);
    expect(await moveTo(`${day(2)}T14:00`)).toEqual({
      appointmentId: id,
      date: day(2),
      weekday: weekday(2),
      time: '14:00',
      status: 'rescheduled',
    });
    expect(feegow.writes()).toEqual([
      { agendamento_id: appointmentId, data: flip(day(2)), horario: '14:00:00', motivo_id: 1 },
    ]);
  });

  it("cancels once, in the patient's name, and does not revive it", async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    const cancel = () => call('cancel_appointment', { appointmentId, reasonId: 2 });

    expect((await cancel()).status).toBe('cancelled');
    expect((await cancel()).status).toBe('already cancelled');
    expect(await call('confirm_appointment', { appointmentId })).toMatch(/is cancelled/);
    expect(await call('update_appointment_status', { appointmentId, statusId: 7 })).toMatch(
      /is cancelled/,
    );
    expect(feegow.writes()).toMatchObject([{ agendamento_id: appointmentId, motivo_id: 1 }]);
  });

  it.each([true, false])('confirms (Feegow has the route: %s)', async (hasRoute) => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    if (!hasRoute) feegow.overrides['/appoints/confirm'] = () => ({ status: 404, body: '<html>' });

    expect((await call('confirm_appointment', { appointmentId })).status).toBe('confirmed');
    expect(feegow.clinic.appointments[0].statusId).toBe(7);
  });

  it.each([{ date: day(-1) }, { statusId: 6 }])('leaves one with %o to the team', async (state) => {
    const { call, chat, feegow } = await startClinicChat(AS_PATIENT);
    Object.assign(feegow.clinic.appointments[0], state);

    expect(await call('cancel_appointment', { appointmentId })).toMatch(/only the team/);
    await callIn(await chat.another(AS_TEAM), 'cancel_appointment', { appointmentId, reasonId: 2 });
    expect(feegow.writes()).toMatchObject([{ motivo_id: 2 }]);
  });

  it('lets only the team set a status such as "waiting"', async () => {
    const { call, chat, feegow } = await startClinicChat(AS_PATIENT);
    const copilot = await chat.another(AS_TEAM);
    const arrived = { appointmentId, statusId: 4, arrivalTime: '8h50', note: 'Chegou.' };
    const name = 'update_appointment_status';

    expect(await call(name, arrived)).toMatch(/can only confirm/);
    expect(await callIn(copilot, name, { ...arrived, statusId: 99 })).toMatch(/no such status/);
    expect((await callIn(copilot, name, arrived)).status).toBe('Aguardando');
    expect(feegow.writes()).toEqual([
      { AgendamentoID: appointmentId, StatusID: 4, HoraChegada: '08:50', Obs: 'Chegou.' },
    ]);
  });
});
