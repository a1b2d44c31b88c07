import { expect } from 'vitest';
import { sql } from './server.js';

export const QUESTION = 'Como foi o seu atendimento?';
export const THANKS = 'Agradecemos a sua avaliação!';

export function ratingsOf(id) {
  const fields = 'last_position as "lastPosition", score';
  return sql(`select ${fields} from rating where conversation_id = ? order by asked_at`, [id]);
}

/** Waits until the worker has seen to the conversation. */
export async function looked(id) {
  const due = 'select from conversation where id = ? and rating_due_at <= ?';
  await expect.poll(() => sql(due, [id, new Date()])).toEqual([]);
}

/** Moves all that the conversation has stored into the past. */
export async function passHours(id, hours) {
  const back = (...columns) => columns.map((each) => `${each} = ${each} - interval '${hours} h'`);
  await sql(
    `with m as (update message set ${back('created_at')} where conversation_id = ?),
       e as (update conversation_event set ${back('at')} where conversation_id = ?),
       r as (update rating set ${back('asked_at')} where conversation_id = ?)
     update conversation set ${back('rating_due_at', 'window_ends_at', 'last_activity_at')} where id = ?`,
    [id, id, id, id],
  );
  await looked(id);
}
