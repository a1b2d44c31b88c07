/** Visits stay in the totals when what was said goes, with nothing that leads to a contact. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { Visit } from '../visit.js';
import { countVisits } from './count-visits.js';

/** A deletion does not wait for a whole history to be counted, as after an upgrade. */
const STRETCHES_BEFORE_DELETING = 3;

/** Call `countVisits` first, in the same transaction. */
export async function unlinkVisits(
  em: EntityManager,
  conversationIds: string[],
  silentSince?: Date,
): Promise<void> {
  await em.nativeUpdate(
    Visit,
    {
      conversationId: conversationIds,
      ...(silentSince && { lastMessageAt: { $lt: silentSince } }),
    },
    { conversationId: null, firstMessageId: null, firstMessagePosition: null, isSettled: true },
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
