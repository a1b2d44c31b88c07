/** Calls that work on MyZap 3 and its forks alike, so that nobody has to know which one runs. */
import { jsonBody, urlBelow, type VendorResponse } from '../../../integrations/vendor.js';
import { isJsonObject, type JsonObject } from '../../../platform/text/json.js';
import { ChannelError, type ChannelProblem } from '../../channel-error.js';
import type { Party } from '../../channel-event.js';
import { callProvider, errorOfStatus, type CallOptions } from '../calls.js';
import type { MyZapLine } from './settings.js';

export interface Call extends CallOptions {
  path: string;
  /** The chat, for the routes that act on one. */
  to?: Party;
  body?: JsonObject;
}

/** MyZap takes a LID for a group, and some builds for a phone, which could be a stranger's. */
function numberOf({ phone }: Party): string {
  if (phone) return phone;
  throw new ChannelError('UNDELIVERABLE');
}

/** MyZap's errors have no codes: their shapes tell them apart. Null where the shape says nothing. */
function problemOf(status: number, body: JsonObject, { to, isSend }: Call): ChannelProblem | null {
  const message = typeof body.message === 'string' ? body.message : '';
  const isFailure = body.response === false;

  if (status === 404) {
    if (isFailure && body.status === 'NOT FOUND') return 'CREDENTIALS';
    // Any other 404 is for a route that this build lacks.
    return isFailure && body.status === 'error' ? 'UNDELIVERABLE' : 'UNSUPPORTED';
  }
  if (status !== 400 && status !== 500) return null;

  if (status === 500) {
    const hasNumberCheckFailed = isFailure && body.status === 'error' && message !== '';
    return hasNumberCheckFailed ? 'UNAVAILABLE' : null;
  }

  if (body.error === true && message.endsWith('não está conectado.')) return 'DISCONNECTED';
  if (body.error === true && to) return 'UNDELIVERABLE';
  // Some checks answer 400 and let the send run on, so no plainer form may follow it.
  return isSend && !isFailure ? 'NO_ANSWER' : null;
}

function errorOf({ status, json }: VendorResponse, call: Call): ChannelError {
  const problem = problemOf(status, isJsonObject(json) ? json : {}, call);
  if (problem) return new ChannelError(problem, `HTTP ${status}`);
  return errorOfStatus(status, call.isSend ?? false);
}

/** Resolves with the body of MyZap's own success, and throws for anything else. */
export async function callMyZap(line: MyZapLine, call: Call): Promise<JsonObject> {
  const { config, credentials, http } = line;
  const { path, to, body, isSend = false, ...limits } = call;
  const response = await callProvider(http, {
    method: 'POST',
    url: urlBelow(config.baseUrl, path),
    headers: { apitoken: credentials.apiToken, sessionkey: credentials.sessionKey },
    body: jsonBody({ session: config.session, ...(to && { number: numberOf(to) }), ...body }),
    isSend,
    ...limits,
  });

  const { status, json } = response;
  if (status < 200 || status >= 300) throw errorOf(response, call);
  if (isJsonObject(json) && (json.result === 200 || json.result === 'success')) return json;
  throw new ChannelError('NO_ANSWER', `HTTP ${status}`);
}
