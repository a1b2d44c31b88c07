/** What arrives late, never leaves, or is settled after its visit. */
import { describe, expect, it } from 'vitest';
import { callIn } from '../support/actions.js';
import { waitingIn } from '../support/approvals.js';
import * as api from '../support/generated/graphql.js';
import { at, calendarTrigger, startCalendarChat } from '../support/google/chat.js';
import { zoneAt } from '../support/hours.js';
import { newMember } from '../support/members.js';
import { says } from '../support/model.js';
import { looked, QUESTION } from '../support/ratings.js';
import { sql } from '../support/server.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';
import { letHoursPass, startCountedChat, totalsOf, visitsOf } from './support.js';

const HOUR_MS = 3_600_000;
const model = () => says('Olá!');

describe.each([
  ['all at once', () => {}],
  ['step by step', totalsOf],
])('counted %s,', (_how, count) => {
  it('a reply that failed is none, until it is sent again', async () => {
    const number = await startNumber(evolutionDialect, { model });
    number.fake.sendFault = evolutionDialect.refusal;
    await number.contactWrites('Oi');
    await expect.poll(() => number.messages()).toHaveLength(2);
    await count(number);
    await number.settled();
    await (await number.chat()).setStatus('RESOLVED');

    expect(await totalsOf(number)).toMatchObject({
      ...{ finishedByAgent: 0, unansweredVisits: 1 },
      firstReply: { answered: 0, unanswered: 1 },
    });

    number.fake.sendFault = null;
    await number.team.change(api.ResendMessageDocument, { id: (await number.messages())[1].id });
    await number.settled();
    expect(await totalsOf(number)).toMatchObject({
      finishedByAgent: 1,
      firstReply: { answered: 1, unanswered: 0 },
    });
  });

  it("a booking that is approved during a later visit is its own visit's", async () => {
    const triggers = [calendarTrigger('SCHEDULE', { approval: {} })];
    const { chat } = await startCalendarChat({ triggers });
    await callIn(chat, 'schedule', { dateTime: at('09:00'), name: 'Maria' });
    await chat.setStatus('RESOLVED');
    await chat.setStatus('TEAM');
    await chat.send('E então?');
    await count(chat);

    await (await waitingIn(chat)).approve();

    await expect
      .poll(() => visitsOf(chat))
      .toMatchObject([{ outcome: 'FINISHED_BY_AGENT', bookings: 1 }, { bookings: 0 }]);
  });

  it('a visit that begins while a member has the conversation is theirs', async () => {
    const chat = await startCountedChat();
    await chat.teamSays(
      'Seu exame chegou.',
      await newMember(chat.team, 'ATTENDANT', { name: 'Ana' }),
    );
    await chat.send('Obrigada');
    await count(chat);
    await chat.setStatus('RESOLVED');
    await chat.contactSays('Oi');
    await chat.setStatus('RESOLVED');

    const { groups } = await chat.team.get(api.ReportGroupsDocument, { by: 'MEMBER' });
    expect(groups.find(({ name }) => name === 'Ana')?.figures).toMatchObject({ neededTeam: 1 });
    expect(await totalsOf(chat)).toMatchObject({ visits: 2, finishedByAgent: 1 });
  });
});

describe('a WhatsApp message that an outage held up', () => {
  const hoursWaited = async (number) =>
    Math.round((await totalsOf(number)).firstReply.p90Seconds / 3_600);

  it.each([
    [30, 30],
    [8 * 24, 0],
  ])('for %i hours waited %i', async (late, waited) => {
    const number = await startNumber(evolutionDialect, { model });

    await number.contactSays('Oi', { at: Date.now() - late * HOUR_MS });

    expect(await hoursWaited(number)).toBe(waited);
    const [{ startedAt, outcome }] = await visitsOf(number);
    const hoursAgo = Math.round((Date.now() - Date.parse(startedAt)) / HOUR_MS);
    expect([hoursAgo, outcome]).toEqual([waited, 'OPEN']);
  });

  it('does not begin a visit before the last one was resolved', async () => {
    const number = await startNumber(evolutionDialect, { model });
    await number.contactSays('Oi');
    await (await number.chat()).setStatus('RESOLVED');

    await number.contactSays('Alô', { at: Date.now() - 3 * HOUR_MS });

    expect(await totalsOf(number)).toMatchObject({ visits: 2 });
    expect(await hoursWaited(number)).toBe(0);
  });
});

it('an appointment that is confirmed again days later counts once', async () => {
  const { chat, calendar } = await startCalendarChat({ subtypes: ['SCHEDULE', 'CONFIRM'] });
  await callIn(chat, 'schedule', { dateTime: at('09:00'), name: 'Maria' });
  const event = { eventId: calendar.events[0].id };
  await callIn(chat, 'confirm', event);
  await letHoursPass(chat, 48);
  await sql(
    `update trigger_run set created_at = created_at - interval '48 h' where conversation_id = ?`,
    [chat.id],
  );

  await callIn(chat, 'confirm', event);

  expect(await totalsOf(chat)).toMatchObject({ visits: 2, bookings: 1, confirmations: 1 });
});

it('a satisfaction question that failed was not asked', async () => {
  const agent = { ratingQuestion: QUESTION, timeZone: zoneAt(12) };
  const number = await startNumber(evolutionDialect, { model, agent });
  await number.contactSays('Oi');
  const chat = await number.chat();
  number.fake.sendFault = evolutionDialect.refusal;

  await chat.setStatus('RESOLVED');
  await looked(chat.id);
  await number.settled();

  expect((await number.deliveries()).at(-1)).toBe('FAILED');
  expect((await totalsOf(number)).satisfaction).toMatchObject({ asked: 0 });
});
