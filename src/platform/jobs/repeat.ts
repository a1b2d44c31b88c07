import type { Log } from '../monitoring/log.js';

/**
 * Runs a task again and again, with a pause between runs. A failed run is logged and the next
 * one goes ahead. Returns the function that stops it and waits for the run in progress.
 */
export function repeat(
  name: string,
  pauseMs: number,
  log: Log,
  task: () => Promise<unknown>,
): () => Promise<void> {
  let running: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    running ??= task()
      .catch((err: unknown) => log.warn({ err }, `${name} failed`))
      .finally(() => (running = undefined));
  }, pauseMs);

  return async () => {
    clearInterval(timer);
    await running;
  };
}
