import { setImmediate as yieldToEventLoop } from 'node:timers/promises';

/** A request takes many turns of the event loop, and may wait this long at each. */
const SLICE_MS = 3;

/** Gives a function for long work to await between its steps, so that other work gets the thread. */
export function createPacer(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await yieldToEventLoop();
    since = performance.now();
  };
}
