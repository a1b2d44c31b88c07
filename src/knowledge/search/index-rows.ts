import type { EntityManager } from '@mikro-orm/postgresql';
import { isCorrectable, shelfOf } from './spelling.js';
import type { KnowledgePassage } from './tables.js';

type Indexed = Pick<KnowledgePassage, 'id' | 'terms' | 'words'>;

const POSTINGS = `jsonb_to_recordset(?::jsonb) as given (term text, weight int, id uuid)`;

function postingsOf(passages: Indexed[]): string {
  return JSON.stringify(
    passages.flatMap(({ id, terms }) =>
      Object.entries(terms).map(([term, weight]) => ({ term, weight, id })),
    ),
  );
}

function tally(items: string[], step: number): [item: string, change: number][] {
  const changes = new Map<string, number>();
  for (const item of items) changes.set(item, (changes.get(item) ?? 0) + step);
  return [...changes];
}

/** Adds each row's `change` to its count, and drops the rows that reach zero. */
async function changeCounts(
  em: EntityManager,
  workspaceId: string,
  table: string,
  key: string[],
  rows: object[],
): Promise<void> {
  const columns = key.join(', ');
  const types = key.map((column) => `${column} text`).join(', ');
  const [emptied] = await em.execute<{ places: string | null }[]>(
    `with changed as (
       insert into ${table} (workspace_id, ${columns}, passage_count)
       select ?, ${columns}, change from jsonb_to_recordset(?::jsonb) as given (${types}, change int)
       on conflict (workspace_id, ${columns}) do update
         set passage_count = ${table}.passage_count + excluded.passage_count
       returning ctid, passage_count
     )
     select array_agg(ctid)::text as places from changed where passage_count = 0`,
    [workspaceId, JSON.stringify(rows)],
  );
  if (emptied?.places) {
    await em.execute(`delete from ${table} where ctid = any (?::tid[])`, [emptied.places]);
  }
}

async function recount(
  em: EntityManager,
  workspaceId: string,
  passages: Indexed[],
  step: 1 | -1,
): Promise<void> {
  const allTerms = passages.flatMap(({ terms }) => Object.keys(terms));
  const terms = tally(allTerms, step).map(([term, change]) => ({ term, change }));
  await changeCounts(em, workspaceId, 'knowledge_term', ['term'], terms);

  const allWords = passages.flatMap(({ words }) => words.filter(isCorrectable));
  const words = tally(allWords, step).map(([word, change]) => {
    return { shelf: shelfOf(word), word, change };
  });
  await changeCounts(em, workspaceId, 'knowledge_word', ['shelf', 'word'], words);

  await em.execute(
    'update knowledge_base set passage_count = passage_count + ? where workspace_id = ?',
    [step * passages.length, workspaceId],
  );
}

export async function addToIndex(
  em: EntityManager,
  workspaceId: string,
  passages: Indexed[],
): Promise<void> {
  await em.execute(
    `insert into knowledge_posting (workspace_id, term, weight, passage_id)
     select ?, term, weight, id from ${POSTINGS}`,
    [workspaceId, postingsOf(passages)],
  );
  await recount(em, workspaceId, passages, 1);
}

export async function removeFromIndex(
  em: EntityManager,
  workspaceId: string,
  passages: Indexed[],
): Promise<void> {
  // A lookup for each posting. As a join, it could be planned as a scan of the workspace's index.
  await em.execute(
    `delete from knowledge_posting where ctid = any (array(
       select (
         select ctid from knowledge_posting
         where (workspace_id, term, weight, passage_id) = (?, given.term, given.weight, given.id)
       ) from ${POSTINGS}
     ))`,
    [workspaceId, postingsOf(passages)],
  );
  await recount(em, workspaceId, passages, -1);
}
