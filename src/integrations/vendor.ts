/** What the clients of outside services share. */
import { faultOf, type Fault } from '../platform/reasons/reasons.js';
import { parseJson } from '../platform/text/json.js';
import {
  OutboundError,
  type OutboundHttp,
  type OutboundRequest,
} from '../platform/outbound/http.js';

/** The model and the operator read its message, so that holds no secret and no vendor's jargon. */
export class VendorError extends Error {
  /** The same, for a client to translate. */
  readonly report: Fault;
  /** Whether the same call could work a moment later. */
  readonly isTransient: boolean;
  /** For a write: the service may have made the change all the same. */
  readonly mayHaveHappened: boolean;

  /** A plain text is for what only an action's call can meet, and so only the model must read. */
  constructor(what: Fault | string, { isTransient = false, mayHaveHappened = false } = {}) {
    const report = typeof what === 'string' ? faultOf('SERVICE_FAILED', { detail: what }) : what;
    super(report.message);
    this.report = report;
    this.isTransient = isTransient;
    this.mayHaveHappened = mayHaveHappened;
  }
}

export interface VendorRequest extends OutboundRequest {
  /** Whether this very request changes anything. A look-up before a write does not. */
  isWrite: boolean;
}

export interface VendorResponse {
  status: number;
  /** Undefined when the body is not JSON, or was cut at 1 MB. */
  json: unknown;
}

export function describeOutboundError({ reason, message: cause }: OutboundError): Fault {
  return {
    blocked: faultOf('SERVICE_ADDRESS_BLOCKED', { cause }),
    unreachable: faultOf('SERVICE_UNREACHABLE', { cause }),
    timeout: faultOf('SERVICE_TIMED_OUT'),
    interrupted: faultOf('SERVICE_CONNECTION_BROKE'),
  }[reason];
}

/** Some services echo a request's headers back. */
export function hideSecrets(text: string, secrets: string[]): string {
  // "Bearer abc" may come back whole or as the token alone, and with JSON's escapes.
  const forms = secrets
    .flatMap((secret) => [secret, secret.slice(secret.lastIndexOf(' ') + 1)])
    .flatMap((form) => [form, form.replaceAll('/', '\\/'), JSON.stringify(form).slice(1, -1)])
    .filter((form) => form.length >= 6);
  return forms.reduce((hidden, form) => hidden.replaceAll(form, '[secret]'), text);
}

/** A path below a base URL that may have a path of its own. Encode any value in `path` first. */
export function urlBelow(baseUrl: string, path: string): URL {
  return new URL(baseUrl.replace(/\/$/, '') + path);
}

export function jsonBody(value: unknown): OutboundRequest['body'] {
  return { type: 'application/json', text: JSON.stringify(value) };
}

/** One try. Throws a VendorError for no answer or a 5xx, and leaves other statuses to the client. */
export async function callVendor(
  http: OutboundHttp,
  { isWrite, ...request }: VendorRequest,
): Promise<VendorResponse> {
  const { status, text } = await http.send(request).catch((error: unknown) => {
    if (!(error instanceof OutboundError)) throw error;
    throw new VendorError(describeOutboundError(error), {
      isTransient: error.reason !== 'blocked',
      mayHaveHappened: isWrite && error.mayHaveArrived,
    });
  });
  if (status < 500) return { status, json: parseJson(text) };
  throw new VendorError(faultOf('SERVICE_ANSWERED_ERROR', { status }), {
    isTransient: true,
    mayHaveHappened: isWrite,
  });
}
