/** What becomes of a part after a try that failed. */
import { doublingPause } from '../../platform/jobs/backoff.js';
import type { Timings } from '../../platform/timings.js';
import { describeForTeam, type ChannelError } from '../channel-error.js';
import type { Part } from './part.js';
import { plainFormOf } from './plan.js';

const BACKOFF = { firstMs: 500, maxMs: 15_000 };
const OWN_FAULT_TRIED_MS = 300_000;

export function noteFailure(part: Part, error: ChannelError, timings: Timings): void {
  const now = Date.now();
  const isRefusedShape = error.problem === 'REFUSED' || error.problem === 'UNSUPPORTED';
  const plain = isRefusedShape ? plainFormOf(part.payload) : null;
  if (plain) {
    Object.assign(part, { status: 'QUEUED', payload: plain, dueAt: new Date(now) });
    return;
  }
  part.error = describeForTeam(error.problem, error.code);
  if (error.isTransient && part.givesUpAt.getTime() > now) {
    part.status = 'QUEUED';
    part.dueAt = new Date(now + doublingPause(timings, BACKOFF, part.tries));
  } else {
    part.status = error.mayHaveHappened ? 'UNCONFIRMED' : 'FAILED';
  }
}

/** A provider that said it was ready may be failing on this message, which holds up all behind it. */
export function noteOwnFault(part: Part, error: ChannelError, timings: Timings): void {
  if (error.problem === 'UNAVAILABLE' && error.code === 'HTTP 500') {
    part.givesUpAt = new Date(Math.min(part.givesUpAt.getTime(), Date.now() + OWN_FAULT_TRIED_MS));
  }
  noteFailure(part, error, timings);
}
