import { describe, expect, it } from 'vitest';
import { follow } from '../docs/pages.js';
import { openClinic, party, SOURCES } from '../reminders/clinic.js';
import * as api from '../support/generated/graphql.js';
import { passSilence, zoneAt } from '../support/hours.js';
import { newMember } from '../support/members.js';
import { says } from '../support/model.js';
import { evolutionDialect } from '../support/whatsapp/evolution/index.js';
import { startNumber } from '../support/whatsapp/number.js';
import { newAgent, newKey, newWorkspace } from '../support/workspace.js';
import {
  letHoursPass,
  ONE_CREDIT,
  startCountedChat,
  totalsOf,
  visitsOf,
  visitWithTeam,
} from './support.js';

describe('a visit', () => {
  it('goes on through 23 hours of silence, and not through 24', async () => {
    const chat = await startCountedChat();
    for (const hours of [23, 23, 24, 0]) {
      await chat.contactSays('Oi');
      await letHoursPass(chat, hours);
    }

    expect(await visitsOf(chat)).toMatchObject([
      { outcome: 'FINISHED_BY_AGENT', credits: 3 },
      { outcome: 'OPEN', credits: 1 },
    ]);
  });

  it('is not lengthened by a follow-up, whose credits it pays', async () => {
    const agent = { timeZone: zoneAt(12), followUps: [{ afterMinutes: 60 }] };
    const model = [says('Olá!', ONE_CREDIT), says('[Send] Ainda quer?', ONE_CREDIT)];
    const chat = await startCountedChat({ agent, model });
    await chat.contactSays('Oi');
    await letHoursPass(chat, 20);
    await passSilence(chat.id);
    await expect.poll(() => chat.delivered()).toHaveLength(2);
    await letHoursPass(chat, 5);

    expect(await visitsOf(chat)).toMatchObject([{ outcome: 'FINISHED_BY_AGENT', credits: 2 }]);
  });

  it('is not begun by the team, and a handoff outside of one still counts', async () => {
    const chat = await startCountedChat();
    await chat.teamSays('Olá');
    await chat.setStatus('WAITING_TEAM');

    expect(await totalsOf(chat)).toMatchObject({ visits: 0, handoffs: 1 });
    expect(await visitsOf(chat, 'HANDOFFS')).toMatchObject([
      { outcome: 'NO_VISIT', conversation: { id: chat.id }, firstMessageId: null },
    ]);
  });

  it('takes the confirmation of an opt-out as its reply', async () => {
    const number = await startNumber(evolutionDialect);
    await number.contactSays('PARAR');

    expect((await totalsOf(number)).firstReply).toMatchObject({ answered: 1, unanswered: 0 });
  });

  it.each(SOURCES)(
    'is begun by an answer to a reminder from $type, but not by a reaction',
    async (kind) => {
      const clinic = await openClinic(kind);
      const { source, number } = clinic;
      const [writes, reacts, silent] = [1, 2, 3].map(party);
      [writes, reacts, silent].forEach((who, index) => source.book('Ana', who, `1${index}:00`));
      await clinic.addRule();
      await clinic.shows(['10:00 SILENT', '11:00 SILENT', '12:00 SILENT']);
      expect(await totalsOf(clinic)).toMatchObject({ visits: 0 });

      await clinic.says(writes, 'Confirmo');
      const reaction = number.payloads.reaction(reacts);
      const { id } = number.fake.sent.find(({ to }) => to === reacts.phone);
      reaction.data.message.reactionMessage.key.id = id;
      await number.post(reaction);
      await clinic.shows(['10:00 CONFIRMED', '11:00 CONFIRMED', '12:00 SILENT']);

      await expect.poll(() => totalsOf(clinic)).toMatchObject({ visits: 1, confirmations: 2 });
      const outcomes = (await visitsOf(clinic, 'CONFIRMATIONS')).map(({ outcome }) => outcome);
      expect(outcomes).toEqual(['OPEN', 'NO_VISIT']);
    },
  );
});

describe("the team's wait", () => {
  it('outlasts its visit, runs from the first handoff, and counts every hour when none are set', async () => {
    const chat = await startCountedChat();
    await chat.contactSays('Oi');
    await chat.setStatus('WAITING_TEAM');
    await letHoursPass(chat, 2);
    await chat.setStatus('TEAM');
    await chat.setStatus('WAITING_TEAM');
    await letHoursPass(chat, 48);
    await chat.send('Alguém?');
    expect(await totalsOf(chat)).toMatchObject({
      visits: 2,
      handoffs: 2,
      teamWait: { answered: 0, unanswered: 1, medianSeconds: null },
    });

    await chat.teamSays('Desculpe a demora.');

    const { teamWait, firstReply } = await totalsOf(chat);
    expect([teamWait, firstReply]).toMatchObject([
      { answered: 1, unanswered: 0 },
      { answered: 2, unanswered: 0 },
    ]);
    expect(Math.round(teamWait.medianSeconds / 3600)).toBe(50);
  });
});

describe('a report', () => {
  it('is read as the manual shows', async () => {
    const run = follow('docs/reports.md');
    const chat = await startCountedChat();
    const { message } = await chat.send('Oi', { wait: true });
    await chat.setStatus('WAITING_TEAM');

    expect((await run(chat.team, 'LastWeek')).report.groups).toEqual([
      { name: 'API', figures: { visits: 1, orderCentavos: 0 } },
    ]);
    expect((await run(chat.team, 'WhoWaitedInVain')).reportVisits.nodes).toMatchObject([
      { conversationId: chat.id, firstMessageId: message.id },
    ]);
    await run(chat.team, 'AskForRatings', { id: chat.agentId });
    const setting = 'query ($id: ID!) { agent(id: $id) { ratingQuestion } }';
    expect((await chat.team.get(setting, { id: chat.agentId })).ratingQuestion).toMatch(/^Como/);
  });

  it("shows credits only to managers, and nothing beyond a credential's reach", async () => {
    const chat = await startCountedChat();
    const { team } = chat;
    await visitWithTeam(chat);
    const attendant = { team: await newMember(team, 'ATTENDANT') };
    const ofOther = await newKey(team, ['CONVERSATIONS_READ'], { agentId: await newAgent(team) });
    const stranger = { team: await newWorkspace() };
    const filter = { agentId: chat.agentId };

    expect(await totalsOf(chat)).toMatchObject({ visits: 1, credits: 1, creditsPerVisit: 1 });
    expect(await totalsOf(attendant)).toMatchObject({
      visits: 1,
      credits: null,
      creditsPerVisit: null,
    });
    expect(await visitsOf(attendant)).toMatchObject([{ credits: null }]);
    expect(await totalsOf({ team: ofOther })).toMatchObject({ visits: 0, handoffs: 0 });
    expect(await visitsOf({ team: ofOther }, 'HANDOFFS')).toEqual([]);
    expect(await ofOther.errorCode(api.ReportTotalsDocument, { filter })).toBe('BAD_USER_INPUT');
    expect(await totalsOf(stranger, filter)).toMatchObject({ visits: 0, handoffs: 0 });
    expect(await chat.contact.errorCode(api.ReportTotalsDocument)).toBe('FORBIDDEN');
  });

  it('says what is wrong with a filter', async () => {
    const team = await newWorkspace();
    const reasonOf = async (variables) =>
      (await team.send(api.VisitsBehindDocument, variables)).errors?.[0].extensions.userErrors[0]
        .reason;

    for (const [filter, reason] of [
      [{ from: '2027-02-30' }, 'REPORT_DAY_INVALID'],
      [{ to: '0001-01-01' }, 'REPORT_DAY_INVALID'],
      [{ from: '2027-02-02', to: '2027-02-01' }, 'REPORT_PERIOD_REVERSED'],
      [{ from: '2026-01-01', to: '2027-01-02' }, 'REPORT_PERIOD_TOO_LONG'],
      [{ from: '2026-01-01', to: '2027-01-01' }, undefined],
      [{ from: '2027-01-01', days: 7 }, 'REPORT_FROM_AND_DAYS'],
      [{ days: 0 }, 'DAYS_OUT_OF_RANGE'],
      [{ channel: 'sms' }, 'ID_INVALID'],
    ]) {
      expect(await reasonOf({ filter }), JSON.stringify(filter)).toBe(reason);
    }
    expect(await reasonOf({ only: { hour: 24 } })).toBe('NUMBER_TOO_BIG');
    expect(await reasonOf({ after: 'x' })).toBe('CURSOR_INVALID');
  });
});
