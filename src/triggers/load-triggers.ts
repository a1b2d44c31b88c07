import { setTimeout as sleep } from 'node:timers/promises';
import { batched, groupBy, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { Trigger } from './trigger.js';

/** Few agents have more, so a turn nearly always makes one query. */
const PAGE_SIZE = 32;

const FIRST_PAGES = `where id in (
  select id from (
    select id, row_number() over (partition by agent_id order by id) as place
    from agent_trigger where agent_id in (?)
  ) as numbered where place <= ${PAGE_SIZE}
) order by id`;
const NEXT_PAGE = `where agent_id = ? and id > ? order by id limit ${PAGE_SIZE}`;

/** Oldest first. An agent can have megabytes of triggers, so others are served between the pages. */
export function triggerLoader(db: Database): Load<Trigger[]> {
  const loadFirstPage = batched(async (agentIds) =>
    groupBy(await db.lookUp(Trigger, FIRST_PAGES, agentIds), ({ agentId }) => agentId),
  );
  return async (agentId) => {
    let start = performance.now();
    let page = await loadFirstPage(agentId);
    const triggers = [...page];
    while (page.length === PAGE_SIZE) {
      await sleep(performance.now() - start);
      start = performance.now();
      page = await db.lookUp(Trigger, NEXT_PAGE, agentId, page.at(-1)?.id);
      triggers.push(...page);
    }
    return triggers;
  };
}
