/**
 * Brings a workspace's visits up to date with its events. The visits and the cursor change in one
 * transaction, under the cursor's lock, so neither a crash nor a second node counts an event twice.
 */
import { LockMode, type EntityDictionary } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { EVENTS_AT_ONCE } from '../../conversations/events/event-follower.js';
import { Visit, VisitCursor, VisitResult } from '../visit.js';
import { NEVER_LEFT, readHappenings, type Happening } from './happenings.js';
import { moveLateResults, noteHolders, recountFirstReplies } from './looking-back.js';
import { Tally } from './tally.js';
import { loadVersions, type VersionAt } from './versions.js';

const LATEST_VISITS = `
  select latest.* from unnest(array[?]::uuid[]) as conversation (id) cross join lateral (
    select * from visit where conversation_id = conversation.id order by event_position desc limit 1
  ) as latest`;

const COPY_RATINGS = `
  update visit set was_asked_to_rate = true, score = rated.score
  from (
    select distinct on (about.id) about.id, score from rating cross join lateral (
      select id from visit
      where conversation_id = rating.conversation_id and first_message_position <= last_position
      order by event_position desc limit 1) as about
    where conversation_id in (?) and (score is not null or not exists (
      select from message where id = question_id and ${NEVER_LEFT}))
    order by about.id, answered_at desc nulls last
  ) as rated
  where visit.conversation_id in (?) and visit.id = rated.id`;

function conversationsOf(happenings: Happening[]): string[] {
  return [...new Set(happenings.map(({ conversationId }) => conversationId))];
}

async function loadTallies(
  em: EntityManager,
  workspaceId: string,
  versionAt: VersionAt,
  happenings: Happening[],
): Promise<Map<string, Tally>> {
  const ids = conversationsOf(happenings);
  const rows = await em.execute<EntityDictionary<Visit>[]>(LATEST_VISITS, [ids]);
  const visits = rows.map((row) => em.map(Visit, row));
  const waits = await em.find(VisitResult, { id: visits.flatMap(({ waitId }) => waitId ?? []) });
  const latestOf = new Map(visits.map((visit) => [visit.conversationId, visit]));
  return new Map(
    ids.map((id) => {
      const latest = latestOf.get(id);
      const wait = waits.find((each) => each.id === latest?.waitId);
      return [id, new Tally(workspaceId, versionAt, latest, wait)];
    }),
  );
}

/** A run has an event for each time that its outcome became known. */
async function withoutRepeats(em: EntityManager, happenings: Happening[]): Promise<Happening[]> {
  const id = happenings.flatMap((each) => (each.type === 'RESULT' ? each.id : []));
  const seen = new Set((await em.find(VisitResult, { id })).map((result) => result.id));
  return happenings.filter(
    (each) => each.type !== 'RESULT' || (!seen.has(each.id) && seen.add(each.id)),
  );
}

async function store(em: EntityManager, workspaceId: string, all: Happening[]): Promise<void> {
  const versionAt = await loadVersions(em, all);
  const tallies = await loadTallies(em, workspaceId, versionAt, all);
  for (const each of await withoutRepeats(em, all)) tallies.get(each.conversationId)?.take(each);
  const visits = [...tallies.values()].flatMap(({ newVisits }) => newVisits);
  const results = [...tallies.values()].flatMap(({ newResults }) => newResults);
  await noteHolders(em, visits);
  await em.persistAndFlush(visits);
  await em.persistAndFlush(results);
  await moveLateResults(em, results);
  await recountFirstReplies(em, versionAt, all);

  const rated = conversationsOf(all.filter((each) => 'voice' in each && each.voice === 'RATING'));
  if (rated.length === 0) return;
  // From scratch, since a question that never left was not asked.
  const asked = { conversationId: rated, wasAskedToRate: true };
  await em.nativeUpdate(Visit, asked, { wasAskedToRate: false, score: null });
  await em.execute(COPY_RATINGS, [rated, rated]);
}

/** Counts the next stretch of events within the caller's transaction, and tells whether it was the last. */
export async function countVisits(outer: EntityManager, workspaceId: string): Promise<boolean> {
  // With an identity map of its own, it sees no row as an earlier stretch left it.
  const em = outer.fork({ keepTransactionContext: true, disableContextResolution: true });
  await em.execute('insert into visit_cursor values (?, 0) on conflict do nothing', [workspaceId]);
  const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
  const cursor = await em.findOneOrFail(VisitCursor, { workspaceId }, lock);
  const after = cursor.position;

  // Erasures and restores leave gaps, so the stretch goes by the events and not by their numbers.
  const [place] = await em.execute<{ head: number; last: number | null }[]>(
    `select position::float as head, (
       select position::float from conversation_event
       where workspace_id = counter.workspace_id and position > ?
       order by conversation_event.position offset ${EVENTS_AT_ONCE - 1} limit 1) as last
     from event_counter counter where workspace_id = ?`,
    [after, workspaceId],
  );
  if (!place) return true;

  const upTo = place.last ?? place.head;
  if (upTo > after) {
    const happenings = await readHappenings(em, { workspaceId, after, upTo });
    if (happenings.length > 0) await store(em, workspaceId, happenings);
    cursor.position = upTo;
    await em.flush();
  }
  return upTo >= place.head;
}
