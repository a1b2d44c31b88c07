import { DateTime } from 'luxon';
import type { z } from 'zod';
import type { OutboundHttp } from '../../platform/outbound/http.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { callVendor, jsonBody, urlBelow, VendorError, type VendorResponse } from '../vendor.js';
import { apiError, freeBusyError, reasonOf } from './errors.js';
import {
  CONTACT_PROPERTY,
  eventsPage,
  freeBusyReply,
  googleEvent,
  ownerPage,
  readEvent,
  toRfc3339,
  writeChanges,
  writeEvent,
  type CalendarEvent,
  type EventChanges,
  type NewEvent,
  type TimeSpan,
} from './events.js';
import { hiddenCalendar, type GoogleIntegration } from './settings.js';
import { TIMEOUT_MS, type GoogleTokens } from './tokens.js';

const MAX_PAGES = 20;
const PAGE_SIZE = 250;
/** Keeps a page of long events under the megabyte that is read of a response. */
const SMALL_PAGE_SIZE = 50;
/** Any other text could name another path. */
const EVENT_ID = /^[\w-]{1,1100}$/;

const UNREADABLE = faultOf('GOOGLE_ANSWER_UNREADABLE');

interface CalendarRequest {
  path: string;
  query?: Record<string, string>;
  /** GET by default. */
  method?: 'POST' | 'PATCH' | 'DELETE';
  body?: object;
  /** Google refuses the request once the event has another. */
  version?: string;
  isWrite?: boolean;
}

export interface EventFilter {
  start: DateTime;
  end?: DateTime;
  /** Keeps the events that Crivo booked for this contact. */
  contactId?: string;
  limit?: number;
}

interface CalendarChoice {
  integration: GoogleIntegration;
  calendarId: string;
  /** The zone of the times that the client gives and takes. */
  timeZone: string;
}

function bodyOf<Body>(response: VendorResponse, schema: z.ZodType<Body>, isWrite = false): Body {
  if (response.status !== 200) throw apiError(response);
  const body = schema.safeParse(response.json);
  if (body.success) return body.data;
  throw new VendorError(UNREADABLE, { isTransient: isWrite, mayHaveHappened: isWrite });
}

/** One calendar. Its constructor and every method may throw a VendorError. */
export class CalendarClient {
  readonly calendarId: string;
  private readonly eventsPath: string;

  constructor(
    private readonly http: OutboundHttp,
    private readonly tokens: GoogleTokens,
    private readonly choice: CalendarChoice,
  ) {
    const fault = hiddenCalendar(choice, choice.integration.credentials);
    if (fault) throw new VendorError(fault);
    this.calendarId = choice.calendarId;
    this.eventsPath = `/calendars/${encodeURIComponent(choice.calendarId)}/events`;
  }

  /** Google expands series and all-day events here, and leaves out free and cancelled ones. */
  async busyDuring(span: TimeSpan): Promise<TimeSpan[]> {
    const [busy = new VendorError(UNREADABLE)] = await this.busyIn([this.calendarId], span);
    if (busy instanceof VendorError) throw busy;
    return busy;
  }

  /** For each of the account's calendars, in one request. One may fail while others answer. */
  async busyIn(ids: string[], { start, end }: TimeSpan): Promise<(TimeSpan[] | VendorError)[]> {
    const { timeZone: zone } = this.choice;
    const items = ids.map((id) => ({ id }));
    const body = { timeMin: toRfc3339(start), timeMax: toRfc3339(end), items };
    const response = await this.send({ method: 'POST', path: '/freeBusy', body });
    const answers = Object.entries(bodyOf(response, freeBusyReply).calendars);

    return ids.map((id) => {
      const [, calendar] =
        answers.find(([key]) => ids.length === 1 || key.toLowerCase() === id.toLowerCase()) ?? [];
      if (!calendar) return new VendorError(UNREADABLE);
      // A calendar that failed would otherwise look free.
      if (calendar.errors[0]) return freeBusyError(calendar.errors[0].reason);
      return calendar.busy.map((period) => ({
        start: DateTime.fromISO(period.start, { zone }),
        end: DateTime.fromISO(period.end, { zone }),
      }));
    });
  }

  /** The events that reach into the range, earliest first. A series comes as its instances. */
  async events({ start, end, contactId, limit = Infinity }: EventFilter): Promise<CalendarEvent[]> {
    const query: Record<string, string> = {
      ...(contactId && { privateExtendedProperty: `${CONTACT_PROPERTY}=${contactId}` }),
      timeMin: toRfc3339(start),
      ...(end && { timeMax: toRfc3339(end) }),
      singleEvents: 'true',
      orderBy: 'startTime',
      maxResults: String(PAGE_SIZE),
    };
    const events: CalendarEvent[] = [];
    for (let pages = 0; pages < MAX_PAGES; pages += 1) {
      let response = await this.send({ path: this.eventsPath, query });
      if (response.status === 200 && response.json === undefined) {
        query.maxResults = String(SMALL_PAGE_SIZE);
        response = await this.send({ path: this.eventsPath, query });
      }
      const page = bodyOf(response, eventsPage);
      const read = page.items.map((item) => readEvent(item, this.choice));
      events.push(...read.filter((event) => event !== 'cancelled'));
      // A short or empty page is not the last one. Only a missing token says so.
      if (!page.nextPageToken || events.length >= limit) return events.slice(0, limit);
      query.pageToken = page.nextPageToken;
    }
    throw new VendorError(faultOf('GOOGLE_TOO_MANY_PAGES'));
  }

  /** Null when the id was never used. A deleted event keeps its id. */
  async find(id: string): Promise<CalendarEvent | 'cancelled' | null> {
    if (!EVENT_ID.test(id)) return null;
    const response = await this.send({ path: `${this.eventsPath}/${id}` });
    if (response.status === 404) return null;
    if (response.status === 410) return 'cancelled';
    return readEvent(bodyOf(response, googleEvent), this.choice);
  }

  /** `stale` when the event was edited or deleted since it was read, and so nothing was written. */
  async patch(event: CalendarEvent, changes: EventChanges): Promise<CalendarEvent | 'stale'> {
    const body = writeChanges(changes, this.choice.timeZone);
    const response = await this.sendChange(event, { method: 'PATCH', body }, Boolean(changes.slot));
    if (response === 'stale') return response;
    const patched = readEvent(bodyOf(response, googleEvent, true), this.choice);
    return patched === 'cancelled' ? 'stale' : patched;
  }

  async delete(event: CalendarEvent): Promise<'deleted' | 'stale'> {
    const response = await this.sendChange(event, { method: 'DELETE' }, true);
    if (response === 'stale') return response;
    if (response.status !== 204) throw apiError(response);
    return 'deleted';
  }

  /** When the id is in use, gives the event that has it. */
  async insert(event: NewEvent): Promise<CalendarEvent | 'cancelled'> {
    const { timeZone } = this.choice;
    const response = await this.send({
      method: 'POST',
      path: this.eventsPath,
      query: event.guestEmail ? { sendUpdates: 'all' } : {},
      body: writeEvent(event, timeZone),
      isWrite: true,
    });
    if (event.guestEmail && reasonOf(response) === 'forbiddenForServiceAccounts') {
      return this.insert({ ...event, guestEmail: null });
    }
    if (response.status === 409) return this.findDuplicate(event.id);
    return readEvent(bodyOf(response, googleEvent, true), this.choice);
  }

  /**
   * The address behind `primary`, as the calendar's own events give it, or else its title, which is
   * the address until someone renames it. Asking for the calendar itself would take another scope.
   */
  async address(): Promise<string | undefined> {
    const query: Record<string, string> = { maxResults: String(SMALL_PAGE_SIZE) };
    for (let pages = 0; pages < MAX_PAGES; pages += 1) {
      const page = bodyOf(await this.send({ path: this.eventsPath, query }), ownerPage);
      const own = page.items.find(({ organizer }) => organizer?.self)?.organizer;
      const address = own?.email ?? /^\S+@\S+$/.exec(page.summary ?? '')?.[0];
      if (address || !page.nextPageToken) return address;
      query.pageToken = page.nextPageToken;
    }
    return undefined;
  }

  async isWritable(): Promise<boolean> {
    const response = await this.send({ path: this.eventsPath, query: { maxResults: '1' } });
    const { accessRole = '' } = bodyOf(response, eventsPage);
    // Besides `writer`, there is `writerWithoutPrivateAccess`.
    return accessRole === 'owner' || accessRole.startsWith('writer');
  }

  /** The event exists, so failing to read it must not be reported as a failed booking. */
  private async findDuplicate(id: string): Promise<CalendarEvent | 'cancelled'> {
    const event = await this.find(id).catch((error: unknown) => {
      if (error instanceof VendorError) return null;
      throw error;
    });
    if (event) return event;
    throw new VendorError(faultOf('BOOKING_NOT_READ_BACK'), {
      isTransient: true,
      mayHaveHappened: true,
    });
  }

  private async sendChange(
    { id, version, guests }: CalendarEvent,
    request: Pick<CalendarRequest, 'method' | 'body'>,
    tellsGuests: boolean,
  ): Promise<VendorResponse | 'stale'> {
    const response = await this.send({
      ...request,
      path: `${this.eventsPath}/${encodeURIComponent(id)}`,
      query: guests.length > 0 && tellsGuests ? { sendUpdates: 'all' } : {},
      version,
      isWrite: true,
    });
    return [404, 410, 412].includes(response.status) ? 'stale' : response;
  }

  private async send(request: CalendarRequest): Promise<VendorResponse> {
    const { integration } = this.choice;
    const response = await this.sendWith(await this.tokens.get(integration), request);
    if (response.status !== 401) return response;
    // A request that was not authorised did nothing, so a write too may go again.
    return this.sendWith(await this.tokens.renew(integration), request);
  }

  private sendWith(
    token: string,
    { method, path, query, body, version, isWrite = false }: CalendarRequest,
  ): Promise<VendorResponse> {
    const url = urlBelow(this.choice.integration.config.baseUrl, path);
    url.search = String(new URLSearchParams(query));
    return callVendor(this.http, {
      method: method ?? 'GET',
      url,
      headers: { authorization: `Bearer ${token}`, ...(version && { 'if-match': version }) },
      body: body && jsonBody(body),
      timeoutMs: TIMEOUT_MS,
      isWrite,
    });
  }
}
