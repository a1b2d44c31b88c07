/** The part of `fetch` that the SDK uses, on undici's `request`, which spares it the web streams. */
import { TextDecoder } from '@exodus/bytes/encoding.js';
import type { Dispatcher } from 'undici';
import { charsetOf } from '../../outbound/charset.js';
import { OutboundError, type StreamRequest } from '../../outbound/http.js';

/** A streamed reply wraps each word in an event of its own. */
const MAX_BYTES = 32 * 1024 * 1024;

class SdkResponse implements Pick<Response, 'status' | 'ok' | 'headers' | 'text' | 'json'> {
  readonly status: number;
  readonly ok: boolean;
  readonly headers = new Headers();

  constructor(private readonly response: Dispatcher.ResponseData) {
    this.status = response.statusCode;
    this.ok = this.status < 300;
    for (const [name, value] of Object.entries(response.headers))
      this.headers.set(name, String(value));
  }

  /** In the charset that the provider declares. The SDK's reader of events takes text as it takes bytes. */
  get body(): AsyncIterable<string> {
    return this.decode();
  }

  async text(): Promise<string> {
    let text = '';
    for await (const piece of this.decode()) text += piece;
    return text;
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  private async *decode(): AsyncGenerator<string> {
    const decoder = new TextDecoder(charsetOf(this.headers.get('content-type') ?? ''));
    let size = 0;
    for await (const chunk of this.response.body as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new OutboundError('interrupted', true, 'Too long an answer.');
      yield decoder.decode(chunk, { stream: true });
    }
    yield decoder.decode();
  }
}

export function sdkFetch(
  send: (request: StreamRequest) => Promise<Dispatcher.ResponseData>,
): typeof fetch {
  async function fetchOnce(
    url: string,
    init: RequestInit & { headers: Headers },
  ): Promise<SdkResponse> {
    const headers = Object.fromEntries(init.headers);
    let body = init.body as StreamRequest['body'];
    if (init.body instanceof FormData) {
      const form = new Response(init.body);
      headers['content-type'] = String(form.headers.get('content-type'));
      body = Buffer.from(await form.arrayBuffer());
    }
    const { method = 'GET', signal } = init;
    return new SdkResponse(
      await send({ method, url: new URL(url), headers, body, signal: signal ?? undefined }),
    );
  }
  // Before an upload, the SDK looks here for the class that will encode it.
  return Object.assign(fetchOnce, { Response }) as unknown as typeof fetch;
}
