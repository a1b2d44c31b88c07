import { LockMode, type FilterQuery } from '@mikro-orm/postgresql';
import { EventCounter, StoredEvent } from '../../conversations/events/stored-event.js';
import type { Database } from '../../platform/database/database.js';
import { EventDelivery, queuedNow } from './event-delivery.js';
import { EventWebhook } from './event-webhook.js';

const EVENTS_AT_A_TIME = 1_000;

function wantedBy(webhook: EventWebhook, upTo: number): FilterQuery<StoredEvent> {
  const { workspaceId, position, agentId, eventTypes } = webhook;
  return {
    workspaceId,
    position: { $gt: position, $lte: upTo },
    mode: 'LIVE',
    ...(agentId !== null && { agentId }),
    ...(eventTypes !== null && { type: { $in: eventTypes } }),
  };
}

/**
 * Gives the webhook's next events their deliveries, and moves its position in the same
 * transaction, so that none is skipped or doubled. Returns whether more events are waiting.
 */
export function queueEvents(db: Database, webhookId: string): Promise<boolean> {
  return db.transaction(async ({ em }) => {
    const webhook = await em.findOne(
      EventWebhook,
      { id: webhookId, isPaused: false },
      { lockMode: LockMode.PESSIMISTIC_WRITE },
    );
    if (!webhook) return false;
    const counter = await em.findOne(EventCounter, { workspaceId: webhook.workspaceId });
    if (!counter || counter.position <= webhook.position) return false;

    const upTo = Math.min(counter.position, webhook.position + EVENTS_AT_A_TIME);
    const events = await em.find(StoredEvent, wantedBy(webhook, upTo), {
      fields: ['id'],
      orderBy: { position: 'asc' },
    });
    for (const { id } of events)
      em.create(EventDelivery, { webhookId, eventId: id, ...queuedNow() });
    webhook.position = upTo;
    return upTo < counter.position;
  });
}
