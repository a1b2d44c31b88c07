import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';

/** Shorter work is not worth a timer. */
const NOTICEABLE_MS = 3;

let previous: Promise<unknown> = Promise.resolve();

/**
 * Runs one piece of a long computation, after the pieces that any request queued before it. The
 * thread then rests for as long as the piece took: a request needs many turns of the event loop,
 * and would otherwise wait for one piece on each.
 */
export function paced<Result>(piece: () => Result): Promise<Result> {
  let tookMs = 0;
  const result = previous.then(() => {
    const start = performance.now();
    try {
      return piece();
    } finally {
      tookMs = performance.now() - start;
    }
  });
  const rest = (): Promise<void> => (tookMs < NOTICEABLE_MS ? nextTick() : sleep(tookMs));
  previous = result.then(rest, rest);
  return result;
}
