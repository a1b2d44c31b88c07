import { selectFrom, statement } from '../platform/database/statement.js';
import { conflict, invalid } from '../platform/errors.js';
import { COUNT_SHAPE, decodeCursor } from '../platform/graphql/cursors.js';
import { OptionalArg, type ArgumentDecorator } from '../platform/graphql/decorators.js';
import type { FaultArgs } from '../platform/reasons/reasons.js';
import type { Staff } from '../workspaces/actor.js';
import type { ConversationEditor } from './conversation-editor.js';
import type { ConversationStatus } from './conversation.js';
import type { StatusChanged } from './events/event-types.js';
import { EVENT_LIST } from './events/event.js';
import { EventCounter } from './events/stored-event.js';
import type { Author } from './messages/message.js';
import type { TeamMember } from './team-member.js';

/** What a member is about to do: reply, or move the conversation to a status. */
export type Intent = 'REPLY' | ConversationStatus;

type UnseenStatus = Pick<StatusChanged, 'status' | 'assignee' | 'changedBy'>;
interface UnseenMessage {
  position: number;
  author: Author;
  sender: TeamMember | null;
}

const selectCounter = selectFrom(EventCounter, 'where workspace_id = $1');
const selectUnseenMessages = statement<[conversationId: string, after: number], UnseenMessage>(`
  select m.position, m.author, m.sender from conversation_event e
  join message m on m.id = (e.data ->> 'messageId')::uuid
  where e.conversation_id = $1 and e.position > $2 and e.type = 'MessageAdded' and not m.is_outreach
    and not m.is_rating
  order by e.position desc`);
const selectUnseenStatus = statement<
  [conversationId: string, after: number],
  { data: UnseenStatus }
>(`
  select data from conversation_event
  where conversation_id = $1 and position > $2 and type = 'StatusChanged'
  order by position desc limit 1`);

export function LastSeenArg(): ArgumentDecorator {
  return OptionalArg(
    'lastSeen',
    () => String,
    'The cursor of the last event that the member saw. If they missed something that bears on this, the answer is a `CONFLICT` whose reason begins with `UNSEEN_`.',
  );
}

/** Only the latest change of status counts, since it undid the earlier ones. */
function statusFault(change: UnseenStatus, staff: Staff, intent: Intent): FaultArgs | null {
  const { status, assignee, changedBy } = change;
  if (changedBy?.id === staff.id || assignee?.id === staff.id) return null;
  if (assignee) return ['UNSEEN_TAKEOVER', { name: assignee.name }];
  if (status === intent) return null;
  if (status === 'WAITING_TEAM') return closes(intent) ? ['UNSEEN_HANDOFF'] : null;
  if (!changedBy) return null;
  return [status === 'RESOLVED' ? 'UNSEEN_RESOLUTION' : 'UNSEEN_RETURN', { name: changedBy.name }];
}

/** After these, nobody on the team is shown the conversation as theirs to answer. */
function closes(intent: Intent): boolean {
  return intent === 'RESOLVED' || intent === 'AGENT';
}

/**
 * Refuses what a member decided without having seen what changed since the event `lastSeen`. The
 * editor holds the lock, so of two who act together the second finds what the first did.
 *
 * Their own doings never count. Nor does the contact or the agent hold a reply up, or nobody could
 * get a word in. Cursors are the workspace's, so one serves for many conversations. `field` is
 * where the conflict is reported. Gives the position of the contact's first unseen message, if any.
 */
export async function checkViewIsCurrent(
  { tx, conversation }: ConversationEditor,
  staff: Staff,
  intent: Intent,
  lastSeen: string | null | undefined,
  field: string[] = ['lastSeen'],
): Promise<number | undefined> {
  if (lastSeen == null) return undefined;
  const after = Number(decodeCursor(EVENT_LIST, COUNT_SHAPE, lastSeen, 'lastSeen'));
  const [[counter], messages, [change]] = await Promise.all([
    tx.run(selectCounter(conversation.workspaceId)),
    tx.run(selectUnseenMessages(conversation.id, after)),
    tx.run(selectUnseenStatus(conversation.id, after)),
  ]);
  if (after > (counter?.position ?? 0)) throw invalid(['lastSeen'], 'EVENT_CURSOR_AHEAD');

  const firstUnseen = messages.findLast(({ author }) => author === 'CONTACT');
  if (firstUnseen && closes(intent)) throw conflict(field, 'UNSEEN_MESSAGE');
  const colleague = messages.find(({ sender }) => sender && sender.id !== staff.id)?.sender;
  if (colleague) throw conflict(field, 'UNSEEN_REPLY', { name: colleague.name });
  const fault = change && statusFault(change.data, staff, intent);
  if (fault) throw conflict(field, ...fault);
  return firstUnseen?.position;
}
