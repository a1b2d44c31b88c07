/** Google's refusals in plain words. Its own messages are never passed on. */
import { z } from 'zod';
import { faultOf } from '../../platform/reasons/reasons.js';
import { VendorError, type VendorResponse } from '../vendor.js';
import type { GoogleIntegration } from './settings.js';

const apiFailure = z.object({
  error: z.object({ errors: z.array(z.object({ reason: z.string() })) }),
});
const tokenFailure = z.object({ error: z.string() });

const RATE_LIMITS = ['rateLimitExceeded', 'userRateLimitExceeded'];

const NOT_FOUND = faultOf('GOOGLE_CALENDAR_UNKNOWN');

const REFUSALS = new Map([
  ['notFound', NOT_FOUND],
  ['authError', faultOf('GOOGLE_CREDENTIALS_REFUSED')],
  ['quotaExceeded', faultOf('GOOGLE_QUOTA_REACHED')],
  ['requiredAccessLevel', faultOf('GOOGLE_WRITE_DENIED')],
  ['forbiddenForNonOrganizer', faultOf('GOOGLE_NOT_ORGANIZER')],
  ['insufficientPermissions', faultOf('GOOGLE_SCOPES_MISSING')],
  ['accessNotConfigured', faultOf('GOOGLE_API_DISABLED')],
]);

function tooManyRequests(): VendorError {
  return new VendorError(faultOf('GOOGLE_BUSY'), { isTransient: true });
}

export function reasonOf({ json }: VendorResponse): string | undefined {
  return apiFailure.safeParse(json).data?.error.errors[0]?.reason;
}

/** The reason decides, since a 403 may be a temporary rate limit or a permanent refusal. */
export function apiError(response: VendorResponse): VendorError {
  const { status } = response;
  const reason = reasonOf(response) ?? '';
  if (status === 429 || RATE_LIMITS.includes(reason)) return tooManyRequests();
  const fault = REFUSALS.get(reason) ?? faultOf('GOOGLE_REFUSED', { status });
  return new VendorError(fault, { isTransient: status === 408 });
}

/** For a calendar that fails inside the 200 of a free/busy query. */
export function freeBusyError(reason: string): VendorError {
  if (reason === 'notFound') return new VendorError(NOT_FOUND);
  return new VendorError(faultOf('GOOGLE_READ_FAILED'), {
    isTransient: reason === 'internalError',
  });
}

export function tokenError(
  { status, json }: VendorResponse,
  credentials: GoogleIntegration['credentials'],
): VendorError {
  if (status === 429) return tooManyRequests();
  const code = tokenFailure.safeParse(json).data?.error;
  const isOAuth = 'refresh_token' in credentials;

  if (code === 'invalid_grant') {
    return new VendorError(
      isOAuth ? faultOf('GOOGLE_TOKEN_REVOKED') : faultOf('GOOGLE_KEY_REFUSED'),
    );
  }
  if (code === 'invalid_client') return new VendorError(faultOf('GOOGLE_CLIENT_REFUSED'));
  if (code === 'unauthorized_client' && !isOAuth) {
    return new VendorError(faultOf('GOOGLE_DELEGATION_MISSING'));
  }
  return new VendorError(faultOf('GOOGLE_TOKEN_DENIED', { status }));
}
