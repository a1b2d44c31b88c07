import type { Job, JobHandler, SqlFragment } from '../../platform/jobs/job.js';
import type { Jobs } from '../../platform/jobs/jobs.js';

/** Also how far a workspace falls behind before a job is worth its while. */
export const EVENTS_AT_ONCE = 1_000;

/** Follows each workspace's events apart from the turns: for a reader, and before much piles up. */
export abstract class EventFollower implements JobHandler {
  abstract readonly name: JobHandler['name'];
  readonly concurrency = 1;
  /** Holds each workspace's `position`. */
  protected abstract readonly cursorTable: string;
  protected abstract readonly stretchesForAReader: number;

  constructor(private readonly jobs: Jobs) {}

  leftBehind(): SqlFragment {
    return [
      `select workspace_id, workspace_id from event_counter counter
       left join ${this.cursorTable} seen using (workspace_id)
       where counter.position >= coalesce(seen.position, 0) + ${EVENTS_AT_ONCE}`,
    ];
  }

  async run(job: Job): Promise<void> {
    if (!(await this.advance(job.workspaceId))) this.jobs.wake(this.name, job);
  }

  /** For a reader. False when so much is left that a job takes over, as after an upgrade. */
  async catchUp(workspaceId: string): Promise<boolean> {
    for (let count = 0; count < this.stretchesForAReader; count += 1) {
      if (await this.advance(workspaceId)) return true;
    }
    this.jobs.wake(this.name, { key: workspaceId, workspaceId });
    return false;
  }

  /** Reads the next stretch, and tells whether it was the last. */
  protected abstract advance(workspaceId: string): Promise<boolean>;
}
