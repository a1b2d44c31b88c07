import type { Transaction } from '../../platform/database/database.js';
import { conflict } from '../../platform/errors.js';
import type { Staff } from '../../workspaces/actor.js';

/** Naming a contact reads and changes it, which one agent's key may not do to another's. */
export async function checkReachesContact(
  { em }: Transaction,
  { workspaceId, agentId }: Staff,
  externalId: string | undefined,
  field: string[],
): Promise<void> {
  if (agentId === null || externalId === undefined) return;
  const foreign = await em.execute(
    `select from contact join conversation on conversation.contact_id = contact.id
     where contact.workspace_id = ? and external_id = ?
     having count(*) > 0 and not bool_or(agent_id = ?)`,
    [workspaceId, externalId, agentId],
  );
  if (foreign.length > 0) throw conflict(field, 'CONTACT_OUT_OF_REACH');
}
