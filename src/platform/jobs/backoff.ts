import type { Timings } from '../timings.js';

type Scale = Pick<Timings, 'backoffScale'>;

/** The pause after the given number of failed tries, or undefined once the schedule is used up. */
export function retryPause(
  { backoffScale }: Scale,
  pausesMs: readonly number[],
  failures: number,
): number | undefined {
  const pauseMs = pausesMs[failures - 1];
  return pauseMs === undefined ? undefined : Math.ceil(pauseMs * backoffScale);
}

/** For work that is tried without end: the pause doubles with each failure, up to `maxMs`. */
export function doublingPause(
  { backoffScale }: Scale,
  { firstMs, maxMs }: { firstMs: number; maxMs: number },
  failures: number,
): number {
  return Math.ceil(Math.min(firstMs * 2 ** (failures - 1), maxMs) * backoffScale);
}
