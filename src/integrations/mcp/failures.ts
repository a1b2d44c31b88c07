/** Words the SDK's errors for the model and the operator. */
import {
  InsufficientScopeError,
  ProtocolError,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
} from '@modelcontextprotocol/client';
import { faultOf, type Fault } from '../../platform/reasons/reasons.js';
import { VendorError } from '../vendor.js';
import { connectionBroke } from './line.js';

/** Crivo's own JSON-RPC code, for an answer whose stream ended before it came. */
export const STREAM_ENDED = -1_032_000;
/** Unreadable or invalid request, unknown method, invalid arguments, wrong headers or version. */
const REFUSAL_CODES = [-32700, -32600, -32601, -32602, -32020, -32022];
/** The SDKs give the code of invalid arguments to an invalid result too, after the tool has run. */
const ABOUT_RESULT = /output validation|invalid tools\/call result|structured content/i;
/** A capability that Crivo lacks, and a page that a person must visit. */
const WANTS_INPUT_CODES = [-32021, -32042];

const WANTS_INPUT = faultOf('MCP_WANTS_INPUT');
const NO_SERVER = faultOf('MCP_NO_SERVER');

export interface Circumstances {
  wasConnected: boolean;
  callMayHaveArrived: boolean;
  /** Makes a server's words safe to pass on. */
  quote: (text: string) => string;
}

interface Failure {
  report: Fault;
  isTransient?: boolean;
  /** The server said that it did not run the call. */
  isRefusal?: boolean;
}

function failureOfStatus(status: number, wasConnected: boolean): Failure {
  if (status === 401 || status === 403) {
    return { report: faultOf('MCP_CREDENTIALS_REFUSED', { status }) };
  }
  if (status < 400) {
    return { report: faultOf('ADDRESS_REDIRECTED', { status }) };
  }
  const isBusy = status >= 500 || status === 408 || status === 429;
  if (!isBusy && !wasConnected) return { report: NO_SERVER };
  // A 404 says that the server has forgotten the session, and the next try opens another.
  return {
    report: faultOf('SERVICE_ANSWERED_ERROR', { status }),
    isTransient: isBusy || status === 404,
  };
}

function failureOf(error: unknown, { wasConnected, quote }: Circumstances): Failure {
  if (error instanceof VendorError) return error;
  if (error instanceof InsufficientScopeError) return failureOfStatus(403, wasConnected);
  if (error instanceof SdkHttpError) return failureOfStatus(error.status, wasConnected);
  if (error instanceof ProtocolError) {
    if (error.code === STREAM_ENDED) return connectionBroke();
    if (WANTS_INPUT_CODES.includes(error.code)) return { report: WANTS_INPUT, isRefusal: true };
    return {
      report: faultOf('MCP_ANSWERED_ERROR', { detail: quote(error.message) }),
      isRefusal: REFUSAL_CODES.includes(error.code) && !ABOUT_RESULT.test(error.message),
    };
  }

  const code = error instanceof SdkError ? error.code : null;
  if (code === SdkErrorCode.UnsupportedResultType) return { report: WANTS_INPUT };
  if (code === SdkErrorCode.ListPaginationExceeded) {
    return { report: faultOf('MCP_TOO_MANY_PAGES') };
  }
  return { report: wasConnected ? faultOf('MCP_ANSWER_INVALID') : NO_SERVER };
}

export function toVendorError(error: unknown, circumstances: Circumstances): VendorError {
  const { report, isTransient, isRefusal } = failureOf(error, circumstances);
  const mayHaveHappened = circumstances.callMayHaveArrived && !isRefusal;
  return new VendorError(report, { isTransient, mayHaveHappened });
}

/** Whether a server that refused `initialize` so may be one that speaks only 2026-07-28 or later. */
export function mayBeModernOnly(error: unknown): boolean {
  if (error instanceof SdkHttpError) return error.status === 400 || error.status === 404;
  return error instanceof ProtocolError && error.code !== STREAM_ENDED;
}
