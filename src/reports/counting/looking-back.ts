/** What a tally cannot see, since it knows only a conversation's latest visit. */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { TeamMember } from '../../conversations/team-member.js';
import { Visit, type VisitResult } from '../visit.js';
import { NEVER_LEFT, VOICE, WRITTEN_MS, type Happening } from './happenings.js';
import { nameMember } from './tally.js';
import { secondsWaited, type VersionAt } from './versions.js';

const HOLDERS = `
  select event_position::float as position, data -> 'assignee' as member
  from unnest(array[?]::uuid[], array[?]::bigint[]) as begun (id, event_position)
    cross join lateral (
      select data from conversation_event
      where conversation_id = begun.id and position < event_position and type = 'StatusChanged'
      order by position desc limit 1) as latest
  where data ->> 'status' = 'TEAM'`;

const MOVE_RESULTS = `
  update visit_result result set visit_id = coalesce((
    select earlier.id from visit earlier
    where earlier.conversation_id = later.conversation_id and earlier.started_at <= result.at
    order by earlier.event_position desc limit 1), later.id)
  from visit later
  where result.id in (?) and later.id = result.visit_id and result.at < later.started_at`;

const FIRST_REPLIES = `
  select visit.id, agent_id as "agentId", date_part('epoch', started_at) * 1000 as "startedMs", (
    select coalesce(date_part('epoch', resent_at) * 1000, ${WRITTEN_MS}) from message
    where conversation_id = visit.conversation_id and position > first_message_position
      and position < coalesce((
        select min(first_message_position) from visit later
        where conversation_id = visit.conversation_id and event_position > visit.event_position
      ), position + 1)
      and (not is_resolved or created_at <= ends_at)
      and not ${NEVER_LEFT} and ${VOICE} in ('AGENT', 'TEAM', 'NOTICE')
    order by position limit 1) as "repliedMs"
  from visit where id in (
    select (
      select id from visit where conversation_id = changed.id and first_message_position < position
      order by event_position desc limit 1)
    from unnest(array[?]::uuid[], array[?]::int[]) as changed (id, position))`;

interface FirstReply {
  id: string;
  agentId: string;
  startedMs: number;
  repliedMs: number | null;
}

/** A visit that begins while a person has the conversation is theirs, though they say no more. */
export async function noteHolders(em: EntityManager, begun: Visit[]): Promise<void> {
  const visits = begun.filter(({ isVisit, memberId }) => isVisit && memberId === null);
  if (visits.length === 0) return;
  const holders = await em.execute<{ position: number; member: TeamMember | null }[]>(HOLDERS, [
    visits.map(({ conversationId }) => conversationId),
    visits.map(({ eventPosition }) => eventPosition),
  ]);
  for (const visit of visits) {
    const holder = holders.find(({ position }) => position === visit.eventPosition);
    if (!holder) continue;
    visit.neededTeam = true;
    nameMember(visit, holder.member);
  }
}

/** A booking that was approved or checked after the next visit began is of the one that asked for it. */
export async function moveLateResults(em: EntityManager, results: VisitResult[]): Promise<void> {
  const ids = results.filter(({ kind }) => kind !== 'HANDOFF').map(({ id }) => id);
  if (ids.length > 0) await em.execute(MOVE_RESULTS, [ids]);
}

/** A reply that never left is none, or a number that cannot send would seem to finish every visit. */
export async function recountFirstReplies(
  em: EntityManager,
  versionAt: VersionAt,
  happenings: Happening[],
): Promise<void> {
  const changed = happenings
    .filter((each) => each.type === 'DELIVERY')
    .filter(({ voice }) => voice !== 'RATING' && voice !== 'UNASKED');
  if (changed.length === 0) return;
  const found = await em.execute<FirstReply[]>(FIRST_REPLIES, [
    changed.map(({ conversationId }) => conversationId),
    changed.map(({ position }) => position),
  ]);
  for (const { id, agentId, startedMs, repliedMs } of found) {
    const since = new Date(Math.round(startedMs));
    const firstReplySeconds =
      repliedMs === null ? null : secondsWaited(versionAt, agentId, since, Math.round(repliedMs));
    await em.nativeUpdate(Visit, id, { firstReplySeconds });
  }
}
