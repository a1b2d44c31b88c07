import OpenAI, { type APIError } from 'openai';
import { inUtf8 } from '../../outbound/charset.js';
import type { OutboundHttp } from '../../outbound/http.js';
import type { Provider } from '../types.js';
import { toOpenAiErrorBody } from './errors.js';

class CompatibleOpenAI extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    message: string | undefined,
    headers: Headers,
  ): APIError {
    return super.makeStatusError(status, toOpenAiErrorBody(body) ?? body, message, headers);
  }
}

/**
 * For an address that a workspace chose. The SDK adds headers from the environment, such as the
 * operator's organisation, so only those named here are sent.
 */
function guardedFetch(http: OutboundHttp, apiKey: string): typeof fetch {
  return async (input, init) => {
    const request = new Request(input, { ...init, signal: null });
    const type = request.headers.get('content-type');
    return http.stream({
      method: request.method,
      url: new URL(request.url),
      headers: { authorization: `Bearer ${apiKey}`, ...(type && { 'content-type': type }) },
      body: request.body ? Buffer.from(await request.arrayBuffer()) : undefined,
      signal: init?.signal ?? undefined,
    });
  };
}

function byDeclaredCharset(send: typeof fetch): typeof fetch {
  const decoding: typeof fetch = async (input, init) => inUtf8(await send(input, init));
  // Before an upload, the SDK looks here for the class that will encode it.
  return Object.assign(decoding, { Response });
}

export function createSdk(provider: Provider, http: OutboundHttp | undefined): OpenAI {
  // A local server needs no key, but the SDK does.
  const apiKey = provider.readApiKey() ?? 'none';
  // The SDK would retry an empty account, and wait however long a header says.
  const options = { apiKey, baseURL: provider.baseUrl, maxRetries: 0, logLevel: 'off' } as const;
  if (provider.id === null)
    return new CompatibleOpenAI({ ...options, fetch: byDeclaredCharset(fetch) });
  if (!http) throw new Error("A workspace's provider needs the outbound guard.");
  return new CompatibleOpenAI({ ...options, fetch: byDeclaredCharset(guardedFetch(http, apiKey)) });
}
