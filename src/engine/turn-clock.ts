export type Stage = 'queue' | 'setup' | 'screening' | 'drafting' | 'triggers' | 'review' | 'settle';

/** Milliseconds, for the stages that a turn went through. */
export type StageTimes = Partial<Record<Stage, number>>;

/** Splits a turn's time among its stages. A stage that is entered again adds to its time. */
export class TurnClock {
  private readonly spent: StageTimes;
  private stage: Stage = 'setup';
  private since = performance.now();

  /** `dueSince` can come from another node's clock, which may be ahead. */
  constructor(dueSince: number) {
    this.spent = { queue: Math.max(Date.now() - dueSince, 0) };
  }

  enter(stage: Stage): void {
    const now = performance.now();
    this.spent[this.stage] = (this.spent[this.stage] ?? 0) + now - this.since;
    this.stage = stage;
    this.since = now;
  }

  read(): StageTimes {
    this.enter(this.stage);
    return this.spent;
  }
}
