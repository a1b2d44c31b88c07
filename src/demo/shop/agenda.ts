/** A stand-in for the agenda of the shop's classes, with as much of Google Calendar as they use. */
import { randomUUID } from 'node:crypto';
import { json, Router } from 'express';
import type { IntegrationCreateInput } from '../generated/graphql.js';
import { SHOP_HOURS } from './agents.js';

const PATH = '/agenda';
const CALENDAR_ID = 'aulas@loja.example';
const EVENTS = `${PATH}/calendars/:calendarId/events`;

interface Event {
  id: string;
  etag: string;
  start: { dateTime: string };
  end: { dateTime: string };
  extendedProperties: { private: Record<string, string> };
}

type Search = Partial<Record<'timeMin' | 'timeMax' | 'privateExtendedProperty', string>>;

export function agendaAt(shopUrl: string): IntegrationCreateInput {
  return {
    type: 'GOOGLE_CALENDAR',
    name: 'Agenda das aulas (simulada)',
    config: {
      baseUrl: `${shopUrl}${PATH}`,
      tokenUrl: `${shopUrl}${PATH}/token`,
      calendarId: CALENDAR_ID,
      workingHours: SHOP_HOURS.weekly,
    },
    credentials: { client_id: 'demo', client_secret: randomUUID(), refresh_token: randomUUID() },
  };
}

function isFound(event: Event, { timeMin, timeMax, privateExtendedProperty }: Search): boolean {
  const [name = '', value] = privateExtendedProperty?.split('=') ?? [];
  return (
    (!timeMin || Date.parse(event.end.dateTime) > Date.parse(timeMin)) &&
    (!timeMax || Date.parse(event.start.dateTime) < Date.parse(timeMax)) &&
    event.extendedProperties.private[name] === value
  );
}

export function agendaRoutes(): Router {
  const events = new Map<string, Event>();
  const find = (search: Search): Event[] =>
    [...events.values()].filter((event) => isFound(event, search));
  function store(event: Event): Event {
    const stored = { ...event, etag: randomUUID() };
    events.set(event.id, stored);
    return stored;
  }

  return Router()
    .use(PATH, json())
    .post(`${PATH}/token`, (_request, response) => {
      response.json({ access_token: randomUUID(), expires_in: 3_600 });
    })
    .post(`${PATH}/freeBusy`, ({ body }, response) => {
      const busy = find(body as Search).map(({ start, end }) => ({
        start: start.dateTime,
        end: end.dateTime,
      }));
      response.json({ calendars: { [CALENDAR_ID]: { busy } } });
    })
    .get(EVENTS, ({ query }, response) => {
      response.json({ kind: 'calendar#events', accessRole: 'writer', items: find(query) });
    })
    .post(EVENTS, ({ body }, response) => {
      response.json(store(body as Event));
    })
    .get(`${EVENTS}/:id`, ({ params }, response) => {
      const event = events.get(params.id);
      response.status(event ? 200 : 404).json(event ?? {});
    })
    .patch(`${EVENTS}/:id`, ({ params, body }, response) => {
      const event = events.get(params.id);
      if (!event) return void response.status(404).json({});
      const changes = body as Event;
      const own = { ...event.extendedProperties.private, ...changes.extendedProperties.private };
      response.json(store({ ...event, ...changes, extendedProperties: { private: own } }));
    });
}
