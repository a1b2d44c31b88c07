import { batched, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';

/**
 * What the contact said after the business last spoke, by review id. It is read from the evidence,
 * so that it goes when the retention period takes it from there. Only these lines leave the database.
 */
export function questionLoader(db: Database): Load<string | null> {
  return batched(async (reviewIds) => {
    const rows = await db.query<{ id: string; question: string | null }>(
      `select id, (
         select string_agg(text, E'\\n' order by place) from (
           select said ->> 'text' as text, place,
             bool_and(said ->> 'role' = 'contact') over (order by place desc) as is_unanswered
           from json_array_elements(evidence -> 'conversation') with ordinality as each (said, place)
         ) as utterance
         where is_unanswered
       ) as question
       from review where id in (?)`,
      [reviewIds],
    );
    const questions = new Map(rows.map(({ id, question }) => [id, question]));
    return (id) => questions.get(id) ?? null;
  });
}
