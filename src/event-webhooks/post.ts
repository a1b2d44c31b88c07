import { describeOutboundError } from '../integrations/vendor.js';
import { OutboundError, type OutboundHttp } from '../platform/outbound/http.js';
import { signatureHeaders } from '../platform/outbound/signature.js';
import { faultOf, type Fault } from '../platform/reasons/reasons.js';
import type { SecretBox } from '../platform/secrets/secrets.js';
import type { EventWebhook } from './event-webhook.js';
import type { WebhookPayload } from './payloads.js';

export const POST_TIMEOUT_MS = 15_000;

/** Never holds the response's body, which may quote the contact. */
export interface Outcome {
  responseStatus: number | null;
  /** Null for a success. */
  error: string | null;
  errorReport: Fault | null;
}

/** The two fields that say why a delivery failed. */
export function failing(report: Fault | null): Pick<Outcome, 'error' | 'errorReport'> {
  return { error: report?.message ?? null, errorReport: report };
}

function openSecret(secrets: SecretBox, { id, sealedSecret }: EventWebhook): string | null {
  try {
    return String(secrets.open(sealedSecret, id));
  } catch {
    return null;
  }
}

function errorOf(status: number): Fault | null {
  if (status >= 200 && status < 300) return null;
  const isRedirect = status >= 300 && status < 400;
  return isRedirect
    ? faultOf('ADDRESS_REDIRECTED', { status })
    : faultOf('ADDRESS_ANSWERED', { status });
}

/** One signed request. */
export async function post(
  { http, secrets }: { http: OutboundHttp; secrets: SecretBox },
  webhook: EventWebhook,
  id: string,
  payload: WebhookPayload,
): Promise<Outcome> {
  const secret = openSecret(secrets, webhook);
  if (secret === null) {
    return { responseStatus: null, ...failing(faultOf('DELIVERY_SECRET_UNREADABLE')) };
  }
  const text = JSON.stringify(payload);
  try {
    const { status } = await http.send({
      method: 'POST',
      url: new URL(webhook.url),
      headers: signatureHeaders(secret, id, text),
      body: { type: 'application/json', text },
      timeoutMs: POST_TIMEOUT_MS,
      maxBytes: 1_024,
      // A redirect would lose the body or the signature, and its 200 would pass for a delivery.
      maxRedirects: 0,
    });
    return { responseStatus: status, ...failing(errorOf(status)) };
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    const message = `The request failed (${error.reason}): ${error.message}`;
    return { responseStatus: null, ...failing({ ...describeOutboundError(error), message }) };
  }
}
