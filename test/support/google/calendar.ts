import { randomBytes } from 'node:crypto';
import { DateTime } from 'luxon';

const ZONE = 'America/Sao_Paulo';
const HAS_OFFSET = /T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;
const MAX_RANGE_MS = 30 * 86_400_000;

export function googleError(status, reason) {
  const errors = [{ domain: 'global', reason, message: reason }];
  return { status, body: { error: { code: status, message: reason, errors } } };
}

function instantOf({ date, dateTime, timeZone = ZONE }) {
  return DateTime.fromISO(date ?? dateTime, { zone: timeZone }).toMillis();
}

function rangeError({ timeMin, timeMax }) {
  const given = [timeMin, timeMax].filter((time) => time !== undefined);
  if (!given.every((time) => HAS_OFFSET.test(time))) return googleError(400, 'invalid');
  return Date.parse(timeMax) <= Date.parse(timeMin) ? googleError(400, 'timeRangeEmpty') : null;
}

export function freeBusyRangeError({ timeMin = '', timeMax = '' }) {
  const isTooLong = Date.parse(timeMax) - Date.parse(timeMin) > MAX_RANGE_MS;
  return isTooLong ? googleError(400, 'timeRangeTooLong') : rangeError({ timeMin, timeMax });
}

function isValidTime(time) {
  if (time?.date) return /^\d{4}-\d\d-\d\d$/.test(time.date);
  return HAS_OFFSET.test(time?.dateTime) || Boolean(time?.dateTime && time.timeZone);
}

/** One calendar in São Paulo. Like Google's, it takes events that overlap. */
export class FakeCalendar {
  events = [];
  accessRole = 'writer';
  summary = 'Agenda';

  /** Takes local times (`2027-03-09T14:00`), or dates for an all-day event. `end` is exclusive. */
  add(start, end, fields = {}) {
    const time = (iso) =>
      iso.includes('T')
        ? { dateTime: DateTime.fromISO(iso, { zone: ZONE }).toUTC().toISO() }
        : { date: iso };
    const id = randomBytes(8).toString('hex');
    const event = { id, status: 'confirmed', start: time(start), end: time(end), ...fields };
    this.events.push(event);
    return event;
  }

  during({ timeMin, timeMax }) {
    return this.events
      .filter(({ status }) => status !== 'cancelled')
      .filter(({ end }) => !timeMin || instantOf(end) > Date.parse(timeMin))
      .filter(({ start }) => !timeMax || instantOf(start) < Date.parse(timeMax));
  }

  busy(range) {
    const inUtc = (time) => new Date(instantOf(time)).toISOString().replace('.000', '');
    return this.during(range)
      .filter(({ transparency }) => transparency !== 'transparent')
      .map(({ start, end }) => ({ start: inUtc(start), end: inUtc(end) }));
  }

  /** Pages are short, and the second one is empty. */
  list(query) {
    const refusal = rangeError(query);
    if (refusal) return refusal;
    const isByStart = query.orderBy === 'startTime';
    if (isByStart && query.singleEvents !== 'true') return googleError(400, 'invalid');

    const [name, value] = query.privateExtendedProperty?.split('=') ?? [];
    const found = this.during(query).filter(
      (event) => !name || event.extendedProperties?.private?.[name] === value,
    );
    if (isByStart) found.sort((a, b) => instantOf(a.start) - instantOf(b.start));

    const [page, offset] = (query.pageToken ?? '0+0').split('+').map(Number);
    const size = page === 1 ? 0 : Math.min(page + 1, Number(query.maxResults ?? 250));
    const next =
      offset + size < found.length
        ? { nextPageToken: `${page + 1}+${offset + size}` }
        : { nextSyncToken: 'sync' };
    const { accessRole, summary } = this;
    const items = found.slice(offset, offset + size);
    return {
      body: { kind: 'calendar#events', summary, timeZone: ZONE, accessRole, items, ...next },
    };
  }

  get(id) {
    const event = this.events.find((each) => each.id === id);
    if (!event) return googleError(404, 'notFound');
    return { body: event.status === 'cancelled' ? { id, status: 'cancelled' } : event };
  }

  insert(body, { mayInvite }) {
    const { id = randomBytes(8).toString('hex'), start, end, attendees = [] } = body;
    if (this.accessRole === 'reader') return googleError(403, 'requiredAccessLevel');
    const isValid =
      /^[a-v0-9]{5,1024}$/.test(id) &&
      [start, end].every(isValidTime) &&
      attendees.every(({ email }) => /^\S+@\S+$/.test(email));
    if (!isValid) return googleError(400, 'invalid');
    if (instantOf(end) < instantOf(start)) return googleError(400, 'timeRangeEmpty');
    if (attendees.length > 0 && !mayInvite) return googleError(403, 'forbiddenForServiceAccounts');
    if (this.events.some((event) => event.id === id)) return googleError(409, 'duplicate');

    const event = { ...body, id, status: 'confirmed', htmlLink: `https://calendar.example/${id}` };
    this.events.push(event);
    return { body: event };
  }
}
