import { expect, it } from 'vitest';
import { callIn } from '../support/actions.js';
import { AS_PATIENT, startClinicChat } from '../support/feegow/chat.js';
import { at, calendarTrigger, day, startCalendarChat } from '../support/google/chat.js';
import { builtIn } from '../support/service.js';

async function shownFor({ team }) {
  const { nodes } = await team.get(`{ approvals(filter: { status: PENDING }) {
    nodes { appointment { date time patient professional title } } } }`);
  return nodes.map(({ appointment }) => appointment);
}

it("tells when the calendar's event is, as it was last moved, under any name for its id", async () => {
  const parameters = { properties: { evento_id: { type: 'string' } } };
  const { chat, calendar } = await startCalendarChat({
    conversation: { verifiedPhone: '+5511998761234' },
    triggers: [
      calendarTrigger('LIST'),
      calendarTrigger('RESCHEDULE'),
      calendarTrigger('CANCEL', { approval: {}, parameters }),
      calendarTrigger('CONFIRM', { approval: {} }),
    ],
  });
  const { id } = calendar.add(at('09:00'), at('09:30'), { summary: 'Maria (11) 99876-1234' });
  calendar.add(at('11:00'), at('11:30'), { summary: 'Retorno (11) 99876-1234' });
  await callIn(chat, 'list');
  await callIn(chat, 'reschedule', { eventId: id, dateTime: at('14:00', 1) });

  await callIn(chat, 'cancel', { evento_id: id });
  await callIn(chat, 'confirm', { eventId: 'inventado' });

  expect(await shownFor(chat)).toMatchObject([
    { date: day(1), time: '14:00', title: 'Maria' },
    null,
  ]);
});

it('keeps the approval of a trigger that was made before its integration', async () => {
  const triggers = [calendarTrigger('CANCEL', { approval: { expiresAfterMinutes: 90 } })];
  const { chat } = await startCalendarChat({ triggers });

  const agent = await chat.team.get(
    `{ agent(id: "${chat.agentId}") { triggers { approval { expiresAfterMinutes } } } }`,
  );

  expect(agent.triggers).toEqual([{ approval: { expiresAfterMinutes: 90 } }]);
});

it("tells when and with whom the clinic's appointment is", async () => {
  const triggers = [
    builtIn('FEEGOW', 'SEARCH_APPOINTMENTS'),
    builtIn('FEEGOW', 'CANCEL_APPOINTMENT', { approval: {} }),
  ];
  const { chat, call } = await startClinicChat(AS_PATIENT, { triggers });
  const [listed] = (await call('search_appointments')).appointments;
  const { appointmentId, date, time, patient, professional, procedure: title } = listed;

  await call('cancel_appointment', { appointmentId });

  expect(await shownFor(chat)).toEqual([{ date, time, patient, professional, title }]);
});
