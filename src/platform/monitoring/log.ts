import { AsyncLocalStorage } from 'node:async_hooks';
import { destination, pino, type Logger } from 'pino';
import { describeError } from './log-errors.js';

const MAX_UNWRITTEN_BYTES = 4 * 1024 * 1024;

export interface Log extends Logger {
  /** Every line that `work` causes carries these ids, however deep it is written. */
  within<Result>(ids: Record<string, string>, work: () => Result): Result;
}

/** JSON lines on standard error. Standard output is for what a command prints. */
export function createLog(level: string): Log {
  const scope = new AsyncLocalStorage<Record<string, string>>();
  // A copy, since pino merges each line's own fields into what the mixin returns.
  const mixin = (): object => ({ ...scope.getStore() });
  const options = { level, base: undefined, serializers: { err: describeError }, mixin };
  const within: Log['within'] = (ids, work) => scope.run(ids, work);
  // Written at once, so that the lines before a crash are neither lost nor out of order.
  const output = destination({ dest: 2, sync: true, maxLength: MAX_UNWRITTEN_BYTES });
  // A log on a full disk must not end the server. Its lines wait, and go with the next that fits.
  output.on('error', () => {});
  // Only a write makes it try again, and with no room for more lines it would make none.
  output.on('drop', (line: string) => line !== '' && output.write(''));
  return Object.assign(pino(options, output), { within });
}
