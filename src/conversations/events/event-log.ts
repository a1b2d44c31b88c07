import type { FilterQuery } from '@mikro-orm/core';
import type { Database, Transaction } from '../../platform/database/database.js';
import { selectFrom, statement } from '../../platform/database/statement.js';
import { Refusal } from '../../platform/errors.js';
import { positionOf, type Event } from './event.js';
import { EventCounter, StoredEvent } from './stored-event.js';

export const READ_BATCH = 200;

/**
 * The counter's row stays locked until the commit, so positions commit in order. A sequence's
 * would not, and a reader that asks for "after 41" would skip some.
 */
const insertEvent = statement<unknown[], Pick<StoredEvent, 'position'>>(`
  with counted as (
    insert into event_counter (workspace_id, position) values ($1, 1)
    on conflict (workspace_id) do update set position = event_counter.position + 1
    returning position)
  insert into conversation_event
    (workspace_id, position, id, conversation_id, agent_id, mode, type, is_for_contact, data, at)
  values ($1, (select position from counted), $2, $3, $4, $5, $6, $7, $8, $9)
  returning position`);
const selectHead = selectFrom(EventCounter, 'where workspace_id = $1');
const selectNews = selectFrom(
  StoredEvent,
  `where workspace_id = $1 and position > $2 order by position limit ${READ_BATCH}`,
);

/** Which of a workspace's events a reader wants. Every field that is given must match. */
export type EventFilter = Partial<
  Pick<StoredEvent, 'conversationId' | 'agentId' | 'mode' | 'isForContact'>
>;

export function matches(event: StoredEvent, filter: EventFilter): boolean {
  const { conversationId, agentId, mode, isForContact } = filter;
  // The event that tells of a deletion has its conversation's id only in its data.
  const concerns =
    event.conversationId ?? ('conversationId' in event.data && event.data.conversationId);
  return (
    (conversationId === undefined || conversationId === concerns) &&
    (agentId === undefined || agentId === event.agentId) &&
    (mode === undefined || mode === event.mode) &&
    (isForContact === undefined || isForContact === event.isForContact)
  );
}

/** The signal that says a workspace has new events. On their own node, it carries them. */
export function newsTopic(workspaceId: string): string {
  return `news:${workspaceId}`;
}

/** Call it in `tx.beforeCommit`, since it holds up the workspace's other events until the commit. */
export async function appendEvent(tx: Transaction, event: StoredEvent): Promise<void> {
  const { workspaceId, id, conversationId, agentId, mode, type, isForContact, data, at } = event;
  const values = [workspaceId, id, conversationId, agentId, mode, type, isForContact, data, at];
  const [stored] = await tx.run(insertEvent(...values));
  event.position = stored?.position ?? null;
}

/** The position of the workspace's newest event, or 0. */
export async function readHead(db: Database, workspaceId: string): Promise<number> {
  const [counter] = await db.read(selectHead(workspaceId));
  return counter?.position ?? 0;
}

/** Call it after reading, so that events which expire during the read are noticed too. */
export async function checkNoneExpired(
  db: Database,
  workspaceId: string,
  after: number,
): Promise<void> {
  if ((await db.fork().count(EventCounter, { workspaceId, expiredUpTo: { $gt: after } })) === 0) {
    return;
  }
  throw new Refusal(
    'CURSOR_EXPIRED',
    "The cursor is past the workspace's retention period, or from before a restore. Read eventCursor, query again, and subscribe after it.",
  );
}

/** For an event that was read a moment ago. What it names is never deleted before it. */
export async function wasDeleted(
  db: Database,
  workspaceId: string,
  { cursor }: Event,
): Promise<boolean> {
  return (await db.fork().count(StoredEvent, { workspaceId, position: positionOf(cursor) })) === 0;
}

/** The next batch of all of a workspace's events. */
export function readNews(db: Database, workspaceId: string, after: number): Promise<StoredEvent[]> {
  return db.read(selectNews(workspaceId, after));
}

export function readEvents(
  db: Database,
  workspaceId: string,
  range: { after: number; upTo?: number; limit?: number },
  filter: EventFilter = {},
): Promise<StoredEvent[]> {
  const position = { $gt: range.after, $lte: range.upTo ?? Number.MAX_SAFE_INTEGER };
  const where: FilterQuery<StoredEvent> = { ...filter, workspaceId, position };
  const limit = range.limit ?? READ_BATCH;
  return db.fork().find(StoredEvent, where, { orderBy: { position: 'asc' }, limit });
}
