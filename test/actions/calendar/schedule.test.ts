import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { callIn } from '../../support/actions.js';
import { startChat } from '../../support/chat.js';
import { CreateTriggerDocument } from '../../support/generated/graphql.js';
import {
  at,
  calendarTrigger,
  day,
  expireReservationOf,
  startCalendarChat,
} from '../../support/google/chat.js';
import { googleError, startGoogle } from '../../support/google/server.js';
import { calls, says, clockOf } from '../../support/model.js';

const booking = { dateTime: at('14:00'), name: 'Paciente Exemplo', email: 'paciente@example.com' };

const dropAfterward = (proceed) => proceed() && 'hang up';

describe('SCHEDULE', () => {
  it('runs with Portuguese parameters, no config and no warnings', async () => {
    const { chat, calendar } = await startCalendarChat({ triggers: [] });
    const text = { type: 'string' };
    const properties = { nome: text, email: text, data_hora: text, curso: text };
    const input = calendarTrigger('SCHEDULE', { parameters: { properties } });
    const { agentId } = chat;
    const { trigger } = await chat.team.change(CreateTriggerDocument, { agentId, input });

    const args = { nome: 'Aluno Exemplo', email: 'aluno@example.com', curso: '<b>libras</b>' };
    const told = await callIn(chat, 'schedule', { ...args, data_hora: at('14:00:00') });

    expect(trigger.warnings).toEqual([]);
    expect(told.booked).toMatchObject({ start: at('14:00'), end: at('15:00') });
    expect(calendar.events).toMatchObject([
      {
        summary: 'Agendamento: Aluno Exemplo',
        description:
          'Nome: Aluno Exemplo\nE-mail: aluno@example.com\ncurso: &lt;b&gt;libras&lt;/b&gt;',
        start: { dateTime: at('14:00:00-03:00'), timeZone: 'America/Sao_Paulo' },
      },
    ]);
  });

  it('books "amanhã às 14h" at 22:30 in São Paulo once, though the reply is withheld', async () => {
    const google = await startGoogle();
    const call = calls('schedule', { dateTime: '2026-03-10T14:00' });
    const chat = await startChat({
      enforce: ['OUTPUT_PHONE'],
      triggers: [calendarTrigger('SCHEDULE')],
      model: [call, says('Marcado! Ligue para (11) 98765-4321.'), call, says('Marcado!')],
    });
    await google.connect(chat.team);
    vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-03-10T01:30:00Z') });
    onTestFinished(() => void vi.useRealTimers());

    expect(await chat.contactSays('Quero agendar para amanhã às 14h')).toEqual(['Marcado!']);
    expect(clockOf(chat.model.requests[0])).toContain('segunda-feira, 09/03/2026 22:30');
    expect(google.received('insert')).toHaveLength(1);
    expect(google.calendar.events[0].start.dateTime).toBe('2026-03-10T14:00:00-03:00');
  });

  it("reads a time in the agent's zone, unless it has an offset", async () => {
    const { chat, calendar } = await startCalendarChat({ agent: { timeZone: 'America/Manaus' } });

    await callIn(chat, 'schedule', { dateTime: at('09:00') });
    const { booked } = await callIn(chat, 'schedule', { dateTime: at('18:00:00Z') });

    expect(booked.start).toBe(at('14:00'));
    const starts = calendar.events.map(({ start }) => start.dateTime);
    expect(starts).toEqual([at('09:00:00-04:00'), at('14:00:00-04:00')]);
  });

  it.each([
    ['a refresh token', (auth) => auth.oauth, {}, true],
    ['delegation', (auth) => ({ ...auth.keyFile, subject: 'equipe@example.com' }), {}, true],
    ['a service account alone', (auth) => auth.keyFile, {}, false],
    ['invitations off', (auth) => auth.oauth, { invite: false }, false],
  ])('with %s, says truly whether it invited', async (_name, credentialsOf, config, invites) => {
    const { chat, google, calendar } = await startCalendarChat({
      credentialsOf,
      triggers: [calendarTrigger('SCHEDULE', { config })],
      conversation: { contact: { name: booking.name, email: booking.email } },
    });
    google.auth.hasDelegation = true;

    const told = await callIn(chat, 'schedule', { dateTime: booking.dateTime });

    expect(told.invitationSent).toBe(invites);
    expect(calendar.events).toMatchObject([{ summary: 'Agendamento: Paciente Exemplo' }]);
    expect(calendar.events[0].attendees).toEqual(invites ? [{ email: booking.email }] : undefined);
    expect(google.received('insert').at(-1).query.sendUpdates).toBe(invites ? 'all' : undefined);
  });

  it.each([
    [at('13:30'), 'That time is taken'],
    [at('10:00', 1), 'That time is taken'],
    [at('17:30'), 'outside the working hours'],
    [at('10:00', 6), 'outside the working hours'],
    ['2020-01-06T10:00', 'That time has passed'],
  ])('refuses %s, and offers free times', async (dateTime, reason) => {
    const { chat, google, calendar } = await startCalendarChat();
    calendar.add(at('14:00'), at('15:00'));
    calendar.add(day(1), day(2));

    const told = await callIn(chat, 'schedule', { dateTime });

    expect(told).toContain(reason);
    expect(google.received('insert')).toEqual([]);
    const { date, times } = JSON.parse(told.slice(told.indexOf('['))).at(-1);
    const second = await callIn(chat, 'schedule', { dateTime: `${date}T${times.at(-1)}` });
    expect(second.booked.start).toBe(`${date}T${times.at(-1)}`);
  });

  it('books right up against other events', async () => {
    const { chat, calendar } = await startCalendarChat();
    calendar.add(at('13:00'), at('14:00'));
    await callIn(chat, 'schedule', { dateTime: at('15:00') });

    expect((await callIn(chat, 'schedule', booking)).booked.start).toBe(at('14:00'));
  });

  it.each([
    ['at once', async () => {}],
    ['after its reservation', (chat) => expireReservationOf(chat)],
  ])('reports a repeat %s as the booking that stands', async (_when, wait) => {
    const { chat, calendar } = await startCalendarChat();
    const { booked } = await callIn(chat, 'schedule', booking);
    await wait(chat);

    expect(await callIn(chat, 'schedule', { dateTime: at('17:00:00Z') })).toEqual({
      booked,
      note: expect.stringContaining('Nothing new was booked'),
    });
    expect(await callIn(chat, 'schedule', { dateTime: at('14:30') })).toMatch(
      /^Error.*already has a booking/,
    );
    expect(calendar.events).toHaveLength(1);
  });

  it('does not say that a booking stands once the team has deleted it', async () => {
    const { chat, calendar } = await startCalendarChat();
    await callIn(chat, 'schedule', booking);
    calendar.events[0].status = 'cancelled';

    expect(await callIn(chat, 'schedule', booking)).toMatch(/^Error.*is taken/);
  });

  it.each([
    [{ dateTime: day() }, 'YYYY-MM-DDTHH:mm'],
    [{ ...booking, email: 'sem arroba' }, 'email'],
  ])('sends %o back to the model', async (args, message) => {
    const { chat, google } = await startCalendarChat();

    expect(await callIn(chat, 'schedule', args)).toMatch(new RegExp(`^Error.*${message}`));
    expect(google.requests).toEqual([]);
  });
});

describe('a booking whose answer is lost', () => {
  async function start() {
    const started = await startCalendarChat({ credentialsOf: (auth) => auth.oauth });
    return { ...started, book: () => callIn(started.chat, 'schedule', booking) };
  }

  it.each([
    ['the connection drops after it', dropAfterward],
    ['the connection drops before it', 'hang up'],
    ['a 503 follows it', (proceed) => proceed() && googleError(503, 'backendError')],
    ['its answer is not an event', (proceed) => proceed() && { body: '<html>' }],
  ])('ends as one event when %s', async (_name, answer) => {
    const { google, calendar, book } = await start();
    google.intercept('insert', answer);

    expect((await book()).booked.start).toBe(at('14:00'));
    expect(calendar.events).toHaveLength(1);
  });

  it.each(['freeBusy', 'insert'])(
    "is found when it lands just before the retry's %s",
    async (call) => {
      const { google, calendar, book } = await start();
      google.intercept('insert', (land) => {
        google.intercept(call, (proceed) => land() && proceed());
        return 'hang up';
      });

      expect((await book()).booked.start).toBe(at('14:00'));
      expect(calendar.events).toHaveLength(1);
    },
  );

  it('is not called booked once the team has deleted it', async () => {
    const { google, calendar, book } = await start();
    google.intercept('insert', (proceed) => {
      proceed().body.status = 'cancelled';
      return 'hang up';
    });

    expect(await book()).toContain('has since been cancelled');
    expect(calendar.events).toHaveLength(1);
  });

  it("is still the contact's own in later turns, and stands once it lands", async () => {
    const { chat, google, calendar, book } = await start();
    let land;
    const delay = (proceed) => {
      land = proceed;
      return 'hang up';
    };
    google.intercept('insert', delay, 'hang up');
    await book();
    const reworded = await callIn(chat, 'schedule', { dateTime: at('14:00') });
    const overlapping = await callIn(chat, 'schedule', { dateTime: at('14:30') });
    const { requested } = await callIn(chat, 'check', { dateTime: at('14:00') });

    expect(reworded).toMatch(/^Unconfirmed/);
    expect(overlapping).toMatch(/^Error/);
    for (const told of [reworded, overlapping, requested.reason]) {
      expect(told).toContain(`own booking at ${at('14:00')} is still being confirmed`);
      expect(told).not.toMatch(/taken|free times/);
    }

    land();
    const landed = await callIn(chat, 'schedule', { dateTime: at('14:00'), notes: 'Retorno' });
    expect(landed.booked.start).toBe(at('14:00'));
    expect(calendar.events).toHaveLength(1);
  });

  it('stays unconfirmed, and keeps its slot, when the retry fails too', async () => {
    const { chat, google, book } = await start();
    google.intercept('insert', 'hang up', googleError(403, 'rateLimitExceeded'));

    expect(await book()).toMatch(/^Unconfirmed/);
    expect(await callIn(await chat.another(), 'schedule', booking)).toContain('is taken');
  });
});
