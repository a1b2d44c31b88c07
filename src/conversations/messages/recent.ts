/** The last few messages, by which a datum that comes with no label is told. */
import type { Database } from '../../platform/database/database.js';
import { selectFrom } from '../../platform/database/statement.js';
import type { Said } from './masking.js';
import { Message } from './message.js';

export const RECENT_MESSAGES = 10;

/** A query for the recent messages among those that meet the condition, oldest first. */
export function selectRecentWhere(condition: string): ReturnType<typeof selectFrom<Message>> {
  return selectFrom(
    Message,
    `where id = any(array(
       select id from message where ${condition} order by position desc limit ${RECENT_MESSAGES}))
     order by position`,
  );
}

export function byContact(text: string): Said {
  return { author: 'CONTACT', text };
}

const selectRecent = selectRecentWhere('conversation_id = $1');

/** The conversation's recent messages, and then this one that is not stored yet. */
export async function dialogueWith(
  db: Database,
  conversationId: string,
  text: string,
): Promise<Said[]> {
  return [...(await db.read(selectRecent(conversationId))), byContact(text)];
}
