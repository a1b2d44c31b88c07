/** Deletes the old part of one locked conversation, which may well go on. */
import type { EntityDictionary } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Conversation } from '../../conversations/conversation.js';
import { SummaryWritten } from '../../conversations/events/event-types.js';
import { StoredEvent } from '../../conversations/events/stored-event.js';
import { Message } from '../../conversations/messages/message.js';
import { TriggerRun } from '../../triggers/runs/trigger-run.js';
import { OPENING_OF_MESSAGE, unquote } from './evidence.js';

const ROWS_PER_BATCH = 200;

export interface Trimmed {
  /** The position of the newest event that went, or 0. */
  expiredUpTo: number;
  hasMore: boolean;
}

/** Nothing goes from the moment on at which some unfinished work began. */
async function holdBack(
  em: EntityManager,
  { id, status }: Conversation,
  cutoff: Date,
): Promise<Date> {
  const unfinished = `
    select created_at from message
    where conversation_id = c.id and is_unanswered and c.is_with_agent
    union all
    select m.created_at from turn join message m on m.turn_id = turn.id
    where turn.conversation_id = c.id and leased_until is not null
    union all
    select created_at from message where conversation_id = c.id and delivery = 'QUEUED'
    union all
    select created_at from message where conversation_id = c.id and id in (
      select message_id from message_part where status = 'SENDING'
      union all select message_id from attachment where due_at is not null
      union all select message_id from screening where postponed is not null)
    union all
    select created_at from trigger_run where conversation_id = c.id and due_at is not null
    union all
    select run.created_at from approval join trigger_run run using (id)
    where approval.conversation_id = c.id and approval.status = 'PENDING'
    union all
    select created_at from review where conversation_id = c.id and postponed is not null`;

  const [oldest] = await em.execute<{ ms: number | null }[]>(
    `select date_part('epoch', min(created_at)) * 1000 as ms
     from (select ?::uuid as id, ? as is_with_agent) as c, lateral (${unfinished}) as unfinished`,
    [id, status === 'AGENT'],
  );
  return new Date(Math.min(cutoff.getTime(), oldest?.ms ?? Infinity));
}

/** The ids that the conversation's events hold under this name. */
function namedAs(field: string): string {
  return `select (data ->> '${field}')::uuid as id from conversation_event
    where conversation_id = (select id from trimmed) and data ->> '${field}' is not null`;
}

function isNotAmong(ids: string): string {
  return `not exists (select from (${ids}) as named where named.id = old.id)`;
}

/**
 * A row stays while an event names it, as a late read receipt does its message. Deleting that
 * event early would leave a gap among recent ones, and keeping it alone would break the timeline.
 */
const DELETABLE = {
  conversation_event: { time: 'at', order: 'position', condition: 'true' },
  message: {
    time: 'created_at',
    order: 'position',
    condition: isNotAmong(`
      ${namedAs('messageId')}
      union all select message_id from screening where id in (${namedAs('screeningId')})`),
  },
  conversation_note: { time: 'created_at', order: 'id', condition: isNotAmong(namedAs('noteId')) },
  review: { time: 'created_at', order: 'id', condition: isNotAmong(namedAs('reviewId')) },
  trigger_run: { time: 'created_at', order: 'id', condition: isNotAmong(namedAs('runId')) },
  turn: { time: 'created_at', order: 'id', condition: 'leased_until is null' },
};

function deleteBatch<Row extends object>(
  { em, id, before }: { em: EntityManager; id: string; before: Date },
  table: keyof typeof DELETABLE,
  returning: string,
): Promise<Row[]> {
  const { time, order, condition } = DELETABLE[table];
  return em.execute<Row[]>(
    `with trimmed as (select ?::uuid as id)
     delete from ${table} where id in (
       select id from ${table} as old
       where conversation_id = ? and ${time} < ? and ${condition}
       order by ${order} limit ?)
     returning ${returning}`,
    [id, id, before, ROWS_PER_BATCH],
  );
}

/** These have no foreign key to what they belong to. */
async function deleteOrphans(
  em: EntityManager,
  conversationId: string,
  messageIds: string[],
): Promise<void> {
  if (messageIds.length > 0) {
    await em.execute('delete from screening where message_id in (?)', [messageIds]);
  }
  await em.execute(
    `delete from attention_item where conversation_id = ? and run_id is not null
       and not exists (select from trigger_run where id = run_id)`,
    [conversationId],
  );
  await em.execute(
    `delete from action_receipt where conversation_id = ? and not exists (
       select from trigger_run
       where conversation_id = ? and coalesce(retry_of_id, id) = idempotency_key)`,
    [conversationId, conversationId],
  );
}

/** What the conversation's own row repeats of its history, or points to. */
async function dropTraces(
  em: EntityManager,
  conversation: Conversation,
  before: Date,
): Promise<void> {
  const { id: conversationId, offerId, summary, statusSince } = conversation;
  if (offerId !== null && (await em.count(Message, { id: offerId })) === 0) {
    conversation.offerId = null;
  }
  const summaries = { conversationId, type: SummaryWritten.name };
  if (summary !== null && (await em.count(StoredEvent, summaries)) === 0) {
    conversation.summary = null;
  }
  if (statusSince < before) conversation.handoff = null;
}

export async function trimConversation(
  em: EntityManager,
  conversation: Conversation,
  cutoff: Date,
): Promise<Trimmed> {
  const { id } = conversation;
  const before = await holdBack(em, conversation, cutoff);
  const old = { em, id, before };

  const events = await deleteBatch<{ position: string }>(old, 'conversation_event', 'position');
  const messages = await deleteBatch<{ id: string; opening: string }>(
    old,
    'message',
    `id, ${OPENING_OF_MESSAGE} as opening`,
  );
  const notes = await deleteBatch(old, 'conversation_note', 'id');
  const reviews = await deleteBatch(old, 'review', 'id');
  const runs = await deleteBatch<EntityDictionary<TriggerRun>>(old, 'trigger_run', '*');
  const turns = await deleteBatch(old, 'turn', 'id');

  await deleteOrphans(
    em,
    id,
    messages.map((message) => message.id),
  );
  await unquote(em, id, {
    openings: messages.map(({ opening }) => opening),
    runs: runs.map((run) => em.map(TriggerRun, run)),
  });
  await dropTraces(em, conversation, before);

  return {
    expiredUpTo: Math.max(0, ...events.map(({ position }) => Number(position))),
    hasMore: [events, messages, notes, reviews, runs, turns].some(
      (rows) => rows.length === ROWS_PER_BATCH,
    ),
  };
}
