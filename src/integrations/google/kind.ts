import { DateTime } from 'luxon';
import { ofCalendars } from '../../platform/reasons/combine.js';
import { faultOf, type Fault } from '../../platform/reasons/reasons.js';
import { defineIntegration } from '../integration-kind.js';
import { VendorError } from '../vendor.js';
import { CalendarClient } from './client.js';
import { calendarsOf, googleConfig, googleCredentials, hiddenCalendar } from './settings.js';
import { GoogleTokens } from './tokens.js';

/** Null when the calendar works. */
async function faultOfCalendar(open: () => CalendarClient): Promise<Fault | null> {
  try {
    const client = open();
    const now = DateTime.utc();
    await client.busyDuring({ start: now, end: now.plus({ hours: 1 }) });
    if (await client.isWritable()) return null;
    return faultOf('CALENDAR_READ_ONLY', { id: client.calendarId });
  } catch (error) {
    if (error instanceof VendorError) return error.report;
    throw error;
  }
}

export const googleCalendarIntegration = defineIntegration({
  type: 'GOOGLE_CALENDAR',
  config: googleConfig,
  credentials: googleCredentials,
  destinations: ({ baseUrl, tokenUrl }) => [baseUrl, tokenUrl],

  faultIn(config, credentials, overrides) {
    for (const [index, calendar] of calendarsOf(config, overrides).entries()) {
      const fault = hiddenCalendar(calendar, credentials);
      if (!fault) continue;
      if (calendar.professional === null) return fault;
      return { ...fault, field: ['config', 'professionals', String(index), 'calendarId'] };
    }
    return null;
  },

  async test(integration, http) {
    // With tokens of its own, since a cached one would hide credentials that have been revoked.
    const tokens = new GoogleTokens(http);
    const calendars = calendarsOf(integration.config);
    const outcomes = await Promise.all(
      calendars.map(async ({ calendarId, professional }) => {
        const choice = { integration, calendarId, timeZone: 'UTC' };
        const fault = await faultOfCalendar(() => new CalendarClient(http, tokens, choice));
        return fault ? [{ professional, fault }] : [];
      }),
    );
    const fault = ofCalendars(outcomes.flat());
    if (fault) throw new VendorError(fault);
    const ids = calendars.map(({ calendarId }) => calendarId);
    return ids.length > 1 ? faultOf('CALENDARS_WORK', { ids }) : faultOf('CALENDAR_WORKS', { ids });
  },
});
