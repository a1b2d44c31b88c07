/** Model calls have no events, so a visit's are added up again until no more can come. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { ago, HOUR_MS } from '../../platform/time/durations.js';

/** A model call's record is stored a little after the time that it bears. */
const LATE_RECORD_MS = HOUR_MS;

/** For a row named `visit`. */
export const CREDITS_OF_VISIT = `(
  select coalesce(sum(credits::numeric), 0)::float from usage_record
  where conversation_id = visit.conversation_id and purpose <> 'BACKTEST'
    and created_at >= visit.started_at and created_at < visit.credits_until)`;

/** Call `countVisits` first, in the same transaction. */
export async function addUpCredits(em: EntityManager, workspaceId: string): Promise<void> {
  await em.execute(
    `update visit set credits = ${CREDITS_OF_VISIT}, is_settled = credits_until < ?
     where workspace_id = ? and not is_settled
       and (credits_until < ? or credits <> ${CREDITS_OF_VISIT})`,
    [ago(LATE_RECORD_MS), workspaceId, ago(LATE_RECORD_MS)],
  );
}
