import { AsyncLocalStorage } from 'node:async_hooks';
import { DriverException } from '@mikro-orm/core';
import { destination, pino, type Logger } from 'pino';
import { codeOf, messageOf } from './errors.js';

export interface Log extends Logger {
  /** Every line that `work` causes carries these ids, however deep it is written. */
  within<Result>(ids: Record<string, string>, work: () => Result): Result;
}

/** A database error quotes its statement, and with it what contacts wrote. The log gets neither. */
function describeError(error: unknown): object {
  const frames = error instanceof Error ? error.stack?.match(/^ {4}at .*$/gm) : null;
  return {
    type: error instanceof Error ? error.constructor.name : typeof error,
    code: codeOf(error),
    message: error instanceof DriverException ? 'A database query failed.' : messageOf(error),
    stack: frames?.map((frame) => frame.trim()),
  };
}

/** JSON lines on standard error. Standard output is for what a command prints. */
export function createLog(level: string): Log {
  const scope = new AsyncLocalStorage<Record<string, string>>();
  // A copy, since pino merges each line's own fields into what the mixin returns.
  const mixin = (): object => ({ ...scope.getStore() });
  const options = { level, base: undefined, serializers: { err: describeError }, mixin };
  const within: Log['within'] = (ids, work) => scope.run(ids, work);
  return Object.assign(pino(options, destination(2)), { within });
}
