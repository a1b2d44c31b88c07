import { sign } from 'node:crypto';
import { z } from 'zod';
import { faultOf } from '../../platform/reasons/reasons.js';
import { MINUTE_MS } from '../../platform/time/durations.js';
import { canonicalJson } from '../../platform/text/json.js';
import type { OutboundHttp } from '../../platform/outbound/http.js';
import { sha256 } from '../../platform/secrets/secrets.js';
import { callVendor, VendorError } from '../vendor.js';
import { tokenError } from './errors.js';
import type { GoogleIntegration, ServiceAccount } from './settings.js';

export const TIMEOUT_MS = 10_000;
const RENEW_EARLY_MS = 5 * MINUTE_MS;
const ASSERTION_SECONDS = 3_600;

/** The events scope does not cover free/busy queries. */
const SCOPES = [
  'https://www.googleapis.com/auth/calendar.events',
  'https://www.googleapis.com/auth/calendar.freebusy',
];

const grant = z.object({ access_token: z.string().regex(/^[!-~]+$/), expires_in: z.number() });

interface CachedToken {
  token: Promise<string>;
  renewAt: number;
}

function signAssertion(account: ServiceAccount, tokenUrl: string): string {
  const issuedAt = Math.floor(Date.now() / 1_000);
  const claims = {
    iss: account.client_email,
    sub: account.subject,
    scope: SCOPES.join(' '),
    aud: tokenUrl,
    iat: issuedAt,
    exp: issuedAt + ASSERTION_SECONDS,
  };
  const content = [{ alg: 'RS256', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const signature = sign('sha256', Buffer.from(content), account.private_key);
  return `${content}.${signature.toString('base64url')}`;
}

function grantForm({ config, credentials }: GoogleIntegration): URLSearchParams {
  if ('refresh_token' in credentials) {
    return new URLSearchParams({ grant_type: 'refresh_token', ...credentials });
  }
  return new URLSearchParams({
    grant_type: 'urn:ietf:params:oauth:grant-type:jwt-bearer',
    assertion: signAssertion(credentials, config.tokenUrl),
  });
}

/** Changes with the credentials, so that new ones take effect on every node with no signal. */
function cacheKeyOf({ id, config, credentials }: GoogleIntegration): string {
  const identity = canonicalJson([id, config.tokenUrl, config.baseUrl, credentials]);
  return sha256(identity);
}

/** Access tokens, kept in this process. Calls that need one at the same moment share a request. */
export class GoogleTokens {
  private readonly cache = new Map<string, CachedToken>();

  constructor(private readonly http: OutboundHttp) {}

  get(integration: GoogleIntegration): Promise<string> {
    const key = cacheKeyOf(integration);
    const cached = this.cache.get(key);
    if (cached && cached.renewAt > Date.now()) return cached.token;

    this.dropExpired();
    const entry: CachedToken = {
      renewAt: Infinity,
      token: this.request(integration).then(
        ({ access_token, expires_in }) => {
          entry.renewAt = Date.now() + expires_in * 1_000 - RENEW_EARLY_MS;
          return access_token;
        },
        (error: unknown) => {
          entry.renewAt = 0;
          throw error;
        },
      ),
    };
    this.cache.set(key, entry);
    return entry.token;
  }

  /** For when Google refuses a token before its time. */
  renew(integration: GoogleIntegration): Promise<string> {
    this.cache.delete(cacheKeyOf(integration));
    return this.get(integration);
  }

  private dropExpired(): void {
    for (const [key, { renewAt }] of this.cache) {
      if (renewAt <= Date.now()) this.cache.delete(key);
    }
  }

  private async request(integration: GoogleIntegration): Promise<z.infer<typeof grant>> {
    const response = await callVendor(this.http, {
      method: 'POST',
      url: new URL(integration.config.tokenUrl),
      headers: {},
      body: { type: 'application/x-www-form-urlencoded', text: String(grantForm(integration)) },
      timeoutMs: TIMEOUT_MS,
      isWrite: false,
    });
    if (response.status !== 200) throw tokenError(response, integration.credentials);
    const granted = grant.safeParse(response.json);
    if (!granted.success) throw new VendorError(faultOf('GOOGLE_TOKEN_MISSING'));
    return granted.data;
  }
}
