/** Visits stay in the totals when what was said goes, with nothing that leads to a contact. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { countVisits } from './count-visits.js';
import { CREDITS_OF_VISIT } from './credits.js';

/** A deletion does not wait for a whole history to be counted, as after an upgrade. */
const STRETCHES_BEFORE_DELETING = 3;

/** Call `countVisits` first, in the same transaction. */
export async function unlinkVisits(
  em: EntityManager,
  conversationIds: string[],
  silentSince?: Date,
): Promise<void> {
  await em.execute(
    `update visit set conversation_id = null, first_message_id = null, first_message_position = null,
       credits = case when is_settled then credits else ${CREDITS_OF_VISIT} end, is_settled = true
     where conversation_id in (?) and last_message_at < ?`,
    [conversationIds, silentSince ?? 'infinity'],
  );
}

/** For locked conversations that this transaction is about to delete. */
export async function releaseVisits(
  em: EntityManager,
  workspaceId: string,
  conversationIds: string[],
): Promise<void> {
  if (conversationIds.length === 0) return;
  for (let count = 0; count < STRETCHES_BEFORE_DELETING; count += 1) {
    if (await countVisits(em, workspaceId)) break;
  }
  await unlinkVisits(em, conversationIds);
}
