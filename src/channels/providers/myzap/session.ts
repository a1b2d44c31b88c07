import { VendorError } from '../../../integrations/vendor.js';
import { faultOf, type Fault } from '../../../platform/reasons/reasons.js';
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

export async function testSession(line: MyZapLine): Promise<Fault> {
  try {
    await requireConnected(line);
  } catch (error) {
    if (!(error instanceof ChannelError) || error.code !== 'HTTP 404') throw error;
    if (error.problem !== 'CREDENTIALS')
      throw new VendorError(faultOf('MYZAP_VERSION_UNSUPPORTED'));
    // A session that is yet to be started gets the same answer as a wrong key.
    throw new ChannelError('CREDENTIALS', error.code, faultOf('MYZAP_SESSION_UNKNOWN'));
  }
  return faultOf('MYZAP_SESSION_CONNECTED', { session: line.config.session });
}

/** MyZap takes its webhooks' addresses only when a session starts. */
function start(line: MyZapLine, url: string, secret: string): Promise<JsonObject> {
  const address = withSecret(url, secret);
  return callMyZap(line, {
    path: '/start',
    body: { wh_message: address, wh_status: address, wh_connect: address, wh_qrcode: address },
  });
}

export async function postsTo(
  line: MyZapLine,
  url: string,
  secret: string,
): Promise<boolean | null> {
  try {
    const { data } = await callMyZap(line, { path: '/getConnectionStatus', isProbe: true });
    const address = isJsonObject(data) ? data.wh_message : undefined;
    return typeof address === 'string' ? address === withSecret(url, secret) : null;
  } catch (error) {
    // MyZap answers a start before it has done it, so it may not know the session yet.
    if (error instanceof ChannelError) return null;
    throw error;
  }
}

export async function qrCode(line: MyZapLine, url: string, secret: string): Promise<string | null> {
  return qrCodeOf((await start(line, url, secret)).qrcode);
}

export async function connect(line: MyZapLine, url: string, secret: string): Promise<Fault> {
  const { state } = await start(line, url, secret);
  if (state === 'CONNECTED') {
    return faultOf('MYZAP_WEBHOOK_KEPT');
  }
  if (state === 'QRCODE') {
    return faultOf('MYZAP_SESSION_STARTED');
  }
  return faultOf('MYZAP_SESSION_STARTING');
}
