import { OutboundError, type OutboundHttp } from '../platform/outbound/http.js';
import { signatureHeaders } from '../platform/outbound/signature.js';
import type { SecretBox } from '../platform/secrets/secrets.js';
import type { EventWebhook } from './event-webhook.js';
import type { WebhookPayload } from './payloads.js';

export const POST_TIMEOUT_MS = 15_000;

/** Never holds the response's body, which may quote the contact. */
export interface Outcome {
  responseStatus: number | null;
  /** Null for a success. */
  error: string | null;
}

function openSecret(secrets: SecretBox, { id, sealedSecret }: EventWebhook): string | null {
  try {
    return String(secrets.open(sealedSecret, id));
  } catch {
    return null;
  }
}

function errorOf(status: number): string | null {
  if (status >= 200 && status < 300) return null;
  const advice = status >= 300 && status < 400 ? ' Redirects are not followed.' : '';
  return `The address answered HTTP ${status}.${advice}`;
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
    const error = 'The secret was sealed with another CRIVO_SECRET_KEY. Replace the secret.';
    return { responseStatus: null, error };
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
    return { responseStatus: status, error: errorOf(status) };
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    return {
      responseStatus: null,
      error: `The request failed (${error.reason}): ${error.message}`,
    };
  }
}
