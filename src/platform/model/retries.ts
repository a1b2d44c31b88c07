import { setTimeout as sleep } from 'node:timers/promises';
import { retryPause } from '../jobs/backoff.js';
import { DEFAULT_TIMINGS, type Timings } from '../timings.js';
import { ModelError } from './model-error.js';
import type { Priority, RateQueue } from './rate-queue.js';

/** After a failure. One more failure than there are pauses ends the tries. */
const PAUSES_MS = [300, 1_000];
/** After a rate limit for which the provider names no wait. */
const RATE_PAUSES_MS = [300, 1_000, 2_000, 4_000, 8_000];
/** Keeps a provider that always names a tiny wait from being asked in a tight loop. */
const LEAST_RATE_PAUSE_MS = 300;
/** A contact is waiting. */
export const MAX_QUEUE_MS = 60_000;

export interface Patience {
  priority: Priority;
  /** For each try. */
  timeoutMs: number;
  /**
   * Makes `timeoutMs` the limit for all the tries together. The first wait in line is not counted,
   * or any pause longer than the limit would end the call without one try.
   */
  isTotal?: boolean;
  /** Runs before a try that comes late. A throw ends the call. */
  beforeLateTry?(): Promise<void>;
}

function stillLimited(): ModelError {
  const message = 'O provedor do modelo está limitando os pedidos, e a espera seria longa demais.';
  return new ModelError(message, true, 'rate_limited');
}

function asksForPause({ kind, retryAfterMs }: ModelError): boolean {
  return kind === 'rate_limited' || retryAfterMs !== null;
}

/** Tries one model for as long as another try can help. Throws the last ModelError. */
export async function withRetries<Result>(
  queue: RateQueue,
  patience: Patience,
  attempt: (timeoutMs: number) => Promise<Result>,
  timings: Pick<Timings, 'backoffScale'> = DEFAULT_TIMINGS,
): Promise<Result> {
  const { priority, timeoutMs, isTotal } = patience;
  const since = Date.now();
  let deadline = isTotal ? since + timeoutMs : Infinity;
  let queuedMs: number | null = null;
  let failures = 0;
  let pauses = 0;
  let last: ModelError | undefined;

  for (;;) {
    if (!queue.isOpen) {
      const start = Date.now();
      const limit: number = queuedMs === null ? Infinity : deadline;
      const until = Math.min(start + MAX_QUEUE_MS - (queuedMs ?? 0), limit);
      if (!(await queue.wait({ priority, since, until }))) throw last ?? stillLimited();
      if (queuedMs === null) deadline += Date.now() - start;
      queuedMs = (queuedMs ?? 0) + Date.now() - start;
    }
    const isLate = last !== undefined || queuedMs !== null;
    if (isLate) await patience.beforeLateTry?.();

    try {
      return await attempt(isLate ? Math.min(timeoutMs, deadline - Date.now()) : timeoutMs);
    } catch (error) {
      if (!(error instanceof ModelError) || !error.isTransient) throw error;
      // What ate the time tells the team more than that the time ran out.
      if (error.kind === 'timeout' && isTotal) throw last ?? error;
      last = error;
    }

    if (asksForPause(last)) {
      // A named wait is never lengthened by a backoff, since the pause holds the whole line.
      const pauseMs = last.retryAfterMs ?? retryPause(timings, RATE_PAUSES_MS, ++pauses);
      if (pauseMs === undefined) throw last;
      // A longer pause would outlive a change of plan or key, with no call to find that out.
      queue.pause(Math.min(Math.max(pauseMs, LEAST_RATE_PAUSE_MS), 2 * MAX_QUEUE_MS));
    } else {
      const pauseMs = retryPause(timings, PAUSES_MS, ++failures);
      if (pauseMs === undefined || Date.now() + pauseMs >= deadline) throw last;
      await sleep(pauseMs);
    }
  }
}
