import type { Conversation } from '../../conversations/conversation.js';
import type { Handoff } from '../../conversations/handoff.js';
import type { Intake } from './intake.js';

const TAKEN_ELSEWHERE: Handoff = {
  reason: 'TEAM_REQUEST',
  detail: 'A equipe está com este contato em outra conversa.',
};

/**
 * After a merge, or a change of agent, one chat has several conversations. While the team has the
 * current one, an agent that still has something to say in another must not say it.
 */
export async function silenceOthers(
  { tx, conversations }: Intake,
  current: Conversation,
): Promise<void> {
  if (current.status === 'AGENT') return;
  const busy = await tx.em.execute<{ id: string }[]>(
    `select id from conversation c
     where contact_id = ? and channel_id = ? and id <> ? and status = 'AGENT' and (
       exists (select from turn where conversation_id = c.id and leased_until is not null)
       or exists (select from message where conversation_id = c.id and is_unanswered)
       or exists (select from message where conversation_id = c.id and delivery = 'QUEUED'))`,
    [current.contactId, current.channelId, current.id],
  );
  for (const { id } of busy) {
    const editor = await conversations.lock(tx, id);
    if (editor?.conversation.status !== 'AGENT') continue;
    await editor.cancelAgentDeliveries();
    editor.queueForTeam(TAKEN_ELSEWHERE);
  }
}
