import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { parseJson } from '../../../src/platform/text/json.js';
import { addIntegration } from '../actions.js';
import { onTestFinished } from '../side-by-side.js';
import { GoogleAuth } from './auth.js';
import { FakeCalendar, freeBusyRangeError, googleError } from './calendar.js';

export { googleError };

const CALENDAR_ID = 'agenda#1@example.com';

const READ_SCOPES = ['calendar', 'calendar.readonly', 'calendar.events.freebusy'];
const EVENT_READ_SCOPES = [...READ_SCOPES, 'calendar.events', 'calendar.events.readonly'];
const WRITE_SCOPES = ['calendar', 'calendar.events'];
const SCOPES = {
  freeBusy: [...READ_SCOPES, 'calendar.freebusy'],
  list: EVENT_READ_SCOPES,
  get: EVENT_READ_SCOPES,
  insert: WRITE_SCOPES,
  patch: WRITE_SCOPES,
  delete: WRITE_SCOPES,
};

function routeOf(method, path) {
  if (path === '/token') return { call: 'token' };
  if (path === '/calendar/v3/freeBusy' && method === 'POST') return { call: 'freeBusy' };
  const match = /^\/calendar\/v3\/calendars\/([^/]+)\/events(?:\/([^/]+))?$/.exec(path);
  if (!match) return { call: 'unknown' };
  const [, calendarId, eventId] = match;
  const calls = eventId
    ? { GET: 'get', PATCH: 'patch', DELETE: 'delete' }
    : { GET: 'list', POST: 'insert' };
  const call = calls[method] ?? 'unknown';
  return { call, calendarId: decodeURIComponent(calendarId), eventId };
}

/** Google's token endpoint and Calendar API. Its calls are token, and those of SCOPES. */
class FakeGoogle {
  calendar = new FakeCalendar();
  calendars = new Map([[CALENDAR_ID, this.calendar]]);
  requests = [];
  interceptions = [];
  auth;
  config;

  constructor(url) {
    this.auth = new GoogleAuth(`${url}/token`);
    this.config = {
      baseUrl: `${url}/calendar/v3`,
      tokenUrl: this.auth.url,
      calendarId: CALENDAR_ID,
    };
  }

  /** Adds an integration that points here, and gives its id. */
  connect(team, config = {}, credentials = this.auth.keyFile) {
    return addIntegration(team, 'GOOGLE_CALENDAR', { ...this.config, ...config }, credentials);
  }

  addCalendar(calendarId) {
    return this.calendars.set(calendarId, new FakeCalendar()).get(calendarId);
  }

  received(call) {
    return this.requests.filter((request) => request.call === call);
  }

  /**
   * Replaces the answers to the next such calls, one each. An answer is `{ status, body }`,
   * 'hang up', or a function that gives one and may first `proceed()` as Google would.
   */
  intercept(call, ...answers) {
    this.interceptions.push(...answers.map((answer) => ({ call, answer })));
  }

  handle(request) {
    this.requests.push(request);
    const index = this.interceptions.findIndex(({ call }) => call === request.call);
    if (index < 0) return this.answer(request);
    const [{ answer }] = this.interceptions.splice(index, 1);
    return typeof answer === 'function' ? answer(() => this.answer(request)) : answer;
  }

  answer(request) {
    const { call, headers, query, body } = request;
    if (call === 'token') return this.auth.answer(request);
    if (call === 'unknown') return googleError(404, 'notFound');

    const grant = this.auth.grants.get(headers.authorization?.split('Bearer ')[1]);
    if (!grant) return googleError(401, 'authError');
    if (!grant.scopes.some((scope) => SCOPES[call].includes(scope))) {
      return googleError(403, 'insufficientPermissions');
    }
    if (call === 'freeBusy') return freeBusyRangeError(body) ?? this.freeBusy(body);

    const calendar = this.calendars.get(request.calendarId);
    if (!calendar) return googleError(404, 'notFound');
    if (call === 'insert') return calendar.insert(body, grant);
    if (call === 'patch') return calendar.patch(request.eventId, body, headers);
    if (call === 'delete') return calendar.delete(request.eventId, headers);
    return call === 'get' ? calendar.get(request.eventId) : calendar.list(query);
  }

  freeBusy(body) {
    const missing = { errors: [{ domain: 'global', reason: 'notFound' }], busy: [] };
    const entries = body.items.map(({ id }) => {
      const calendar = this.calendars.get(id);
      return [id, calendar ? { busy: calendar.busy(body) } : missing];
    });
    return { body: { kind: 'calendar#freeBusy', calendars: Object.fromEntries(entries) } };
  }
}

export function startGoogle() {
  const server = createServer();
  onTestFinished(() => server.close().closeAllConnections());
  return serveGoogle(server);
}

/** For a run outside the test runner, whose servers end with its process. */
export async function serveGoogle(server = createServer()) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const google = new FakeGoogle(origin);

  server.on('request', async (incoming, response) => {
    const { method, headers } = incoming;
    const url = new URL(incoming.url, origin);
    const raw = await text(incoming);
    const query = Object.fromEntries(url.searchParams);
    const request = { ...routeOf(method, url.pathname), method, headers, query, raw };

    const reply = await google.handle({ ...request, body: parseJson(raw) });
    if (reply === 'hang up') return response.destroy();
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(reply.body));
  });
  return google;
}
