/** Telling Meta's calls from anyone else's. */
import { createHmac, timingSafeEqual } from 'node:crypto';
import type { WebhookCall } from '../../provider.js';
import type { CloudLine } from './settings.js';

const SIGNATURE = /^sha256=([0-9a-f]{64})$/i;

export function isSigned({ credentials }: CloudLine, { headers, rawBody }: WebhookCall): boolean {
  const given = SIGNATURE.exec(String(headers['x-hub-signature-256']))?.[1];
  if (!given) return false;
  const expected = createHmac('sha256', credentials.appSecret).update(rawBody).digest();
  return timingSafeEqual(Buffer.from(given, 'hex'), expected);
}

export function handshake(
  query: URLSearchParams,
  isSecret: (text: string) => boolean,
): string | null {
  const token = query.get('hub.verify_token');
  const isFromMeta = query.get('hub.mode') === 'subscribe' && token !== null && isSecret(token);
  return isFromMeta ? query.get('hub.challenge') : null;
}
