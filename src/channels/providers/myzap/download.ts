import type { JsonObject } from '../../../platform/text/json.js';
import { ChannelError } from '../../channel-error.js';
import { DOWNLOAD_TIMEOUT_MS, FILE_LEFT_OUT, MAX_FILE_BYTES } from '../calls.js';
import { callMyZap } from './client.js';
import type { MyZapLine } from './settings.js';

/** Takes a data URI or bare base64. A URI's type may hold semicolons, so the comma divides it. */
function decode(encoded: unknown): Buffer {
  const base64 = typeof encoded === 'string' ? encoded.slice(encoded.indexOf(',') + 1) : '';
  // Buffer.from skips what is not base64, and would make a file of any text.
  if (/[^A-Za-z\d+/=\r\n]/.test(base64)) throw new ChannelError('FILE_UNAVAILABLE');

  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length === 0) throw new ChannelError('FILE_UNAVAILABLE');
  if (bytes.length > MAX_FILE_BYTES) throw new ChannelError('FILE_TOO_LARGE');
  return bytes;
}

/** For a webhook that came without its file. Only one fork has the route. */
async function fetchBase64(line: MyZapLine, messageId: unknown): Promise<unknown> {
  try {
    const { base64 } = await callMyZap(line, {
      path: '/downloadMedia',
      body: { messageId },
      timeoutMs: DOWNLOAD_TIMEOUT_MS,
      // Room for base64, which is a third longer, and for the message around it.
      maxBytes: MAX_FILE_BYTES * 2,
    });
    return base64;
  } catch (error) {
    if (!(error instanceof ChannelError)) throw error;
    if (error.isTransient || error.problem === 'FILE_TOO_LARGE') throw error;
    throw new ChannelError('FILE_UNAVAILABLE', error.code);
  }
}

export async function download(line: MyZapLine, source: JsonObject): Promise<Buffer> {
  if (source.base64 === FILE_LEFT_OUT) throw new ChannelError('FILE_TOO_LARGE');
  return decode(source.base64 ?? (await fetchBase64(line, source.messageId)));
}
