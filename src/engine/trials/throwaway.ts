/** The conversation and the blank contact that a trial call runs for. */
import { saveContact } from '../../conversations/contacts/save-contact.js';
import { Conversation } from '../../conversations/conversation.js';
import { holdAgent } from '../../conversations/conversation.service.js';
import type { Database } from '../../platform/database/database.js';
import { fromNow, MINUTE_MS } from '../../platform/time/durations.js';
import type { Trigger } from '../../triggers/trigger.js';

/** Longer than both tries of any action. */
const LIFETIME_MS = 10 * MINUTE_MS;

export function startThrowaway(
  db: Database,
  { workspaceId, agentId }: Trigger,
  simulatesWrites: boolean,
): Promise<Conversation> {
  return db.transaction(async (tx) => {
    await holdAgent(tx, agentId);
    return tx.em.create(Conversation, {
      workspaceId,
      agentId,
      mode: 'TEST',
      contactId: await saveContact(tx.em, workspaceId, {}, true),
      simulatesWrites,
      discardAt: fromNow(LIFETIME_MS),
    });
  });
}

export async function discardThrowaway(db: Database, id: string): Promise<void> {
  await db.query(
    `with gone as (delete from conversation where id = ? returning contact_id)
     delete from contact where is_test and id in (select contact_id from gone)`,
    [id],
  );
}

/** For those of a process that died during the call. */
export async function discardAbandonedThrowaways(db: Database): Promise<void> {
  const ids = await db.queryIds('select id from conversation where discard_at < now()');
  for (const id of ids) await discardThrowaway(db, id);
}
