import { DateTime } from 'luxon';
import type { z } from 'zod';
import type { OutboundHttp } from '../../platform/outbound/http.js';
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
  writeEvent,
  type CalendarEvent,
  type NewEvent,
  type TimeSpan,
} from './events.js';
import { hiddenCalendar, type GoogleIntegration } from './settings.js';
import { TIMEOUT_MS, type GoogleTokens } from './tokens.js';

const MAX_PAGES = 20;
/** Keeps a page of long events under the megabyte that is read of a response. */
const PAGE_SIZE = 50;

const UNREADABLE = "The answer was not one of Google Calendar's.";

interface CalendarRequest {
  path: string;
  query?: Record<string, string>;
  /** Makes it a POST. */
  body?: object;
  isWrite?: boolean;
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
  private readonly eventsPath: string;

  constructor(
    private readonly http: OutboundHttp,
    private readonly tokens: GoogleTokens,
    private readonly choice: CalendarChoice,
  ) {
    const fault = hiddenCalendar(choice, choice.integration.credentials);
    if (fault) throw new VendorError(fault.message);
    this.eventsPath = `/calendars/${encodeURIComponent(choice.calendarId)}/events`;
  }

  /** Google expands series and all-day events here, and leaves out free and cancelled ones. */
  async busyDuring({ start, end }: TimeSpan): Promise<TimeSpan[]> {
    const { calendarId: id, timeZone: zone } = this.choice;
    const body = { timeMin: toRfc3339(start), timeMax: toRfc3339(end), items: [{ id }] };
    const { calendars } = bodyOf(await this.send({ path: '/freeBusy', body }), freeBusyReply);

    const [calendar] = Object.values(calendars);
    if (!calendar) throw new VendorError(UNREADABLE);
    // A calendar that failed would otherwise look free.
    if (calendar.errors[0]) throw freeBusyError(calendar.errors[0].reason);
    return calendar.busy.map((period) => ({
      start: DateTime.fromISO(period.start, { zone }),
      end: DateTime.fromISO(period.end, { zone }),
    }));
  }

  /** The first `limit` of a contact's events that reach into the range, earliest first. */
  async eventsOf(
    contactId: string,
    { start, end }: { start: DateTime; end?: DateTime },
    limit: number,
  ): Promise<CalendarEvent[]> {
    const query: Record<string, string> = {
      privateExtendedProperty: `${CONTACT_PROPERTY}=${contactId}`,
      timeMin: toRfc3339(start),
      ...(end && { timeMax: toRfc3339(end) }),
      singleEvents: 'true',
      orderBy: 'startTime',
      maxResults: String(PAGE_SIZE),
    };
    const events: CalendarEvent[] = [];
    for (let pages = 0; pages < MAX_PAGES; pages += 1) {
      const page = bodyOf(await this.send({ path: this.eventsPath, query }), eventsPage);
      const read = page.items.map((item) => readEvent(item, this.choice.timeZone));
      events.push(...read.filter((event) => event !== 'cancelled'));
      // A short or empty page is not the last one. Only a missing token says so.
      if (!page.nextPageToken || events.length >= limit) return events.slice(0, limit);
      query.pageToken = page.nextPageToken;
    }
    throw new VendorError('The calendar has too many pages of events. Ask for fewer days.');
  }

  /** Null when the id was never used. A deleted event keeps its id. */
  async find(id: string): Promise<CalendarEvent | 'cancelled' | null> {
    const response = await this.send({ path: `${this.eventsPath}/${encodeURIComponent(id)}` });
    if (response.status === 404) return null;
    return readEvent(bodyOf(response, googleEvent), this.choice.timeZone);
  }

  /** When the id is in use, gives the event that has it. */
  async insert(event: NewEvent): Promise<CalendarEvent | 'cancelled'> {
    const { timeZone } = this.choice;
    const response = await this.send({
      path: this.eventsPath,
      query: event.guestEmail ? { sendUpdates: 'all' } : {},
      body: writeEvent(event, timeZone),
      isWrite: true,
    });
    if (event.guestEmail && reasonOf(response) === 'forbiddenForServiceAccounts') {
      return this.insert({ ...event, guestEmail: null });
    }
    if (response.status === 409) return this.findDuplicate(event.id);
    return readEvent(bodyOf(response, googleEvent, true), timeZone);
  }

  /**
   * The address behind `primary`, as the calendar's own events give it, or else its title, which is
   * the address until someone renames it. Asking for the calendar itself would take another scope.
   */
  async address(): Promise<string | undefined> {
    const query: Record<string, string> = { maxResults: String(PAGE_SIZE) };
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
    throw new VendorError('The booking could not be read back.', {
      isTransient: true,
      mayHaveHappened: true,
    });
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
    { path, query, body, isWrite = false }: CalendarRequest,
  ): Promise<VendorResponse> {
    const url = urlBelow(this.choice.integration.config.baseUrl, path);
    url.search = String(new URLSearchParams(query));
    return callVendor(this.http, {
      method: body ? 'POST' : 'GET',
      url,
      headers: { authorization: `Bearer ${token}` },
      body: body && jsonBody(body),
      timeoutMs: TIMEOUT_MS,
      isWrite,
    });
  }
}
