import { VendorError } from '../../../integrations/vendor.js';
import { isJsonObject, type JsonObject } from '../../../platform/text/json.js';
import { ChannelError } from '../../channel-error.js';
import { withSecret } from '../../provider.js';
import { qrCodeOf } from '../qr-code.js';
import { callMyZap } from './client.js';
import type { MyZapLine } from './settings.js';

/** The last is one fork's own. */
const READY_STATUSES = ['inChat', 'isLogged', 'qrReadSuccess', 'CONNECTED'];

async function requireConnected(line: MyZapLine): Promise<void> {
  const { status } = await callMyZap(line, { path: '/getConnectionStatus', isProbe: true });
  if (typeof status !== 'string') throw new ChannelError('NO_ANSWER');
  if (!READY_STATUSES.includes(status)) throw new ChannelError('DISCONNECTED');
}

export async function checkReady(line: MyZapLine): Promise<void> {
  try {
    await requireConnected(line);
  } catch (error) {
    // A probe that is refused or unreadable proves nothing about the send, which will tell.
    if (!(error instanceof ChannelError) || error.isTransient) throw error;
  }
}

export async function testSession(line: MyZapLine): Promise<string> {
  try {
    await requireConnected(line);
  } catch (error) {
    if (
      error instanceof ChannelError &&
      error.problem !== 'CREDENTIALS' &&
      error.code === 'HTTP 404'
    ) {
      throw new VendorError('No MyZap 3 answers at this address. MyZap 2 is not supported.');
    }
    throw error;
  }
  return `The MyZap session ${line.config.session} is connected to WhatsApp.`;
}

/** MyZap takes its webhooks' addresses only when a session starts. */
function start(line: MyZapLine, url: string, secret: string): Promise<JsonObject> {
  const address = withSecret(url, secret);
  return callMyZap(line, {
    path: '/start',
    body: { wh_message: address, wh_status: address, wh_connect: address, wh_qrcode: address },
  });
}

export async function postsTo(line: MyZapLine, url: string, secret: string): Promise<boolean> {
  const { data } = await callMyZap(line, { path: '/getConnectionStatus', isProbe: true });
  return isJsonObject(data) && data.wh_message === withSecret(url, secret);
}

export async function qrCode(line: MyZapLine, url: string, secret: string): Promise<string | null> {
  return qrCodeOf((await start(line, url, secret)).qrcode);
}

export async function connect(line: MyZapLine, url: string, secret: string): Promise<string> {
  const { state } = await start(line, url, secret);
  if (state === 'CONNECTED') {
    return (
      'The session was already connected, so it keeps its old webhook addresses. ' +
      "Unless they are this channel's, stop or delete the session in MyZap and connect again. " +
      'Deleting it unpairs the phone.'
    );
  }
  if (state === 'QRCODE') {
    return "The session has started. Scan its QR code in MyZap with the business's phone.";
  }
  return "The session is starting. If MyZap shows a QR code, scan it with the business's phone.";
}
