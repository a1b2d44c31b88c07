/**
 * When things were said. A conversation falls into sittings, which a pause or a new local day ends.
 * Only the start of each is stamped, and with its absolute time, so that a provider's cache holds
 * from turn to turn. A conversation of one sitting has no stamp.
 */
import { DAY_MS, HOUR_MS } from '../../platform/time/durations.js';
import { describeTime, isSameDay, type Moment } from '../../platform/time/local-time.js';
import { isSaid, type Entry, type Said } from './entries.js';

const PAUSE_MS = HOUR_MS;
const EVIDENCE_LASTS_MS = DAY_MS;

export class Timeline {
  private readonly now: Date;
  private readonly timeZone: string;
  private readonly outdatedUpTo: number;

  constructor({ at, timeZone }: Moment, resolvedAt: Date | null) {
    this.now = new Date(at);
    this.timeZone = timeZone;
    this.outdatedUpTo = Math.max(
      this.now.getTime() - EVIDENCE_LASTS_MS,
      resolvedAt?.getTime() ?? 0,
    );
  }

  /** Whether it is too old to be evidence for a price or a free slot. */
  isOutdated({ at }: { at: Date }): boolean {
    return at.getTime() <= this.outdatedUpTo;
  }

  /** With no `next`, against the present. A late webhook can make `next` the earlier one. */
  endsSitting({ at }: Said, next: Said | undefined): boolean {
    const nextAt = next?.at ?? this.now;
    const isPause = Math.abs(nextAt.getTime() - at.getTime()) >= PAUSE_MS;
    return isPause || !isSameDay(at, nextAt, this.timeZone);
  }

  /** Those of the messages after which a sitting ends. */
  sittingEnds(said: Said[]): Said[] {
    return said.filter((each, index) => this.endsSitting(each, said[index + 1]));
  }

  /** Sets `writtenAt` on the messages that need it. */
  stamp(history: Entry[], burst: Said[]): { history: Entry[]; burst: Said[] } {
    const said = [...history.filter(isSaid), ...burst];
    const ends = new Set(this.sittingEnds(said));
    if (ends.size === 0) return { history, burst };

    const starts = new Set([
      said[0],
      ...said.map((each, index) => ends.has(each) && said[index + 1]),
    ]);
    // The burst follows the clock in the prompt, and would pass for just written.
    if (burst.some((each) => ends.has(each))) starts.add(burst[0]);
    const stamped = (each: Said): Said =>
      starts.has(each) ? { ...each, writtenAt: describeTime(each.at, this.timeZone) } : each;
    return {
      history: history.map((entry) => (isSaid(entry) ? stamped(entry) : entry)),
      burst: burst.map(stamped),
    };
  }
}
