/** What is unread, as SQL about the conversation that the outer query calls `c`. */
import type { Conversation } from '../../conversations/conversation.js';
import { batched, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';

/** The fields that the SQL below reads. */
export const UNREAD_FIELDS = [
  'id',
  'messageCount',
  'readUpTo',
  'readMarks',
  'markedUnreadBy',
  'answeredUpTo',
] satisfies (keyof Conversation)[];

function contactMessagesAfter(position: string): string {
  return `(select count(*)::int from message
    where conversation_id = c.id and position > ${position} and author = 'CONTACT' and not is_rating)`;
}

export const UNREAD_BY_TEAM = contactMessagesAfter('c.read_up_to');

/** An answer that a takeover kept from leaving answered nothing. */
const ANSWERED_UP_TO = `least(c.answered_up_to,
  (select min(position - 1) from message where conversation_id = c.id and is_unanswered))`;

const READ_UP_TO = 'coalesce((c.read_marks ->> reader.id)::int, c.read_up_to)';

/** For the member or key whose id, as text, the outer query calls `reader.id`. */
export const UNREAD_BY_READER = `greatest(
  ${contactMessagesAfter(`greatest(${READ_UP_TO}, ${ANSWERED_UP_TO})`)},
  (c.message_count > 0 and c.marked_unread_by @> to_jsonb(reader.id))::int)`;

/** A key is a conversation's id, a space, and a reader's id or nothing. */
export function unreadLoader(db: Database, countSql: string): Load<number> {
  return batched(async (keys) => {
    const rows = await db.query<{ key: string; unread: number }>(
      `select key, ${countSql} as unread
       from unnest(array[?]::text[]) as key
         cross join lateral (select split_part(key, ' ', 2) as id) as reader
         join conversation as c on c.id = split_part(key, ' ', 1)::uuid`,
      [keys],
    );
    const counts = new Map(rows.map(({ key, unread }) => [key, unread]));
    return (key) => counts.get(key) ?? 0;
  });
}
