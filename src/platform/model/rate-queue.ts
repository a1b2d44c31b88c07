/** Who goes first when a pause ends: a review holds a finished draft back, so it beats a new one. */
export const PRIORITIES = ['review', 'draft', 'background'] as const;
export type Priority = (typeof PRIORITIES)[number];

/** A refusal comes back in about this time, and stops the calls that are still in line. */
const RELEASE_EVERY_MS = 50;

export interface Place {
  priority: Priority;
  /** When the call was first made, so that one which is refused again keeps its place. */
  since: number;
  /** The last moment at which it is still worth making. */
  until: number;
}

interface Waiter extends Place {
  leave(mayCall: boolean): void;
}

function byPlace(a: Place, b: Place): number {
  return PRIORITIES.indexOf(a.priority) - PRIORITIES.indexOf(b.priority) || a.since - b.since;
}

/** The line of calls to one model whose provider asked for a pause. With no pause, there is none. */
export class RateQueue {
  private pausedUntil = 0;
  private waiters: Waiter[] = [];
  private timer: NodeJS.Timeout | undefined;

  get isOpen(): boolean {
    return this.waiters.length === 0 && Date.now() >= this.pausedUntil;
  }

  pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, Date.now() + ms);
    clearTimeout(this.timer);
    this.timer = undefined;
    this.release(1);
  }

  /** Resolves true at the call's turn, and false as soon as that is known to come too late. */
  wait(place: Place): Promise<boolean> {
    if (this.pausedUntil > place.until) return Promise.resolve(false);
    return new Promise((leave) => {
      this.waiters.push({ ...place, leave });
      if (!this.timer) this.release(1);
    });
  }

  /** Twice as many go each time, so the first in line get what the limit allows, and none idles. */
  private release(count: number): void {
    const now = Date.now();
    const isLate = ({ until }: Place): boolean => until < Math.max(now, this.pausedUntil);
    for (const waiter of this.waiters.filter(isLate)) waiter.leave(false);
    this.waiters = this.waiters.filter((waiter) => !isLate(waiter)).sort(byPlace);

    const pauseMs = this.pausedUntil - now;
    if (pauseMs <= 0) for (const waiter of this.waiters.splice(0, count)) waiter.leave(true);
    if (this.waiters.length === 0) this.timer = undefined;
    else if (pauseMs > 0) this.timer = setTimeout(() => this.release(1), pauseMs);
    else this.timer = setTimeout(() => this.release(count * 2), RELEASE_EVERY_MS);
  }
}
