import { createPrivateKey } from 'node:crypto';
import { z } from 'zod';
import { httpUrl } from '../../platform/outbound/http-fields.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { messageFor } from '../../platform/validation.js';
import type { OpenIntegration, SettingFault } from '../integration-kind.js';

/** In ISO order, as Luxon numbers them. */
export const WEEKDAYS = ['MON', 'TUE', 'WED', 'THU', 'FRI', 'SAT', 'SUN'] as const;

const timeOfDay = z
  .string()
  .regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, messageFor('TIME_OF_DAY_INVALID'));

const shift = z
  .strictObject({ days: z.array(z.enum(WEEKDAYS)).min(1).max(7), from: timeOfDay, to: timeOfDay })
  .refine(({ from, to }) => from < to, { path: ['to'], error: messageFor('SHIFT_REVERSED') });
export type Shift = z.infer<typeof shift>;

/** What an integration sets, and a trigger may set otherwise. */
export const agendaFields = {
  calendarId: z
    .string()
    .max(254)
    .regex(/^(primary|[^\s@/]+@[^\s@/]+)$/, messageFor('CALENDAR_ID_INVALID'))
    .describe("The id in the calendar's settings. A service account cannot use primary."),
  workingHours: z
    .array(shift)
    .min(1)
    .max(28)
    .describe("When bookings may take place, in the agent's time zone."),
  durationMinutes: z.int().min(5).max(720).describe('The length of a booking.'),
};

export const googleConfig = z.strictObject({
  baseUrl: httpUrl.default('https://www.googleapis.com/calendar/v3'),
  tokenUrl: httpUrl.default('https://oauth2.googleapis.com/token'),
  calendarId: agendaFields.calendarId.default('primary'),
  workingHours: agendaFields.workingHours.default([
    { days: ['MON', 'TUE', 'WED', 'THU', 'FRI'], from: '08:00', to: '18:00' },
  ]),
  durationMinutes: agendaFields.durationMinutes.default(60),
});

function isRsaKey(pem: string): boolean {
  try {
    return createPrivateKey(pem).asymmetricKeyType === 'rsa';
  } catch {
    return false;
  }
}

// Not strict, so that a key file fits as it is. Its other fields are dropped, `token_uri` too.
const serviceAccount = z.object({
  client_email: z.email(),
  private_key: z.string().max(16_384).refine(isRsaKey, messageFor('PRIVATE_KEY_INVALID')),
  subject: z.email().optional().describe('The user to act as, with domain-wide delegation.'),
});
export type ServiceAccount = z.infer<typeof serviceAccount>;

const secret = z.string().trim().min(1).max(4_096);
const refreshToken = z.object({ client_id: secret, client_secret: secret, refresh_token: secret });

export const googleCredentials = z.union([serviceAccount, refreshToken], {
  error: messageFor('GOOGLE_CREDENTIALS_INCOMPLETE'),
});

export type GoogleIntegration = OpenIntegration<
  z.infer<typeof googleConfig>,
  z.infer<typeof googleCredentials>
>;

/** Google gives a service account a calendar, and takes bookings there that no person can see. */
export function hiddenCalendar(
  { calendarId }: { calendarId: string },
  credentials: GoogleIntegration['credentials'],
): SettingFault | null {
  if (!('client_email' in credentials)) return null;
  const { client_email: account, subject = account } = credentials;
  const owner = calendarId === 'primary' ? subject : calendarId;
  if (owner.toLowerCase() !== account.toLowerCase()) return null;
  return {
    field: ['config', 'calendarId'],
    ...faultOf('CALENDAR_HIDDEN', { calendarId, account }),
  };
}
