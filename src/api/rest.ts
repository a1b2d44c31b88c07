/** What the routes under /v1 share: who may call them, and how they refuse. */
import type { ErrorRequestHandler, Request, Response } from 'express';
import { isOutage } from '../platform/database/connect.js';
import { InputError, RateLimited, Refusal } from '../platform/errors.js';
import type { Log } from '../platform/monitoring/log.js';
import type { Actor } from '../workspaces/actor.js';
import type { ApiDependencies } from './dependencies.js';
import { retryHeaders, toPublicError } from './errors.js';
import { identifyAndCount } from './rates.js';

const STATUS_OF_CODE = {
  INVALID: 400,
  CURSOR_EXPIRED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  DELETED_MEANWHILE: 409,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
};

export function refuse(
  response: Response,
  code: keyof typeof STATUS_OF_CODE,
  message: string,
): void {
  response.status(STATUS_OF_CODE[code]).json({ errors: [{ message, extensions: { code } }] });
}

/** Counts the request against its rate, and throws if it may not go on. */
export async function admit(deps: ApiDependencies, request: Request): Promise<Actor> {
  const authorization = request.get('authorization');
  const { actor } = await identifyAndCount(deps, authorization, deps.callerOf(request));
  if (actor.kind === 'staff' && actor.persistedOnly) {
    throw new Refusal('FORBIDDEN', 'This key runs only the operations registered for it.');
  }
  return actor;
}

export function answerRestError(log: Log): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (error instanceof RateLimited) {
      response.status(STATUS_OF_CODE.RATE_LIMITED).set(retryHeaders(error.retryAfterSeconds));
      return void response.json({ errors: [toPublicError(error, log)] });
    }
    if (error instanceof Refusal) return refuse(response, error.code, error.message);
    if (error instanceof InputError) {
      const errors = error.problems.map(({ message, ...extensions }) => ({ message, extensions }));
      const status = STATUS_OF_CODE[error.problems[0]?.code ?? 'INVALID'];
      return void response.status(status).json({ errors });
    }
    if (!isOutage(error)) return next(error);
    response.status(503).json({ errors: [toPublicError(error, log)] });
  };
}
