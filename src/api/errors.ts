import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { isDiskFull, isOutage } from '../platform/database/connect.js';
import { InputError, RateLimited, Refusal } from '../platform/errors.js';
import type { Log } from '../platform/monitoring/log.js';

export const UNAVAILABLE = 'UNAVAILABLE';

export function limitError(message: string): GraphQLError {
  return new GraphQLError(message, { extensions: { code: 'LIMIT_EXCEEDED' } });
}

/** A page of another origin can read only the headers that are exposed to it. */
export function retryHeaders(seconds: number): Record<string, string> {
  return { 'retry-after': String(seconds), 'access-control-expose-headers': 'retry-after' };
}

/** What a caller may know of something thrown. The rest goes to the log. */
export function toPublicError(thrown: unknown, log: Log): GraphQLError {
  if (thrown instanceof GraphQLError) return thrown;
  if (thrown instanceof RateLimited) {
    const { message, code, retryAfterSeconds, reason } = thrown;
    return new GraphQLError(message, { extensions: { code, retryAfterSeconds, reason } });
  }
  if (thrown instanceof Refusal) {
    return new GraphQLError(thrown.message, { extensions: { code: thrown.code } });
  }
  if (thrown instanceof InputError) {
    const extensions = { code: 'BAD_USER_INPUT', userErrors: thrown.problems };
    return new GraphQLError(thrown.message, { extensions });
  }
  if (isOutage(thrown)) {
    log.warn({ err: thrown }, 'A request found the database unavailable');
    const message = isDiskFull(thrown)
      ? "The database's disk is full. Send the request again once there is room."
      : 'The database is unavailable. Send the request again.';
    return new GraphQLError(message, {
      extensions: { code: UNAVAILABLE, retryable: true },
    });
  }
  log.error({ err: thrown }, 'A request failed');
  return new GraphQLError('Internal server error.', {
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  });
}

/** An error without a path is about the request's own text or variables, and hides nothing. */
export function formatResultError(error: GraphQLError, log: Log): GraphQLFormattedError {
  if (!error.path || !error.originalError) return error.toJSON();
  const { message, extensions } = toPublicError(error.originalError, log);
  return { ...error.toJSON(), message, extensions };
}
