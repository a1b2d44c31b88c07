import { z } from 'zod';
import type { JsonObject } from '../../../platform/text/json.js';
import { ChannelError } from '../../channel-error.js';
import { DOWNLOAD_TIMEOUT_MS, FILE_LEFT_OUT, MAX_FILE_BYTES } from '../calls.js';
import { callEvolution } from './client.js';
import type { EvolutionLine } from './settings.js';

/** Base64 takes four bytes for three, and the answer has other fields. */
const MAX_REPLY_BYTES = Math.ceil(MAX_FILE_BYTES / 3) * 4 + 64 * 1024;

const fileReply = z.object({ base64: z.string().catch('') }).catch({ base64: '' });

async function fetchBase64(line: EvolutionLine, { key, message }: JsonObject): Promise<string> {
  const call = {
    path: '/chat/getBase64FromMediaMessage',
    // The key alone would do only on a server that stores its messages.
    body: { message: { key, message } },
    timeoutMs: DOWNLOAD_TIMEOUT_MS,
    maxBytes: MAX_REPLY_BYTES,
  };
  try {
    return (await callEvolution(line, call, fileReply)).base64;
  } catch (error) {
    if (!(error instanceof ChannelError) || error.problem !== 'REFUSED') throw error;
    throw new ChannelError('FILE_UNAVAILABLE', error.code);
  }
}

/** `source` is `{ base64 }` where the webhook had the file, and else `{ key, message }`. */
export async function download(line: EvolutionLine, source: JsonObject): Promise<Buffer> {
  if (source.base64 === FILE_LEFT_OUT) throw new ChannelError('FILE_TOO_LARGE');
  const base64 =
    typeof source.base64 === 'string' ? source.base64 : await fetchBase64(line, source);
  const bytes = Buffer.from(base64, 'base64');
  if (bytes.length === 0) throw new ChannelError('FILE_UNAVAILABLE');
  if (bytes.length > MAX_FILE_BYTES) throw new ChannelError('FILE_TOO_LARGE');
  return bytes;
}
