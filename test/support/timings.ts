/**
 * Short enough that no test waits long for a sweep or a retry. Leases keep their real length, so
 * that a worker on a busy machine does not lose its work.
 */
const SHORT_TIMINGS = {
  sweepEveryMs: 500,
  sweepAfterMs: 250,
  choreEveryMs: 2_000,
  outreachGapMs: 100,
  backoffScale: 0.1,
  // A channel outlives its test, and its provider's local server.
  channelCheckMs: 0,
};

/** The setting for the tests' timings, with these changes. */
export function timingSettings(changes = {}) {
  return { CRIVO_TIMINGS: JSON.stringify({ ...SHORT_TIMINGS, ...changes }) };
}

/** For a program that the test kills, so that the next one takes its work over soon. */
export const SHORT_LEASES = timingSettings({ leaseMs: 2_000 });
