import { EventFollower } from '../../conversations/events/event-follower.js';
import type { Database } from '../../platform/database/database.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import { countVisits } from './count-visits.js';
import { addUpCredits } from './credits.js';

/** Counts visits apart from the turns: when a report is read, and before much has piled up. */
export class VisitCounter extends EventFollower {
  readonly name = 'visits';
  protected readonly cursorTable = 'visit_cursor';
  protected readonly stretchesForAReader = 10;

  constructor(
    private readonly db: Database,
    jobs: Jobs,
  ) {
    super(jobs);
  }

  protected advance(workspaceId: string): Promise<boolean> {
    return this.db.transaction(async ({ em }) => {
      const isLast = await countVisits(em, workspaceId);
      await addUpCredits(em, workspaceId);
      return isLast;
    });
  }
}
