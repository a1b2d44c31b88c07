/** How long background work waits. Tests shorten these, so that none of them waits in real time. */
export interface Timings {
  /** How long a worker holds its work without renewing the claim. */
  leaseMs: number;
  /** How often a node looks for work whose job was lost. */
  sweepEveryMs: number;
  /** Younger work is left out of the sweep, since its own job is still on the way. */
  sweepAfterMs: number;
  /** How often subscribers' events are read in case a signal was lost. */
  eventPollMs: number;
  /** Multiplies every pause before a retry. */
  backoffScale: number;
}

export const DEFAULT_TIMINGS: Timings = {
  leaseMs: 10_000,
  sweepEveryMs: 3_000,
  sweepAfterMs: 2_000,
  eventPollMs: 1_000,
  backoffScale: 1,
};
