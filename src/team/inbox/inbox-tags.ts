import type { Database } from '../../platform/database/database.js';
import type { Staff } from '../../workspaces/actor.js';

const MAX_LISTED = 1_000;

/**
 * The distinct tags of the agents within reach, alphabetically. Each step jumps along the index to
 * the next tag, so a tag costs the same on one conversation as on a million.
 */
function readTags(
  db: Database,
  { workspaceId, agentId }: Staff,
  spelledLike: string | null,
): Promise<{ tag: string; folded: string }[]> {
  const isWanted = spelledLike === null ? 'true' : 'searchable(tag) = searchable(?)';
  const wanted = spelledLike === null ? [] : [spelledLike];
  const firstWhere = (condition: string): string => `
    select searchable(tag) as folded, tag from conversation_tag
    where agent_id = agent.id and ${isWanted} and ${condition}
    order by searchable(tag), tag limit 1`;
  const isNext = spelledLike === null ? 'searchable(tag) > seen.folded' : 'tag > seen.tag';
  return db.query(
    `select distinct folded, tag from agent, lateral (
       with recursive seen as (
         (${firstWhere('true')})
         union all
         select following.* from seen, lateral (${firstWhere(isNext)}) as following)
       select * from seen limit ${MAX_LISTED}) as tags
     where workspace_id = ? and id = coalesce(?::uuid, id) order by folded, tag`,
    [...wanted, ...wanted, workspaceId, agentId],
  );
}

/** One spelling of each. */
export async function listTags(db: Database, staff: Staff): Promise<string[]> {
  const rows = await readTags(db, staff, null);
  const distinct = rows.filter(({ folded }, index) => folded !== rows[index - 1]?.folded);
  return distinct.slice(0, MAX_LISTED).map(({ tag }) => tag);
}

/** The tag, and those in use that differ from it only in case or accents. */
export async function spellingsOf(db: Database, staff: Staff, tag: string): Promise<string[]> {
  const rows = await readTags(db, staff, tag.trim());
  return [...new Set([tag, ...rows.map((row) => row.tag)])];
}
