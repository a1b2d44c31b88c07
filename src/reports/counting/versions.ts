import type { EntityManager } from '@mikro-orm/postgresql';
import { openMsBetween, type Schedule } from '../../hours/opening.js';
import { groupBy } from '../../platform/database/batching.js';
import { SECOND_MS } from '../../platform/time/durations.js';
import type { Happening } from './happenings.js';

export interface PublishedVersion extends Schedule {
  id: string;
}

/** Undefined for an agent that has been deleted. */
export type VersionAt = (agentId: string, at: Date) => PublishedVersion | undefined;

/** Tells which version was the published one at a time. What is older than the first counts for it. */
export async function loadVersions(em: EntityManager, happenings: Happening[]): Promise<VersionAt> {
  const versions = await em.execute<(PublishedVersion & { agentId: string; ms: number })[]>(
    `select id, agent_id as "agentId", date_part('epoch', created_at) * 1000 as ms,
       document #> '{settings,hours}' as hours, document #>> '{settings,timeZone}' as "timeZone"
     from agent_version where agent_id in (?) and number > 0 order by number`,
    [[...new Set(happenings.map(({ agentId }) => agentId))]],
  );
  const versionsOf = groupBy(versions, ({ agentId }) => agentId);
  return (agentId, at) =>
    versionsOf(agentId).findLast(({ ms }) => Math.round(ms) <= at.getTime()) ??
    versionsOf(agentId)[0];
}

/** By the hours that were published when the wait began. */
export function secondsWaited(
  versionAt: VersionAt,
  agentId: string,
  since: Date,
  untilMs: number,
): number {
  const schedule = versionAt(agentId, since) ?? { hours: null, timeZone: 'UTC' };
  return openMsBetween(schedule, since, new Date(untilMs)) / SECOND_MS;
}
