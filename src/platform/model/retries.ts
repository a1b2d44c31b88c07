import { setTimeout as sleep } from 'node:timers/promises';
import { ModelError } from './model-error.js';

const PAUSES_MS = [300, 1_000];
/** A contact is waiting, so a provider that asks for longer gets a handoff instead. */
const MAX_PAUSE_MS = 10_000;

/** Up to three attempts, where another one can help. */
export async function withRetries<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (const pauseMs of PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ModelError) || !error.isTransient) throw error;
      const waitMs = error.retryAfterMs ?? pauseMs;
      if (waitMs > MAX_PAUSE_MS) throw error;
      await sleep(waitMs);
    }
  }
  return attempt();
}
