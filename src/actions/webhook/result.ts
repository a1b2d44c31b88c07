import { describeOutboundError } from '../../integrations/vendor.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { parseJson } from '../../platform/text/json.js';
import type { OutboundError, OutboundResponse } from '../../platform/outbound/http.js';
import { failed, succeeded, unconfirmed, type ActionResult } from '../action.js';

const MAX_REASON_LENGTH = 500;
const DEBUG_FIELD = /^(stack|stack_?trace|trace|traceback|backtrace|exception|file|line)$/i;

function isPage(body: string): boolean {
  return body.trimStart().startsWith('<');
}

function firstLine(text: string): string {
  return text.trim().split('\n', 1)[0] ?? '';
}

/** A refusal's body often says what to ask the contact. Its debugging output is of no use. */
function reasonIn(body: string): string {
  const json = parseJson(body);
  if (json === undefined) return isPage(body) ? '' : firstLine(body);
  return JSON.stringify(json, (key, value: unknown) => {
    if (DEBUG_FIELD.test(key)) return undefined;
    return typeof value === 'string' ? firstLine(value) : value;
  });
}

export function resultOfResponse({ status, text, isFollowUp }: OutboundResponse): ActionResult {
  if (isFollowUp && isPage(text)) {
    const report = faultOf('SERVICE_REDIRECTED_TO_PAGE');
    return unconfirmed(report.message, { isTransient: false, report });
  }
  if (status >= 200 && status < 300) return succeeded(text.trim() || `Done (HTTP ${status}).`);

  const report = faultOf('SERVICE_ANSWERED_ERROR', { status });
  const answer = report.message;
  // A server can fail, or a gateway give up, after the change was made.
  if (status >= 500) return unconfirmed(answer, { report });
  if (isFollowUp) return unconfirmed(answer, { isTransient: false, report });
  const reason = reasonIn(text).slice(0, MAX_REASON_LENGTH).toWellFormed();
  return failed(`${answer} ${reason}`.trim(), {
    isTransient: status === 408 || status === 429,
    report,
  });
}

export function resultOfError(error: OutboundError): ActionResult {
  const isTransient = error.reason !== 'blocked';
  const report = describeOutboundError(error);
  return (error.mayHaveArrived ? unconfirmed : failed)(report.message, { isTransient, report });
}
