import { groupBy } from '../../../src/platform/database/batching.js';

/** Each appointment has one reminder, and a patient's yes changes the calendar once, or says why not. */
export function checkReminders({ appointments, messages, confirmations }) {
  const byTeam = messages.filter(({ author }) => author === 'TEAM');
  const remindersTo = groupBy(byTeam, ({ phone }) => phone);
  const confirmationsOf = groupBy(confirmations, ({ eventId }) => eventId);

  return appointments.flatMap(({ id, phone, remindedAt, edits }) => {
    const { length: reminders } = remindersTo(`+${phone}`);
    if (reminders !== 1) return `${phone} has ${reminders} reminders.`;
    const isInDoubt = confirmationsOf(id).some(({ status }) => status !== 'SUCCEEDED');
    const isRight = remindedAt ? edits === 1 || (edits === 0 && isInDoubt) : edits === 0;
    return isRight ? [] : `The appointment of ${phone} was confirmed ${edits} times.`;
  });
}
