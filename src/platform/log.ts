import { DriverException } from '@mikro-orm/core';
import { destination, pino, type Logger } from 'pino';
import { codeOf, messageOf } from './errors.js';

export type Log = Logger;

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
  return pino({ level, base: undefined, serializers: { err: describeError } }, destination(2));
}
