import type { ErrorAnswer } from './answer.js';

type ErrorDetails = Pick<ErrorAnswer, 'code' | 'param' | 'type' | 'details'>;

export interface ErrorBody {
  error: { message: string; type: string; param: string | null; code: string | null };
}

/** Thrown for a request that the real service would not accept. */
export class RefusedRequest extends Error {
  readonly answer: ErrorAnswer;

  constructor(message: string, details: ErrorDetails & { status?: number } = {}) {
    super(message);
    this.answer = { kind: 'error', status: 400, message, ...details };
  }
}

export function serverError(cause: unknown): ErrorAnswer {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return { kind: 'error', status: 500, message: `The server had an error: ${reason}` };
}

export function errorBody(answer: ErrorAnswer): ErrorBody {
  const { status, message, type, param, code, details } = answer;
  return {
    error: {
      message: message ?? `The request failed with status ${status}.`,
      type: type ?? usualErrorType(status),
      param: param ?? null,
      code: code ?? null,
      ...details,
    },
  };
}

function usualErrorType(status: number): string {
  if (status === 429) return 'rate_limit_error';
  return status >= 500 ? 'server_error' : 'invalid_request_error';
}
