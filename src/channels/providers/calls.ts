/** HTTP to a provider, with every failure as a ChannelError. */
import type { VendorResponse } from '../../integrations/vendor.js';
import { parseJson } from '../../platform/text/json.js';
import {
  OutboundError,
  type OutboundHttp,
  type OutboundRequest,
  type OutboundResponse,
} from '../../platform/outbound/http.js';
import { ChannelError } from '../channel-error.js';

export const CALL_TIMEOUT_MS = 15_000;
export const DOWNLOAD_TIMEOUT_MS = 20_000;
/** WhatsApp's own limit for audio and video. */
export const MAX_FILE_BYTES = 16 * 1024 * 1024;
/** Stands in a webhook for the base64 of a file that is larger. */
export const FILE_LEFT_OUT = '(too large)';

export interface ProviderRequest extends Omit<OutboundRequest, 'timeoutMs'> {
  /** Whether doing it twice would show, as a second message does. */
  isSend: boolean;
  /** For a route that every version has: a 404 that is not JSON is then a proxy's, with no server behind it. */
  isProbe?: boolean;
  timeoutMs?: number;
}

export type CallOptions = Partial<
  Pick<ProviderRequest, 'isSend' | 'isProbe' | 'timeoutMs' | 'maxBytes'>
>;

async function exchange(
  http: OutboundHttp,
  { isSend, ...request }: ProviderRequest,
): Promise<OutboundResponse> {
  try {
    return await http.send({ timeoutMs: CALL_TIMEOUT_MS, ...request });
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    if (isSend && error.mayHaveArrived) throw new ChannelError('NO_ANSWER');
    throw new ChannelError(error.reason === 'blocked' ? 'BLOCKED_ADDRESS' : 'UNAVAILABLE');
  }
}

/** Resolves for any status. With `maxBytes`, a longer answer is a file that is too large. */
export async function callProvider(
  http: OutboundHttp,
  request: ProviderRequest,
): Promise<VendorResponse> {
  const response = await exchange(http, request);
  if (response.isCut && request.maxBytes) throw new ChannelError('FILE_TOO_LARGE');
  const { status } = response;
  const json = parseJson(response.text);
  if (request.isProbe && status === 404 && json === undefined) {
    throw new ChannelError('UNAVAILABLE', 'HTTP 404');
  }
  return { status, json };
}

/** What a status means when the body says nothing more. */
export function errorOfStatus(status: number, isSend: boolean): ChannelError {
  const code = `HTTP ${status}`;
  if (status === 401 || status === 403) return new ChannelError('CREDENTIALS', code);
  if (status === 429) return new ChannelError('RATE_LIMITED', code);
  // After any other 5xx the server may have acted: a proxy's 502 can mean that it died meanwhile.
  if (status === 408 || status === 503) return new ChannelError('UNAVAILABLE', code);
  if (status >= 500) return new ChannelError(isSend ? 'NO_ANSWER' : 'UNAVAILABLE', code);
  return new ChannelError('REFUSED', code);
}

export async function downloadFile(
  http: OutboundHttp,
  url: string,
  headers: Record<string, string> = {},
): Promise<Buffer> {
  if (!URL.canParse(url)) throw new ChannelError('FILE_UNAVAILABLE');
  const { status, bytes, isCut } = await exchange(http, {
    method: 'GET',
    url: new URL(url),
    headers,
    isSend: false,
    timeoutMs: DOWNLOAD_TIMEOUT_MS,
    maxBytes: MAX_FILE_BYTES,
  });
  if (status >= 500) throw errorOfStatus(status, false);
  if (status !== 200) throw new ChannelError('FILE_UNAVAILABLE', `HTTP ${status}`);
  if (isCut) throw new ChannelError('FILE_TOO_LARGE');
  return bytes;
}
