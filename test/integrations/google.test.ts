import { describe, expect, it } from 'vitest';
import { callIn } from '../support/actions.js';
import * as api from '../support/generated/graphql.js';
import { newKeyPair } from '../support/google/auth.js';
import { at, calendarTrigger, day, startCalendarChat } from '../support/google/chat.js';
import { googleError, startGoogle } from '../support/google/server.js';
import { sql } from '../support/server.js';
import { startService } from '../support/service.js';
import { newWorkspace } from '../support/workspace.js';

const check = (chat) => callIn(chat, 'check', { date: day() });
const book = (chat) => callIn(chat, 'schedule', { dateTime: at('14:00') });
const withOAuth = { credentialsOf: (auth) => auth.oauth };

describe('access tokens', () => {
  it('are shared by calls, and renewed when Google refuses one', async () => {
    const { chat, google, calendar } = await startCalendarChat();
    await Promise.all([check(chat), check(await chat.another())]);
    await check(chat);
    expect(google.received('token')).toHaveLength(1);

    google.intercept('insert', (proceed) => {
      google.auth.grants.clear();
      return proceed();
    });
    expect(await book(chat)).toHaveProperty('booked');
    expect(google.received('token')).toHaveLength(2);
    expect(calendar.events).toHaveLength(1);
  });

  it('are not used in their last five minutes', async () => {
    const { chat, google } = await startCalendarChat();
    google.auth.expiresIn = 299;

    await check(chat);
    await check(chat);
    expect(google.received('token')).toHaveLength(2);
  });

  it('are renewed only once for a request', async () => {
    const { chat, google } = await startCalendarChat();
    google.intercept('freeBusy', googleError(401, 'authError'), googleError(401, 'authError'));

    expect(await check(chat)).toContain("does not accept the integration's credentials");
    expect(google.received('freeBusy')).toHaveLength(2);
  });

  it('are asked for again after a failure', async () => {
    const { chat, google } = await startCalendarChat();
    google.intercept('token', { status: 503, body: {} });

    expect(await book(chat)).toHaveProperty('booked');
  });

  it('follow changed credentials at once', async () => {
    const { chat, google, integrationId: id } = await startCalendarChat(withOAuth);
    expect(await check(chat)).toHaveProperty('free');

    const credentials = { ...google.auth.oauth, refresh_token: 'revogado' };
    await chat.team.change(api.UpdateIntegrationDocument, { id, input: { credentials } });
    expect(await check(chat)).toContain('The refresh token has expired or was revoked');
  });

  it("never come from the key file's token_uri", async () => {
    const other = await startService();
    const credentialsOf = (auth) => ({ ...auth.keyFile, token_uri: other.url });
    const { chat } = await startCalendarChat({ credentialsOf });

    expect(await check(chat)).toHaveProperty('free');
    expect(other.requests).toEqual([]);
  });
});

describe("Google's refusals", () => {
  it.each([
    [403, 'rateLimitExceeded'],
    [403, 'userRateLimitExceeded'],
    [429, 'rateLimitExceeded'],
  ])('%i %s is tried again', async (status, reason) => {
    const { chat, google } = await startCalendarChat();
    google.intercept('insert', googleError(status, reason));

    expect(await book(chat)).toHaveProperty('booked');
  });

  it.each([
    ['quotaExceeded', 'usage limits'],
    ['requiredAccessLevel', 'may not change events'],
    ['insufficientPermissions', 'lack the scopes'],
    ['accessNotConfigured', 'not enabled'],
    ['somethingNew', 'HTTP 403'],
  ])('403 %s fails at once', async (reason, message) => {
    const { chat, google } = await startCalendarChat();
    google.intercept('insert', googleError(403, reason));

    expect(await book(chat)).toMatch(new RegExp(`^Error.*${message}`));
    expect(google.received('insert')).toHaveLength(1);
  });

  it('a calendar that is not shared books nothing', async () => {
    const { chat, google } = await startCalendarChat();
    google.calendars.clear();

    expect(await book(chat)).toContain('The calendar was not found');
    expect(google.received('insert')).toEqual([]);
  });
});

describe('the connection test', () => {
  async function runTest(arrange) {
    const [team, google] = [await newWorkspace(), await startGoogle()];
    const { config, credentials } = arrange(google) ?? {};
    const id = await google.connect(team, config, credentials);
    const result = await team.change(api.TestIntegrationDocument, { id });
    expect(google.received('insert')).toEqual([]);
    return result;
  }
  const keyFile = (fields) => (google) => ({ credentials: { ...google.auth.keyFile, ...fields } });
  const oauth = (fields) => (google) => ({ credentials: { ...google.auth.oauth, ...fields } });
  const withoutFreeBusy = (google) => {
    google.auth.oauthScopes = ['calendar.events'];
    return { credentials: google.auth.oauth };
  };

  it('passes with either kind of credentials', async () => {
    expect((await runTest(keyFile({}))).works).toBe(true);
    expect((await runTest(oauth({}))).works).toBe(true);
  });

  it.each([
    ['read-only', (google) => void (google.calendar.accessRole = 'reader')],
    ['not found', (google) => google.calendars.clear()],
    ["service account's key", keyFile({ private_key: newKeyPair().privateKey })],
    ['no domain-wide delegation', keyFile({ subject: 'equipe@example.com' })],
    ['client id or secret', oauth({ client_secret: 'errado' })],
    ['lack the scopes', withoutFreeBusy],
  ])('reports "%s"', async (detail, arrange) => {
    expect(await runTest(arrange)).toMatchObject({
      works: false,
      detail: expect.stringContaining(detail),
    });
  });
});

describe('a Google integration', () => {
  it.each([
    ['credentials.private_key', {}, { client_email: 'a@example.com', private_key: 'abc' }],
    ['credentials', {}, { refresh_token: 'abc' }],
    ['config.calendarId', { calendarId: '..' }],
    ['config.calendarId', { calendarId: undefined }],
    ['config.durationMinutes', { durationMinutes: 0 }],
    ['config.workingHours.0.to', { workingHours: [{ days: ['MON'], from: '18:00', to: '08:00' }] }],
  ])('refuses a bad %s', async (field, config, credentials?) => {
    const [team, google] = [await newWorkspace(), await startGoogle()];
    const input = {
      type: 'GOOGLE_CALENDAR',
      name: 'Agenda',
      config: { ...google.config, ...config },
      credentials: credentials ?? google.auth.keyFile,
    };

    expect(await team.problems(api.CreateIntegrationDocument, { input })).toEqual([
      `INVALID input.${field}`,
    ]);
  });

  it('wants the credentials again when the token URL moves', async () => {
    const [team, google, other] = [await newWorkspace(), await startGoogle(), await startService()];
    const id = await google.connect(team);
    const input = { config: { ...google.config, tokenUrl: other.url } };

    expect(await team.problems(api.UpdateIntegrationDocument, { id, input })).toEqual([
      'INVALID input.credentials',
    ]);
  });
});

describe("a service account's own calendar", () => {
  const ADVICE = expect.stringContaining('Share a calendar with');

  it('cannot be chosen later, by any of its names', async () => {
    const { chat, google, integrationId: id } = await startCalendarChat();
    const { team, agentId } = chat;

    for (const calendarId of ['primary', google.auth.keyFile.client_email.toUpperCase()]) {
      const config = { ...google.config, calendarId };
      expect(await team.problems(api.UpdateIntegrationDocument, { id, input: { config } })).toEqual(
        ['INVALID input.config.calendarId'],
      );
      const input = calendarTrigger('SCHEDULE', { name: 'outro', config: { calendarId } });
      expect(await team.problems(api.CreateTriggerDocument, { agentId, input })).toEqual([
        'INVALID input.action.config.calendarId',
      ]);
    }
  });

  it("is not a person's primary calendar, until the credentials change", async () => {
    const [team, google] = [await newWorkspace(), await startGoogle()];
    const config = { calendarId: 'primary' };
    await google.connect(team, config, { ...google.auth.keyFile, subject: 'equipe@example.com' });
    const id = await google.connect(team, config, google.auth.oauth);

    const input = { credentials: google.auth.keyFile };
    expect(await team.problems(api.UpdateIntegrationDocument, { id, input })).toEqual([
      'INVALID input.config.calendarId',
    ]);
  });

  it('in a stored integration books nothing, and says what to do', async () => {
    const named = calendarTrigger('SCHEDULE', {
      name: 'nomeada',
      config: { calendarId: 'agenda#1@example.com' },
    });
    const triggers = [calendarTrigger('SCHEDULE'), named];
    const { chat, google, integrationId: id } = await startCalendarChat({ triggers });
    const { team } = chat;
    google.calendars.set('primary', google.calendar);
    await sql(
      `update integration set config = config::jsonb || '{"calendarId": "primary"}' where id = ?`,
      [id],
    );

    expect(await callIn(chat, 'schedule', { dateTime: at('09:00') })).toEqual(ADVICE);
    expect(google.requests).toEqual([]);
    expect(await callIn(chat, 'nomeada', { dateTime: at('09:00') })).toHaveProperty('booked');

    await team.change(api.UpdateIntegrationDocument, { id, input: { name: 'Outro nome' } });
    expect(await team.get(`{ integration(id: "${id}") { warnings } }`)).toEqual({
      warnings: [ADVICE],
    });
    expect(await team.change(api.TestIntegrationDocument, { id })).toMatchObject({
      detail: ADVICE,
    });
    const agent = await team.get(api.AgentDocument, { id: chat.agentId });
    expect(agent.triggers.map(({ warnings }) => warnings)).toEqual([[ADVICE], []]);
  });
});
