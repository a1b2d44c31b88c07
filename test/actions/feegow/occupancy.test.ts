import { describe, expect, it } from 'vitest';
import { AS_PATIENT, startClinicChat } from '../../support/feegow/chat.js';
import {
  appointment,
  CONSULTATION as procedureId,
  day,
  EXAM,
  GENERALIST,
  OTHER,
  PATIENT,
  PATIENTS_APPOINTMENT,
} from '../../support/feegow/clinic.js';

const visit = { procedureId, dateTime: `${day(2)}T14:00` };
const atVisit = (id, patient, fields = {}) => appointment(id, patient.id, day(2), '14:00', fields);
const ALREADY_HAD = { note: 'The patient already had this appointment.' };

describe('a list of slots that is out of date', () => {
  it.each([
    [1, 1],
    [15, 2],
  ])("does not hide the patient's own appointment (status %i)", async (statusId, writes) => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    let firstAnswer;
    feegow.overrides['/appoints/available-schedule'] = (usual) => (firstAnswer ??= usual());

    const { appointmentId } = await call('create_appointment', visit);
    feegow.clinic.appointments.at(-1).statusId = statusId;
    expect(await call('create_appointment', { ...visit, note: 'De novo.' })).toMatchObject({
      appointmentId,
      ...ALREADY_HAD,
    });
    expect(feegow.writes()).toHaveLength(writes);
  });

  it('reports an appointment that the patient got meanwhile', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    feegow.overrides['/appoints/new-appoint'] = (usual) => {
      feegow.clinic.appointments.push(atVisit(1, PATIENT));
      return usual();
    };

    expect(await call('create_appointment', visit)).toMatchObject({
      appointmentId: 1,
      ...ALREADY_HAD,
    });
  });
});

describe('a patient who has an appointment at that time', () => {
  const clash = new RegExp(`^Error: .*another appointment.*${PATIENTS_APPOINTMENT}.*Cardiologista`);
  const dateTime = `${day(5)}T09:00`;

  it.each([{ professionalId: GENERALIST }, { procedureId: EXAM }])(
    'is not booked again with %o',
    async (fields) => {
      const { call, feegow } = await startClinicChat(AS_PATIENT);

      const second = { procedureId, dateTime, specialtyId: 34, ...fields };
      expect(await call('create_appointment', second)).toMatch(clash);
      expect(feegow.writes()).toEqual([]);
    },
  );

  it('does not have another moved onto it', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    feegow.clinic.appointments.push(atVisit(1, PATIENT, { professionalId: GENERALIST, roomId: 0 }));

    expect(await call('reschedule_appointment', { appointmentId: 1, dateTime })).toMatch(clash);
    expect(feegow.writes()).toEqual([]);
  });
});

describe('a row with the status "rescheduled"', () => {
  const leftover = () => atVisit(1, PATIENT, { statusId: 15, isLeftBehind: true });

  it.each([
    ['free', []],
    ["another patient's", [atVisit(2, OTHER)]],
  ])('cannot be changed when its slot is %s', async (_name, others) => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    feegow.clinic.appointments.push(leftover(), ...others);

    for (const [name, fields] of Object.entries({
      confirm_appointment: {},
      cancel_appointment: {},
      update_appointment_status: { statusId: 7 },
      reschedule_appointment: { dateTime: `${day(3)}T14:00` },
    })) {
      expect(await call(name, { appointmentId: 1, ...fields })).toMatch(/was moved/);
    }
    expect(feegow.writes()).toEqual([]);
  });

  it('does not stand in for a booking', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    const others = atVisit(2, OTHER);
    feegow.clinic.appointments.push(leftover(), others);

    expect(await call('create_appointment', visit)).toMatch(/not free/);
    others.statusId = 11;
    expect(await call('create_appointment', visit)).toMatchObject({ appointmentId: 9003 });
  });

  it('is an appointment while it holds its slot', async () => {
    const { call, feegow } = await startClinicChat(AS_PATIENT);
    feegow.clinic.appointments.push(atVisit(1, PATIENT, { statusId: 15 }));

    expect(await call('create_appointment', visit)).toMatchObject(ALREADY_HAD);
    expect((await call('confirm_appointment', { appointmentId: 1 })).status).toBe('confirmed');
  });
});
