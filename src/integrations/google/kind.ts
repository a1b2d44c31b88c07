import { DateTime } from 'luxon';
import { defineIntegration } from '../integration-kind.js';
import { VendorError } from '../vendor.js';
import { CalendarClient } from './client.js';
import { googleConfig, googleCredentials } from './settings.js';
import { GoogleTokens } from './tokens.js';

export const googleCalendarIntegration = defineIntegration({
  type: 'GOOGLE_CALENDAR',
  config: googleConfig,
  credentials: googleCredentials,
  destinations: ({ baseUrl, tokenUrl }) => [baseUrl, tokenUrl],

  async test(integration, http) {
    const { config, credentials } = integration;
    const { calendarId } = config;
    if (calendarId === 'primary' && 'client_email' in credentials && !credentials.subject) {
      throw new VendorError(
        `"primary" is the service account's own calendar, which the team cannot see. Share a calendar with ${credentials.client_email}, and set calendarId.`,
      );
    }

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
