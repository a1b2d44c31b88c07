import { describe, expect, it } from 'vitest';
import { FEEGOW_ACTIONS } from '../../../src/actions/feegow/feegow.js';
import { callIn } from '../../support/actions.js';
import { AS_PATIENT, proofOf, startClinicChat } from '../../support/feegow/chat.js';
import {
  CONSULTATION,
  day,
  DEPENDENT,
  OTHER,
  OTHERS_APPOINTMENT,
  PATIENT,
  PATIENTS_APPOINTMENT,
} from '../../support/feegow/clinic.js';
import { startFeegow } from '../../support/feegow/server.js';
import * as api from '../../support/generated/graphql.js';
import { sql } from '../../support/server.js';
import { builtIn } from '../../support/service.js';

const dateTime = `${day(2)}T14:00`;
/** Every call that takes an id, with what else it needs. */
const CALLS = [
  ['get_patient', 'patientId', {}],
  ['update_patient', 'patientId', { email: 'novo@example.com' }],
  ['list_dependents', 'patientId', {}],
  ['list_procedures', 'patientId', {}],
  ['search_appointments', 'patientId', {}],
  ['create_appointment', 'patientId', { procedureId: CONSULTATION, dateTime }],
  ['search_appointments', 'appointmentId', {}],
  ['reschedule_appointment', 'appointmentId', { dateTime }],
  ['cancel_appointment', 'appointmentId', {}],
  ['confirm_appointment', 'appointmentId', {}],
  ['update_appointment_status', 'appointmentId', { statusId: 11 }],
];
const OTHERS = { patientId: OTHER.id, appointmentId: OTHERS_APPOINTMENT };
const NOT_IDENTIFIED = /^Error: .*(No patient is identified|has not identified)/;

it('leaves no subtype that takes an id out of the calls below', () => {
  const takingIds = FEEGOW_ACTIONS.flatMap((action) =>
    Object.keys(action.inputs({}).properties)
      .filter((input) => input in OTHERS)
      .map((input) => `${action.subtype.toLowerCase()} ${input}`),
  );
  expect(CALLS.map(([name, input]) => `${name} ${input}`).sort()).toEqual(takingIds.sort());
});

describe.each(CALLS)("%s with another person's %s", (name, input, rest) => {
  const args = { ...rest, [input]: OTHERS[input] };

  it.each([false, true])('answers as for no such id (filters ignored: %s)', async (ignores) => {
    const quirks = { ignoresFilters: ignores };
    const { call, chat, feegow } = await startClinicChat(AS_PATIENT, { quirks });

    const told = await call(name, args);
    expect(told).toMatch(/^Error: .*(has not identified|have no appointment with that id)/);
    expect(await call(name, { ...rest, [input]: 777 })).toBe(told);

    const stranger = await chat.another({ contact: { phone: OTHER.mobiles[0] } });
    expect(await callIn(stranger, name, args)).toMatch(NOT_IDENTIFIED);
    expect(feegow.writes()).toEqual([]);
  });

  it('works once that person is identified, and for the team', async () => {
    const { call, chat, feegow } = await startClinicChat();
    const before = structuredClone(feegow.clinic);

    await call('find_patients', proofOf(OTHER));
    expect(await call(name, args)).toBeTypeOf('object');

    Object.assign(feegow.clinic, before);
    expect(await callIn(await chat.another({ mode: 'COPILOT' }), name, args)).toBeTypeOf('object');
  });
});

describe('what a conversation has identified', () => {
  it("limits a search that names nobody, even when Feegow sends everyone's", async () => {
    const { call, chat } = await startClinicChat(AS_PATIENT, { quirks: { ignoresFilters: true } });

    expect((await call('search_appointments')).appointments).toMatchObject([
      { appointmentId: PATIENTS_APPOINTMENT },
    ]);
    expect(await callIn(await chat.another(), 'search_appointments')).toMatch(NOT_IDENTIFIED);
  });

  it('does not take in dependents, who need a proof of their own', async () => {
    const { call } = await startClinicChat(AS_PATIENT);
    const patientId = DEPENDENT.id;

    expect((await call('list_dependents')).dependents).toEqual([{ name: DEPENDENT.name }]);
    expect(await call('get_patient', { patientId })).toMatch(NOT_IDENTIFIED);

    await call('find_patients', proofOf(DEPENDENT));
    expect(await call('get_patient', { patientId })).toMatchObject({ name: DEPENDENT.name });
    expect(await call('get_patient')).toMatch(/Ask who it is for.*801.*803/);
  });

  it('is not added to by a copilot that is about it', async () => {
    const { call, chat } = await startClinicChat();
    const copilot = await chat.another({ mode: 'COPILOT', aboutConversationId: chat.id });

    expect((await callIn(copilot, 'find_patients', proofOf(OTHER))).patients).toHaveLength(1);
    expect(await callIn(copilot, 'create_patient', { name: 'Nome', ...proofOf(OTHER) })).toEqual({
      patientId: OTHER.id,
      name: OTHER.name,
    });
    expect(await call('get_patient', { patientId: OTHER.id })).toMatch(NOT_IDENTIFIED);
  });

  it("does not hold for the same contact's next conversation", async () => {
    const contact = { externalId: 'cliente-1' };
    const { call, chat } = await startClinicChat({ contact });

    await call('find_patients', proofOf(PATIENT));
    expect(await callIn(await chat.another({ contact }), 'get_patient')).toMatch(NOT_IDENTIFIED);
  });

  it('does not hold at another integration, where the same id is someone else', async () => {
    const { call, chat } = await startClinicChat();
    await call('find_patients', proofOf(PATIENT));

    const integrationId = await (await startFeegow()).connect(chat.team);
    const action = { type: 'FEEGOW', subtype: 'GET_PATIENT', integrationId };
    const input = builtIn('FEEGOW', 'GET_PATIENT', { name: 'other_clinic', action });
    await chat.team.change(api.CreateTriggerDocument, { agentId: chat.agentId, input });

    expect(await call('other_clinic', { patientId: PATIENT.id })).toMatch(NOT_IDENTIFIED);
  });

  it('is forgotten when the integration is pointed at another clinic', async () => {
    const { call, chat, integrationId } = await startClinicChat();
    await call('find_patients', proofOf(PATIENT));

    const { baseUrl, token } = await startFeegow();
    const input = { config: { baseUrl }, credentials: { token } };
    await chat.team.change(api.UpdateIntegrationDocument, { id: integrationId, input });

    expect(await call('get_patient', { patientId: PATIENT.id })).toMatch(NOT_IDENTIFIED);
  });

  it('is deleted with the conversation', async () => {
    const { call, chat } = await startClinicChat(AS_PATIENT);
    const stored = () => sql('select 1 from feegow_access where conversation_id = ?', [chat.id]);

    await call('find_patients');
    expect(await stored()).toHaveLength(1);
    await chat.team.change(api.DeleteConversationDocument, { id: chat.id });
    expect(await stored()).toEqual([]);
  });
});
