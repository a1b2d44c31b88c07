export const JOB_NAMES = [
  'turn',
  'background-action',
  'approval-expiry',
  'late-review',
  'late-screening',
  'backtest',
  'suite',
  'retention',
  'knowledge-cleanup',
  'knowledge-embedding',
  'lessons',
  'visits',
  'channel-inbox',
  'channel-state',
  'attachment',
  'delivery',
  'typing',
  'outreach',
  'orders',
  'reminders',
  'reminder-replies',
  'follow-up',
  'rating',
  'opening',
  'event-webhook',
] as const;
export type JobName = (typeof JOB_NAMES)[number];

/** The work itself is rows in the database. A job only says where to look. */
export interface Job {
  /** The id of what has work pending, such as a conversation. */
  key: string;
  /** Whose share of the slots the job uses. */
  workspaceId: string;
}

/** A running job's place on this node. */
export interface Slot {
  /**
   * Names the channel or host that the job is about to call, so that one that hangs cannot take all
   * of its workspace's slots. False when it has its share already: the handler must then return
   * without claiming anything, and is run again as soon as there is room.
   */
  useFor(destination: string): boolean;
}

/** A slot taken ahead of its work. Call one of the two; any later call does nothing. */
export interface Reservation {
  run(work: () => Promise<void>): void;
  release(): void;
}

export interface SweepTimes {
  now: Date;
  /** Work that was due before this should have been started by its own job. */
  overdue: Date;
}

/** SQL with a `?` for each parameter. */
export type SqlFragment = [sql: string, ...parameters: unknown[]];

/**
 * A node runs one job at a time for a key, and wake-ups during a run merge into one more. Two nodes
 * may run the same key at once, so a handler reads what is pending and guards its own writes.
 */
export interface JobHandler {
  name: JobName;
  /** How many jobs one workspace runs at once on a node that is otherwise idle. */
  concurrency: number;
  /** For costly work with no lease of its own: the queue gives a key to one node at a time. */
  isAlwaysQueued?: boolean;
  /** A throw is logged, and the sweep brings the key back. */
  run(job: Job, slot: Slot): Promise<void>;
  /** Selects a key and a workspace id, both uuids, for work whose job was lost, as in a crash. */
  leftBehind?(times: SweepTimes): SqlFragment;
}
