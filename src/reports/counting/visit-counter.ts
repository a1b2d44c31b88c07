import type { Database } from '../../platform/database/database.js';
import type { Job, JobHandler, SqlFragment } from '../../platform/jobs/job.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import { countVisits, EVENTS_AT_ONCE } from './count-visits.js';
import { addUpCredits } from './credits.js';

const STRETCHES_FOR_A_READER = 10;

/** Counts visits apart from the turns: when a report is read, and before much has piled up. */
export class VisitCounter implements JobHandler {
  readonly name = 'visits';
  readonly concurrency = 1;

  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
  ) {}

  leftBehind(): SqlFragment {
    return [
      `select workspace_id, workspace_id from event_counter counter
       left join visit_cursor counted using (workspace_id)
       where counter.position >= coalesce(counted.position, 0) + ${EVENTS_AT_ONCE}`,
    ];
  }

  async run(job: Job): Promise<void> {
    if (!(await this.advance(job.workspaceId))) this.jobs.wake(this.name, job);
  }

  /** For a reader. False when so much is left that a job takes over, as after an upgrade. */
  async catchUp(workspaceId: string): Promise<boolean> {
    for (let count = 0; count < STRETCHES_FOR_A_READER; count += 1) {
      if (await this.advance(workspaceId)) return true;
    }
    this.jobs.wake(this.name, { key: workspaceId, workspaceId });
    return false;
  }

  private advance(workspaceId: string): Promise<boolean> {
    return this.db.transaction(async ({ em }) => {
      const isLast = await countVisits(em, workspaceId);
      await addUpCredits(em, workspaceId);
      return isLast;
    });
  }
}
