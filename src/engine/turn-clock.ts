import type { Step } from './loop/next-step.js';

export type Stage = 'queue' | 'setup' | 'screening' | 'drafting' | 'triggers' | 'review' | 'settle';

const STAGE_OF: Record<Step['kind'], Stage> = {
  screen: 'screening',
  ask: 'drafting',
  call: 'triggers',
  review: 'review',
  withhold: 'review',
  'start over': 'setup',
  end: 'settle',
};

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

  enter(step: Step['kind']): void {
    this.read();
    this.stage = STAGE_OF[step];
  }

  read(): StageTimes {
    const now = performance.now();
    this.spent[this.stage] = (this.spent[this.stage] ?? 0) + now - this.since;
    this.since = now;
    return this.spent;
  }
}
