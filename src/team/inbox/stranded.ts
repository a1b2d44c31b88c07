import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Database } from '../../platform/database/database.js';
import { statement } from '../../platform/database/statement.js';

/** A channel has the conversations that were answered on the business's phone. */
const selectStranded = statement<
  [workspaceId: string | null],
  { id: string; assignee_id: string }
>(`
  select c.id, assignee ->> 'id' as assignee_id
  from conversation as c, lateral (select (assignee ->> 'id')::uuid as id) as holder
  where status = 'TEAM' and c.workspace_id = coalesce($1, c.workspace_id)
    and not exists (select from member where id = holder.id)
    and not exists (select from channel where id = holder.id)
    and not exists (
      select from api_key where id = holder.id and revoked_at is null and suspended_at is null)
  order by status_since`);

/**
 * Puts back in the queue what is held by someone who can no longer answer. It runs after a removal,
 * and regularly for all workspaces: that covers a crash in between, a restore, a deleted channel,
 * and a claim that was under way.
 */
export async function requeueStranded(
  db: Database,
  store: ConversationStore,
  workspaceId: string | null = null,
): Promise<void> {
  const stranded = await db.read(selectStranded(workspaceId));
  for (const { id, assignee_id: assigneeId } of stranded) {
    await store.edit(id, (editor) => {
      const { assignee } = editor.conversation;
      if (assignee?.id !== assigneeId) return;
      const detail = `${assignee.name} não pode mais atender, e a conversa voltou para a fila.`;
      editor.queueForTeam({ reason: 'TEAM_REQUEST', detail });
    });
  }
}
