import { toEvent, type Event } from '../conversations/events/event.js';
import { StoredEvent } from '../conversations/events/stored-event.js';
import { loadOneBy } from '../platform/database/batching.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import type { Actor } from '../workspaces/actor.js';
import { lockWebhook, requireManager } from './access.js';
import { EventDelivery, queuedNow, type EventDeliveryStatus } from './event-delivery.js';
import { EventWebhook, NOT_FAILING } from './event-webhook.js';

/** Reads a webhook's deliveries, and queues them again. */
export class DeliveryLog {
  private readonly loadEvent = loadOneBy(this.db, StoredEvent, 'id');

  constructor(
    private readonly db: Database,
    private readonly jobs: Jobs,
  ) {}

  /** No access check: the webhook comes from a field that made one. */
  list(
    { id: webhookId }: EventWebhook,
    status: EventDeliveryStatus | null,
    page: PageRequest,
  ): Promise<Page<EventDelivery>> {
    const where = status ? { webhookId, status } : { webhookId };
    return pageById(this.db, EventDelivery, where, page, 'newest first');
  }

  async eventOf({ eventId }: EventDelivery): Promise<Event | null> {
    const stored = await this.loadEvent(eventId);
    return stored && toEvent(stored);
  }

  resend(actor: Actor, id: string): Promise<EventDelivery> {
    const staff = requireManager(actor);
    return this.db.transaction(async (tx) => {
      const { em } = tx;
      const delivery = await em.findOne(EventDelivery, parseId(id, ['id']));
      const own = { id: delivery?.webhookId, workspaceId: staff.workspaceId };
      if (!delivery || (await em.count(EventWebhook, own)) === 0) {
        throw notFound(['id'], 'delivery');
      }
      this.wake(tx, await lockWebhook(em, staff, delivery.webhookId));
      // A try may have ended while this waited for the lock.
      await em.refresh(delivery);
      return Object.assign(delivery, queuedNow());
    });
  }

  /** Returns how many were queued again. */
  resendFailed(actor: Actor, webhookId: string, since: Date | null): Promise<number> {
    const staff = requireManager(actor);
    return this.db.transaction(async (tx) => {
      const webhook = await lockWebhook(tx.em, staff, webhookId, ['webhookId']);
      this.wake(tx, webhook);
      return tx.em.nativeUpdate(
        EventDelivery,
        { webhookId: webhook.id, status: 'FAILED', ...(since && { queuedAt: { $gte: since } }) },
        queuedNow(),
      );
    });
  }

  /** Whoever sends again has fixed something, so the webhook's backoff ends at once. */
  private wake(tx: Transaction, webhook: EventWebhook): void {
    Object.assign(webhook, NOT_FAILING);
    tx.afterCommit(() =>
      this.jobs.wake('event-webhook', { key: webhook.id, workspaceId: webhook.workspaceId }),
    );
  }
}
