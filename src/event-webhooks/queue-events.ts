import { LockMode, type EntityManager, type ObjectQuery } from '@mikro-orm/postgresql';
import { EventCounter, StoredEvent } from '../conversations/events/stored-event.js';
import type { Database } from '../platform/database/database.js';
import { NOTE_EVENTS } from '../team/notes/note.js';
import { EventDelivery, queuedNow } from './event-delivery.js';
import { EventWebhook } from './event-webhook.js';

const EVENTS_AT_A_TIME = 1_000;
/** The team's private notes go only to a webhook that names their events. */
const ONLY_BY_NAME = NOTE_EVENTS.map(({ name }) => name);

/** The condition for the events that a webhook asks for, as it is set now. */
export function wantedBy(webhook: EventWebhook): ObjectQuery<StoredEvent> {
  const { workspaceId, agentId, eventTypes } = webhook;
  return {
    workspaceId,
    mode: 'LIVE',
    ...(agentId !== null && { agentId }),
    type: eventTypes === null ? { $nin: ONLY_BY_NAME } : { $in: eventTypes },
  };
}

/**
 * Keeps the events from being deleted before their deliveries are in. False when one is being
 * deleted now: waiting for it could deadlock with an erasure, and make that fail.
 */
async function tryToHold(em: EntityManager, ids: string[]): Promise<boolean> {
  if (ids.length === 0) return true;
  const held = await em.execute<object[]>(
    'select id from conversation_event where id in (?) for key share skip locked',
    [ids],
  );
  return held.length === ids.length;
}

/**
 * Gives the webhook's next events their deliveries, and moves its position in the same
 * transaction, so that none is skipped or doubled. A paused or deleted webhook is inactive.
 */
export function queueEvents(
  db: Database,
  webhookId: string,
): Promise<'done' | 'has more' | 'inactive'> {
  return db.transaction(async ({ em }) => {
    const webhook = await em.findOne(
      EventWebhook,
      { id: webhookId, isPaused: false },
      { lockMode: LockMode.PESSIMISTIC_WRITE },
    );
    if (!webhook) return 'inactive';
    const counter = await em.findOne(EventCounter, { workspaceId: webhook.workspaceId });
    if (!counter || counter.position <= webhook.position) return 'done';

    const events = await em.find(
      StoredEvent,
      { ...wantedBy(webhook), position: { $gt: webhook.position, $lte: counter.position } },
      { fields: ['id', 'position'], orderBy: { position: 'asc' }, limit: EVENTS_AT_A_TIME },
    );
    // By events and not by positions, of which a restore skips millions.
    const upTo = events[EVENTS_AT_A_TIME - 1]?.position ?? counter.position;
    const ids = events.map(({ id }) => id);
    // The next sweep tries again.
    if (!(await tryToHold(em, ids))) return 'done';

    for (const eventId of ids) em.create(EventDelivery, { webhookId, eventId, ...queuedNow() });
    webhook.position = upTo;
    return upTo < counter.position ? 'has more' : 'done';
  });
}
