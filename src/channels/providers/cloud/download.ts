import { z } from 'zod';
import { originOf } from '../../../integrations/integration-kind.js';
import type { JsonObject } from '../../../platform/text/json.js';
import { ChannelError } from '../../channel-error.js';
import { downloadFile, MAX_FILE_BYTES } from '../calls.js';
import { authorization, getObject } from './client.js';
import type { CloudLine } from './settings.js';

const META_HOST = /\.(fbsbx\.com|facebook\.com|fbcdn\.net|whatsapp\.net)$/;

const media = z.object({
  url: z.url({ protocol: /^https?$/ }),
  file_size: z.coerce.number().catch(0),
});

/** Whether an address may be shown the access token. */
export function isMetaAddress(address: string, baseUrl: string): boolean {
  const { origin, protocol, hostname } = new URL(address);
  return origin === originOf(baseUrl) || (protocol === 'https:' && META_HOST.test(hostname));
}

async function lookUp(line: CloudLine, mediaId: string): Promise<z.infer<typeof media>> {
  const answer = await getObject(line, mediaId, {
    phone_number_id: line.config.phoneNumberId,
  }).catch((error: unknown) => {
    const isGone = error instanceof ChannelError && error.problem === 'REFUSED';
    throw isGone ? new ChannelError('FILE_UNAVAILABLE', error.code) : error;
  });
  const found = media.safeParse(answer).data;
  if (!found) throw new ChannelError('FILE_UNAVAILABLE');
  return found;
}

/** A file's address lasts five minutes, so each try asks for a new one. */
export async function download(line: CloudLine, { mediaId }: JsonObject): Promise<Buffer> {
  if (typeof mediaId !== 'string') throw new ChannelError('FILE_UNAVAILABLE');
  const { url, file_size: size } = await lookUp(line, mediaId);
  if (size > MAX_FILE_BYTES) throw new ChannelError('FILE_TOO_LARGE');
  const headers = isMetaAddress(url, line.config.baseUrl) ? authorization(line) : {};
  return downloadFile(line.http, url, headers);
}
