import { DateTime } from 'luxon';
import { defineIntegration } from '../integration-kind.js';
import { VendorError } from '../vendor.js';
import { CalendarClient } from './client.js';
import { googleConfig, googleCredentials, hiddenCalendar } from './settings.js';
import { GoogleTokens } from './tokens.js';

export const googleCalendarIntegration = defineIntegration({
  type: 'GOOGLE_CALENDAR',
  config: googleConfig,
  credentials: googleCredentials,
  destinations: ({ baseUrl, tokenUrl }) => [baseUrl, tokenUrl],
  faultIn: (config, credentials) => hiddenCalendar(config, credentials),

  async test(integration, http) {
    const { calendarId } = integration.config;
    // With tokens of its own, since a cached one would hide credentials that have been revoked.
    const tokens = new GoogleTokens(http);
    const client = new CalendarClient(http, tokens, { integration, calendarId, timeZone: 'UTC' });
    const now = DateTime.utc();
    await client.busyDuring({ start: now, end: now.plus({ hours: 1 }) });
    if (!(await client.isWritable())) {
      throw new VendorError(`The calendar ${calendarId} is shared read-only, so bookings fail.`);
    }
    return `The calendar ${calendarId} can be read, and is shared for writing.`;
  },
});
