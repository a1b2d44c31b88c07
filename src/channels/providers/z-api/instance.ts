/** Calls about the instance as a whole. */
import { z } from 'zod';
import { invalid } from '../../../platform/errors.js';
import { faultOf, type Fault } from '../../../platform/reasons/reasons.js';
import { ChannelError } from '../../channel-error.js';
import { withSecret } from '../../provider.js';
import { qrCodeOf } from '../qr-code.js';
import { callZApi, putChange } from './client.js';
import type { ZApiLine } from './settings.js';

export async function requireConnected(line: ZApiLine): Promise<void> {
  // The answer's `error` holds text even when all is well.
  const answer = z.object({ connected: z.boolean() });
  const { connected } = await callZApi(line, { method: 'GET', path: '/status', answer });
  if (!connected) throw new ChannelError('DISCONNECTED');
}

/** A disconnected instance would take the message, and send it on its return however stale. */
export async function checkReady(line: ZApiLine): Promise<void> {
  try {
    await requireConnected(line);
  } catch (error) {
    const isForTheSendToTell = error instanceof ChannelError && !error.isTransient;
    if (!isForTheSendToTell) throw error;
  }
}

export async function connect(line: ZApiLine, url: string, secret: string): Promise<Fault> {
  if (!url.startsWith('https:')) throw invalid([], 'PUBLIC_URL_NOT_HTTPS');
  await putChange(line, '/update-every-webhooks', {
    value: withSecret(url, secret),
    // Without it, what the team types on the phone never arrives.
    notifySentByMe: true,
  });
  return faultOf('Z_API_WEBHOOK_SET');
}

/** The documentation names the picture `base64`, and clients in use read `value`. */
export async function qrCode(line: ZApiLine): Promise<string | null> {
  const answer = z.looseObject({});
  const { value, base64 } = await callZApi(line, { method: 'GET', path: '/qr-code/image', answer });
  return qrCodeOf(value ?? base64);
}
