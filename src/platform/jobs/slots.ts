import type { Job, Reservation, Slot } from './job.js';

type Work = (job: Job, slot: Slot) => Promise<void>;

interface Entry {
  job: Job;
  /** The workspace's channel or host that the job calls, once its handler has said. */
  destination?: string;
  /** Each is told whether the job ran, or was dropped by a stop. */
  listeners: ((hasRun: boolean) => void)[];
}

class Counts extends Map<string, number> {
  of(key: string): number {
    return this.get(key) ?? 0;
  }

  add(key: string, change: number): void {
    const count = this.of(key) + change;
    if (count === 0) this.delete(key);
    else this.set(key, count);
  }
}

/**
 * Shares one handler's slots on this node, so that jobs that hang delay only their own kind.
 *
 * Workspaces share twice `concurrency`, and each may take a slot only while it holds fewer than are
 * free. So one alone gets `concurrency`, and always leaves room for the next. A workspace's
 * destinations share `concurrency` by the same rule. Past the shared slots, a destination that holds
 * none still gets one up to three times `concurrency`, and a workspace that holds none up to four.
 */
export class Slots {
  private readonly running = new Map<string, Promise<void>>();
  /** Oldest first. A key that is also running waits for that run to end. */
  private readonly waiting = new Map<string, Entry>();
  private readonly byWorkspace = new Counts();
  private readonly byDestination = new Counts();
  /** For each workspace, how many of its jobs have named a destination. */
  private readonly calling = new Counts();
  private isStopped = false;

  /** `work` must not reject. */
  constructor(
    private readonly concurrency: number,
    private readonly work: Work,
  ) {}

  has(key: string): boolean {
    return this.running.has(key) || this.waiting.has(key);
  }

  hasRoomFor(job: Job): boolean {
    return this.isWithinShare({ job });
  }

  /** Runs the job now, or when there is room. Resolves after that run, or to false on a stop. */
  run(job: Job): Promise<boolean> {
    return new Promise((resolve) => {
      const entry = { job, listeners: [resolve] };
      if (!this.waiting.has(job.key) && this.mayStart(entry)) this.start(entry, this.work);
      else this.wait(entry);
    });
  }

  /** Null when the job could not start now. The work that is given to it must not reject. */
  reserve(job: Job): Reservation | null {
    const entry = { job, listeners: [] };
    if (this.waiting.has(job.key) || !this.mayStart(entry)) return null;
    let end: ((done?: Promise<void>) => void) | undefined;
    this.start(entry, () => new Promise((resolve) => (end = resolve)));
    const run = (work?: () => Promise<void>): void => {
      const endOnce = end;
      end = undefined;
      endOnce?.(work?.());
    };
    return { run, release: () => run() };
  }

  /** Drops the jobs that wait, and resolves when those that run have ended. */
  async stop(): Promise<void> {
    this.isStopped = true;
    for (const entry of this.waiting.values()) tell(entry, false);
    this.waiting.clear();
    await Promise.all(this.running.values());
  }

  private mayStart(entry: Entry): boolean {
    return !this.isStopped && !this.running.has(entry.job.key) && this.isWithinShare(entry);
  }

  /** `own` is 1 for a job that is running, and so is among those counted. */
  private isWithinShare({ job, destination }: Omit<Entry, 'listeners'>, own = 0): boolean {
    const { concurrency } = this;
    const total = this.running.size - own;
    const held = this.byWorkspace.of(job.workspaceId) - own;
    if (held === 0) return total < 4 * concurrency;

    const calling = this.calling.of(job.workspaceId);
    const atDestination = destination === undefined ? 0 : this.byDestination.of(destination);
    // A job must run to name its destination, so one at a time is let in to do that.
    const mayBeFirst = destination === undefined ? held === calling : atDestination === 0;
    if (mayBeFirst && held < concurrency && total < 3 * concurrency) return true;
    return held < 2 * concurrency - total && atDestination < concurrency - calling;
  }

  private countDestination({ job, destination }: Entry, change: number): void {
    if (destination === undefined) return;
    this.byDestination.add(destination, change);
    this.calling.add(job.workspaceId, change);
  }

  private wait(entry: Entry): void {
    if (this.isStopped) return tell(entry, false);
    const earlier = this.waiting.get(entry.job.key);
    if (earlier) earlier.listeners.push(...entry.listeners);
    else this.waiting.set(entry.job.key, entry);
  }

  private start(entry: Entry, work: Work): void {
    const { key, workspaceId } = entry.job;
    let isRefused = false;
    const useFor = (name: string): boolean => {
      const destination = `${workspaceId} ${name}`;
      if (isRefused || entry.destination === destination) return !isRefused;
      this.countDestination(entry, -1);
      entry.destination = destination;
      isRefused = !this.isWithinShare(entry, 1);
      if (isRefused) return false;
      this.countDestination(entry, 1);
      queueMicrotask(() => this.startWaiting());
      return true;
    };

    // Counted before the work begins, since the work may wake its own key at once.
    let ended = (): void => {};
    this.running.set(key, new Promise((resolve) => (ended = resolve)));
    this.byWorkspace.add(workspaceId, 1);
    this.countDestination(entry, 1);
    void work(entry.job, { useFor }).finally(() => {
      this.running.delete(key);
      this.byWorkspace.add(workspaceId, -1);
      if (isRefused) this.wait(entry);
      else {
        this.countDestination(entry, -1);
        tell(entry, true);
      }
      ended();
      this.startWaiting();
    });
  }

  private startWaiting(): void {
    for (const [key, entry] of this.waiting) {
      if (!this.mayStart(entry)) continue;
      this.waiting.delete(key);
      this.start(entry, this.work);
    }
  }
}

function tell({ listeners }: Entry, hasRun: boolean): void {
  for (const listener of listeners) listener(hasRun);
}
