import { setTimeout as sleep } from 'node:timers/promises';

/** Generous, because it bounds a hang and measures nothing. */
export const PATIENCE_MS = 120_000;
const POLL_MS = 100;

/** Whether the condition came true in time. */
export async function within(limitMs, condition) {
  const deadline = Date.now() + limitMs;
  while (!(await condition())) {
    if (Date.now() > deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}

export async function until(what, condition) {
  if (!(await within(PATIENCE_MS, condition))) throw new Error(`Waited in vain until ${what}.`);
}
