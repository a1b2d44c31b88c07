/** What receptionists do to a calendar, beside booking, moving and cancelling. */
import { describe, expect, it } from 'vitest';
import { appointment, GENERALIST } from '../support/feegow/clinic.js';
import * as api from '../support/generated/graphql.js';
import { says } from '../support/model.js';
import { sql } from '../support/server.js';
import { day, feegow, google, hoursWest, openClinic, party, SOURCES, spoken } from './clinic.js';

const TEXT = '{{nome}}: {{hora}}';
const [ANA, BIA, CAIO, DORA] = [1, 2, 3, 4].map(party);

describe.each(SOURCES)('on $type', (kind) => {
  it('a number that is corrected after its reminder failed gets one', async () => {
    const clinic = await openClinic(kind);
    const ana = clinic.source.book('Ana Souza', BIA, '09:00');
    await clinic.addRule({ text: TEXT });
    await clinic.shows(['09:00 SILENT']);
    await expect.poll(() => clinic.number.deliveries()).toEqual(['SENT']);
    await sql(`update message set delivery = 'FAILED' where conversation_id = ?`, [
      (await clinic.list())[0].conversationId,
    ]);
    await clinic.shows(['09:00 NOT_DELIVERED']);

    clinic.source.rewrite(ana, 'Ana Souza', ANA);
    await clinic.scan();
    await expect.poll(() => clinic.sentTo(ANA)).toEqual(['Ana: 09:00']);
    await clinic.shows(['09:00 SILENT']);
  });

  it("a change of the agent's time zone repeats nothing, and tells the new hour", async () => {
    const clinic = await openClinic(kind);
    const { source, team, number } = clinic;
    source.book('Ana Souza', ANA, '09:00');
    source.book('Caio Melo', CAIO, '09:00', 3);
    await clinic.addRule({ text: TEXT });
    await clinic.shows(['09:00 SILENT']);

    const west = hoursWest + 1;
    const timeZone = `Etc/GMT${west < 0 ? '' : '+'}${west}`;
    await team.change(api.UpdateAgentDocument, { id: number.agentId, input: { timeZone } });
    await team.change(api.UpdateReminderRuleDocument, {
      id: clinic.rule.id,
      input: { minutesBefore: 5 * 24 * 60 },
    });
    // Google keeps instants, and Feegow the clock's time.
    const time = kind === google ? '08:00' : '09:00';
    await expect.poll(() => clinic.sentTo(CAIO)).toEqual([`Caio: ${time}`]);
    await clinic.shows([`${time} SILENT`]);
    expect(clinic.sentTo(ANA)).toHaveLength(1);
  });
});

it('an event that is typed over for another patient reminds the new one, and the old one confirms nothing', async () => {
  const clinic = await openClinic(google);
  const id = clinic.source.book('Ana Souza', ANA, '09:00');
  await clinic.addRule({ text: TEXT });
  await clinic.shows(['09:00 SILENT']);
  clinic.source.rewrite(id, 'Caio Melo', CAIO);

  await clinic.says(ANA, 'Confirmo');
  expect(clinic.sentTo(ANA).at(-1)).toContain('foi cancelado ou remarcado');
  await expect.poll(() => clinic.sentTo(CAIO)).toEqual(['Caio: 09:00']);
  expect(await clinic.list()).toMatchObject([
    { name: 'Ana Souza', status: 'CANCELLED' },
    { name: 'Caio Melo', status: 'SILENT' },
  ]);
});

it('an event whose title calls it off is not reminded, and a break is no patient', async () => {
  const clinic = await openClinic(google);
  const titles = [
    'CANCELADO Ana Souza',
    'Ana Souza - desmarcou',
    '❌ Ana Souza',
    'Ana Souza cancelou',
    '✅ Desmarcada: Ana',
    'Ana Souza (remarcou para dia 12)',
  ];
  for (const title of titles) clinic.source.book(title, ANA, '09:00');
  for (const title of ['Almoço', 'Reunião da equipe', 'BLOQUEADO'])
    clinic.source.book(title, null, '12:00');
  clinic.source.book('Caio Melo (encaixe, a Bia desmarcou)', CAIO, '10:00');
  clinic.source.book('Dora Luz (remarcada)', DORA, '11:00');
  await clinic.addRule();
  await clinic.shows(['10:00 SILENT', '11:00 SILENT']);
  expect(clinic.sentTo(ANA)).toEqual([]);
});

it("one professional's calendar that is no longer shared stops nobody else's reminders", async () => {
  const clinic = await openClinic(google, {
    config: {
      calendarId: undefined,
      professionals: [
        { name: 'Dra. Lia', calendarId: 'lia@example.com' },
        { name: 'Dr. Rui', calendarId: 'rui@example.com' },
      ],
    },
  });
  const { server, book } = clinic.source;
  const [lia, rui] = ['lia', 'rui'].map((name) => server.addCalendar(`${name}@example.com`));
  book('Ana Souza', ANA, '09:00', 1, rui);
  await clinic.addRule({ text: '{{profissional}}' });
  await clinic.shows(['09:00 SILENT']);

  server.calendars.delete('rui@example.com');
  book('Caio Melo', CAIO, '10:00', 1, lia);
  await clinic.team.change(api.ScanReminderRuleDocument, { id: clinic.rule.id });
  await expect.poll(() => clinic.sentTo(CAIO)).toEqual(['Dra. Lia']);
  await clinic.shows(['09:00 SILENT', '10:00 SILENT']);
  expect((await clinic.team.get(api.ReminderDayDocument)).sources[0].error).toContain('Dr. Rui');
  await clinic.team.change(api.DeleteReminderRuleDocument, { id: clinic.rule.id });
});

it("tells Feegow's moved appointments from what a move left behind", async () => {
  const clinic = await openClinic(feegow);
  const { source } = clinic;
  const rows = source.server.clinic.appointments;
  const mark = (id, fields?) =>
    Object.assign(
      rows.find((row) => String(row.id) === id),
      { statusId: 15 },
      fields,
    );
  // Bia was moved, and squeezed in at Ana's time. Dora was moved too, and comes every week.
  source.book('Ana Souza', ANA, '09:00', 3);
  mark(source.book('Bia Lima', BIA, '09:00', 3));
  const dora = source.book('Dora Luz', DORA, '14:00', 3);
  mark(dora);
  const caio = source.book('Caio Melo', CAIO, '11:00', 3);
  rows.push(appointment(500, Number(dora), day(10), '14:00'));
  await clinic.addRule({ text: TEXT });
  await clinic.shows(['09:00 PENDING', '09:00 PENDING', '11:00 PENDING', '14:00 PENDING'], 3);

  // Caio's doctor no longer works at that hour, so the time that he leaves is not free.
  mark(caio, { isLeftBehind: true });
  rows.push(appointment(501, Number(caio), day(20), '09:00', { professionalId: GENERALIST }));
  await clinic.team.change(api.UpdateReminderRuleDocument, {
    id: clinic.rule.id,
    input: { minutesBefore: 5 * 24 * 60 },
  });
  await clinic.shows(['09:00 SILENT', '09:00 SILENT', '11:00 CANCELLED', '14:00 SILENT'], 3);
  expect(clinic.sentTo(CAIO)).toEqual([]);
});

it("writes to no number that only fills Feegow's field, and counts who has arrived as confirmed", async () => {
  const clinic = await openClinic(feegow);
  clinic.source.book('Ana Souza', { phone: '5531999999999' }, '09:00');
  clinic.source.book('Bia Lima', { phone: '5531900000000' }, '10:00');
  clinic.source.book('Caio Melo', CAIO, '11:00');
  clinic.source.server.clinic.appointments.at(-1).statusId = 4;
  await clinic.addRule();
  await clinic.shows(['09:00 NO_PHONE', '10:00 NO_PHONE', '11:00 CONFIRMED']);
});

it("a family's message that waits for the provider is made again without the one who cancelled", async () => {
  const clinic = await openClinic(google);
  const { source, number } = clinic;
  const ana = source.book('Ana Souza', ANA, '09:00');
  source.book('Bia Souza', ANA, '10:00');
  number.fake.isConnected = false;
  await clinic.addRule({ text: TEXT });
  await expect.poll(() => number.deliveries()).toEqual(['QUEUED']);
  source.cancel(ana);
  await clinic.scan();
  number.fake.isConnected = true;
  await expect.poll(() => number.texts).toEqual(['Bia: 10:00']);
});

it('a yes that comes before the provider has answered the send still confirms', async () => {
  const clinic = await openClinic(google, { model: [says('Olá!')] });
  const { source, number } = clinic;
  const ana = source.book('Ana Souza', ANA, '09:00');
  let answerSend;
  number.fake.afterSend = ({ to }) =>
    to === ANA.phone && !answerSend && new Promise((resolve) => (answerSend = resolve));
  await clinic.addRule();
  await expect.poll(() => clinic.sentTo(ANA)).toHaveLength(1);

  await number.contactWrites('Confirmo', { party: ANA });
  // Another chat does not wait, and its reply shows that the yes has had its chance.
  await number.contactWrites('Oi', { party: party(9) });
  await expect.poll(() => clinic.sentTo(party(9))).toEqual(['Olá!']);
  answerSend();

  await expect.poll(() => clinic.sentTo(ANA).at(-1)).toMatch(/^Presença confirmada/);
  expect(source.isConfirmed(ana)).toBe(true);
});

it("a yes to a moved appointment's second reminder speaks only of the new time", async () => {
  const clinic = await openClinic(google);
  const ana = clinic.source.book('Ana Souza', ANA, '09:00');
  await clinic.addRule();
  await clinic.shows(['09:00 SILENT']);
  clinic.source.move(ana, '14:00');
  await clinic.scan();
  await clinic.shows(['09:00 CANCELLED', '14:00 SILENT']);
  await clinic.says(ANA, 'Confirmo');
  expect(clinic.sentTo(ANA).at(-1)).toBe(`Presença confirmada: ${spoken(1)}, às 14:00. Até lá!`);
});
