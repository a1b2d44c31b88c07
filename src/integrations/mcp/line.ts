import type { Dispatcher } from 'undici';
import { OutboundError, type OutboundHttp } from '../../platform/outbound/http.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { isJsonObject, parseJson } from '../../platform/text/json.js';
import { describeOutboundError, VendorError } from '../vendor.js';

const MAX_MEGABYTES = 8;
/** A server makes the SDK send more by redirects, pages, pings and streams that it ends early. */
const MAX_REQUESTS = 200;
const STATUSES_WITHOUT_BODY = [204, 205, 304];

function vendorErrorOf(error: OutboundError): VendorError {
  return new VendorError(describeOutboundError(error), { isTransient: error.reason !== 'blocked' });
}

export function connectionBroke(): VendorError {
  return vendorErrorOf(new OutboundError('interrupted', true, ''));
}

/** A gateway may give up after the change was made, and a 302 or 303 may point to its result. */
function turnsAway(status: number): boolean {
  return (status >= 400 && status < 500) || [301, 307, 308].includes(status);
}

function isToolCall(body: string | undefined): boolean {
  const message = parseJson(body ?? '');
  return isJsonObject(message) && message.method === 'tools/call';
}

/** The HTTP under one session. It passes the guard, and has one allowance of time and size. */
export class Line {
  /** False while no tool's call has left, or the one that did was turned away unread. */
  callMayHaveArrived = false;
  private readonly stopper = new AbortController();
  /** Aborts with a VendorError. */
  readonly signal = this.stopper.signal;
  private readonly timer: NodeJS.Timeout;
  private requests = 0;
  private bytes = 0;

  constructor(
    private readonly http: OutboundHttp,
    timeoutMs: number,
  ) {
    this.timer = setTimeout(
      () => this.stop(vendorErrorOf(new OutboundError('timeout', true, ''))),
      Math.min(timeoutMs, http.maxTimeoutMs),
    );
  }

  /** It follows no redirect. The SDK does, within the origin, by calling it again. */
  readonly fetch = async (url: string | URL, init: RequestInit = {}): Promise<Response> => {
    const { method = 'GET' } = init;
    const headers = Object.fromEntries(new Headers(init.headers));
    // The stream for a server's own news is optional. Another GET resumes an answer that was cut.
    if (method === 'GET' && !headers['last-event-id']) return new Response(null, { status: 405 });

    this.requests += 1;
    if (this.requests > MAX_REQUESTS) {
      this.stop(new VendorError(faultOf('MCP_TOO_MANY_REQUESTS', { max: MAX_REQUESTS })));
    }
    // A session is ended even after its work was stopped.
    const signal = method === 'DELETE' ? (init.signal ?? undefined) : this.signal;
    signal?.throwIfAborted();

    const body = init.body as string | undefined;
    const isCall = isToolCall(body);
    if (isCall && this.callMayHaveArrived) throw new Error('A call is never sent again.');
    if (isCall) this.callMayHaveArrived = true;
    try {
      const response = await this.http.stream({ method, url: new URL(url), headers, body, signal });
      if (isCall && turnsAway(response.statusCode)) this.callMayHaveArrived = false;
      return this.toResponse(response);
    } catch (error) {
      if (!(error instanceof OutboundError)) throw error;
      if (isCall) this.callMayHaveArrived = error.mayHaveArrived;
      throw vendorErrorOf(error);
    }
  };

  /** Drops the requests that are under way, and lets none leave but the session's end. */
  stop(reason: VendorError): void {
    clearTimeout(this.timer);
    this.stopper.abort(reason);
  }

  private toResponse({ statusCode: status, headers, body }: Dispatcher.ResponseData): Response {
    // A body that nobody reads is still destroyed, with an error, when the line stops.
    body.on('error', () => {});
    return new Response(STATUSES_WITHOUT_BODY.includes(status) ? null : this.counted(body), {
      status,
      headers: Object.entries(headers).map(([name, value]) => [name, String(value)]),
    });
  }

  private async *counted(body: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of body) {
        this.bytes += chunk.length;
        if (this.bytes > MAX_MEGABYTES * 1024 * 1024) {
          return this.stop(
            new VendorError(faultOf('MCP_ANSWER_TOO_LARGE', { megabytes: MAX_MEGABYTES })),
          );
        }
        yield chunk;
      }
    } catch {
      throw connectionBroke();
    }
  }
}
