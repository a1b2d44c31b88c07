/** Who may be asked for a rating. Call each with the conversation locked. */
import { Agent } from '../../agents/agent.js';
import { AgentVersion } from '../../agents/agent-version.js';
import { nextDaytime } from '../../platform/time/daytime.js';
import { ago, DAY_MS } from '../../platform/time/durations.js';
import type { ConversationEditor } from '../conversation-editor.js';
import { Message } from '../messages/message.js';
import { isShutOut } from '../messages/window.js';
import { Rating } from './rating.js';
import { ASKED_WITHIN_MS } from './timing.js';

/**
 * Crivo has no way to write in an external agent's own channel. After a merge one chat has several
 * conversations, and an answer would go to the latest.
 */
const FIND_OBJECTION = `
  select from conversation c where id = ? and (
    exists (select from contact where id = c.contact_id and opted_out_at is not null)
    or exists (select from external_chat where conversation_id = c.id)
    or exists (select from conversation other
               where (other.contact_id, other.channel_id, other.agent_id) = (c.contact_id, c.channel_id, c.agent_id)
                 and other.last_activity_at > c.last_activity_at)
    or c.channel_id is not null
      and not exists (select from channel where id = c.channel_id and agent_id = c.agent_id))`;

const FIND_QUESTION_IN_CHAT = `
  select from conversation c join conversation other using (contact_id, channel_id)
    join rating on rating.conversation_id = other.id
  where c.id = ? and asked_at > ?`;

/**
 * Finds the business's recent answer in a visit that began after a position, by a resolution or a
 * day of silence. With no earlier question the position is 0, and any visit will do.
 */
const FIND_ANSWERED_VISIT = `
  with said as (
    select author, position, delivery, created_at, lag(created_at) over (order by position) as previous_at
    from message
    where conversation_id = ? and position >= ? and not is_rating and not is_outreach),
  asked as (
    select min(position) as position from said
    where author = 'CONTACT' and (? or position >= (
      select min(position) from said
      where created_at >= previous_at + interval '24 hours' or created_at > previous_at and created_at >= (
        select min(at) from conversation_event
        where conversation_id = ? and type = 'StatusChanged' and data ->> 'status' = 'RESOLVED'
          and at >= (select min(created_at) from said)))))
  select from said join asked on said.position > asked.position
  where author <> 'CONTACT' and coalesce(delivery, 'SENT') not in ('FAILED', 'CANCELLED')
    and created_at > ?
  limit 1`;

/** A "1" must go on meaning "confirm" to a reminder that has no answer yet. */
const FIND_OPEN_MATTER = `
  select from conversation c where id = ? and (
    exists (select from turn where conversation_id = c.id and leased_until is not null)
    or exists (select from message where conversation_id = c.id and is_unanswered)
    or exists (select from attention_item where conversation_id = c.id)
    or exists (select from approval where conversation_id = c.id
               and (status = 'PENDING' or telling = 'DUE'))
    or exists (select from trigger_run where conversation_id = c.id and due_at is not null)
    or exists (select from reminder where conversation_id = c.id and starts_at > ?
               and not (is_confirmed or is_declined or is_cancelled))
    or exists (select from conversation other
               where other.contact_id = c.contact_id and other.mode = c.mode
                 and (other.handoff is not null or other.status in ('WAITING_TEAM', 'TEAM'))))`;

async function finds(
  { tx }: ConversationEditor,
  sql: string,
  ...values: unknown[]
): Promise<boolean> {
  return (await tx.em.execute(sql, values)).length > 0;
}

/** What the business wrote first, such as a reminder, neither begins a visit nor prolongs one. */
export function findLastMessage({ tx, conversation }: ConversationEditor): Promise<Message | null> {
  const said = { conversationId: conversation.id, isRating: false, isOutreach: false };
  return tx.em.findOne(Message, said, { orderBy: { position: 'desc' } });
}

/** Once a visit, and once a day, since a "thanks" after a resolution is a visit too. */
export async function mayBeAsked(editor: ConversationEditor): Promise<boolean> {
  const { id } = editor.conversation;
  const latest = { orderBy: { lastPosition: 'desc' } } as const;
  const earlier = await editor.tx.em.findOne(Rating, { conversationId: id }, latest);
  if (earlier && earlier.askedAt > ago(DAY_MS)) return false;
  if (await finds(editor, FIND_QUESTION_IN_CHAT, id, ago(DAY_MS))) return false;
  if (await finds(editor, FIND_OBJECTION, id)) return false;
  const after = earlier?.lastPosition ?? 0;
  return finds(editor, FIND_ANSWERED_VISIT, id, after, !earlier, id, ago(ASKED_WITHIN_MS));
}

/** Whether the team or the agent still has something to say, in any of the contact's conversations. */
export async function isOwedSomething(editor: ConversationEditor): Promise<boolean> {
  const { id, status, teamBackAt, followUpAt } = editor.conversation;
  if (status === 'WAITING_TEAM' || status === 'TEAM' || teamBackAt || followUpAt) return true;
  return finds(editor, FIND_OPEN_MATTER, id, new Date());
}

async function isNight({ tx, conversation }: ConversationEditor): Promise<boolean> {
  const { versionId } = await tx.em.findOneOrFail(Agent, conversation.agentId);
  const { document } = await tx.em.findOneOrFail(AgentVersion, versionId);
  const now = new Date();
  return nextDaytime(now, document.settings.timeZone) > now;
}

/** Whether a queued question must no longer go. It then counts as never asked. */
export async function withdrawIfStale(
  editor: ConversationEditor,
  { id, position, isRating, content, resentAt, createdAt }: Message,
): Promise<boolean> {
  if (!isRating || resentAt !== null) return false;
  const { conversation } = editor;
  // The thanks answer the contact, at any hour.
  if (content?.kind !== 'OPTIONS') return isShutOut(conversation, null);
  const isStale =
    isShutOut(conversation, null) ||
    position < conversation.messageCount ||
    conversation.lastActivityAt > createdAt ||
    (await finds(editor, FIND_OBJECTION, conversation.id)) ||
    (await isNight(editor));
  if (isStale) await editor.tx.em.nativeDelete(Rating, { questionId: id });
  return isStale;
}
