import pMap from 'p-map';
import { newsTopic } from '../conversations/events/event-log.js';
import { StoredEvent } from '../conversations/events/stored-event.js';
import { groupBy } from '../platform/database/batching.js';
import { type LeaseColumns } from '../platform/jobs/leases.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../platform/jobs/job.js';
import type { Platform } from '../platform/platform.js';
import { faultOf } from '../platform/reasons/reasons.js';
import type { SecretBox } from '../platform/secrets/secrets.js';
import { EventDelivery } from './event-delivery.js';
import { EventWebhook } from './event-webhook.js';
import { payloadOf } from './payloads.js';
import { failing, POST_TIMEOUT_MS, post } from './post.js';
import { queueEvents, wantedBy } from './queue-events.js';
import { recordTry } from './retries.js';

/** A round starts requests for this long, and then gives its worker back to the other webhooks. */
const ROUND_MS = 5_000;
const DELIVERIES_PER_ROUND = 100;
const CONVERSATIONS_AT_ONCE = 4;
const LEASE: LeaseColumns = {
  table: 'event_webhook',
  id: 'id',
  until: 'leased_until',
  tries: 'claims',
  isHeld: 'leased_until is not null',
  requestMs: POST_TIMEOUT_MS,
};

const UNWANTED = {
  status: 'FAILED',
  dueAt: null,
  ...failing(faultOf('DELIVERY_UNWANTED')),
} as const;

interface Dependencies extends Pick<Platform, 'db' | 'jobs' | 'timings' | 'signals' | 'http'> {
  secrets: SecretBox;
}

interface Due {
  id: string;
  conversationId: string;
  /** Whether the webhook's last request failed. */
  isFailing: boolean;
}

/** For a row of `event_webhook`, with the present time as its one parameter. */
const MAY_SEND = `not is_paused and ? >= all (array[
  coalesce(leased_until, '-infinity'),
  coalesce(rests_until, '-infinity'),
  coalesce((select min(due_at) from event_delivery
            where webhook_id = event_webhook.id and due_at is not null), 'infinity')])`;

/** Sends a webhook's events. One worker has a webhook at a time, so a slow one takes only that. */
export class EventSender implements JobHandler {
  readonly name = 'event-webhook';
  readonly concurrency = 100;

  /** For each webhook that has run on this node, the function that stops listening for its events. */
  private readonly listening = new Map<string, () => void>();

  constructor(private readonly deps: Dependencies) {}

  leftBehind({ now }: SweepTimes): SqlFragment {
    return [
      `select id, workspace_id from event_webhook left join event_counter using (workspace_id)
       where not is_paused and event_webhook.position < event_counter.position or ${MAY_SEND}`,
      now,
    ];
  }

  async run(job: Job): Promise<void> {
    const { db, jobs } = this.deps;
    const queued = await queueEvents(db, job.key);
    if (queued === 'inactive') return this.stopListening(job);
    this.listenFor(job);

    const claim = await jobs.leases.claim(LEASE, job.key, [MAY_SEND, new Date()]);
    if (claim) {
      await jobs.leases
        .keep(LEASE, claim, () => this.sendRound(job.key))
        .finally(() => jobs.leases.setEnd(LEASE, claim, null));
    }
    if (claim || queued === 'has more') jobs.wake(this.name, job);
  }

  /** For a node that has just started. A new webhook is woken by its maker. */
  async listenForAll(): Promise<void> {
    const active = await this.deps.db.query<Job>(
      'select id as key, workspace_id as "workspaceId" from event_webhook where not is_paused',
    );
    for (const job of active) this.listenFor(job);
  }

  /** Spares later events the wait for a sweep, at no cost to workspaces that have no webhook. */
  private listenFor(job: Job): void {
    const { signals, jobs } = this.deps;
    if (this.listening.has(job.key)) return;
    const stop = signals.listen(newsTopic(job.workspaceId), () => jobs.wake(this.name, job));
    this.listening.set(job.key, stop);
  }

  private stopListening({ key }: Job): void {
    this.listening.get(key)?.();
    this.listening.delete(key);
  }

  /** Each conversation's events go one after another. The first failure ends the round. */
  private async sendRound(webhookId: string): Promise<void> {
    const endsAt = Date.now() + ROUND_MS;
    const due = await this.deps.db.query<Due>(
      `select delivery.id,
         (select failure_streak > 0 from event_webhook where id = webhook_id) as "isFailing",
         coalesce(event.conversation_id::text, event.data ->> 'conversationId') as "conversationId"
       from event_delivery as delivery join conversation_event as event on event.id = event_id
       where webhook_id = ? and due_at <= ? order by due_at, delivery.id limit ?`,
      [webhookId, new Date(), DELIVERIES_PER_ROUND],
    );
    const dueIn = groupBy(due, ({ conversationId }) => conversationId);
    const conversationIds = [...new Set(due.map(({ conversationId }) => conversationId))];

    let hasFailed = false;
    const errors: unknown[] = [];
    await pMap(
      conversationIds,
      async (conversationId) => {
        for (const { id } of dueIn(conversationId)) {
          if (hasFailed || Date.now() > endsAt) return;
          // Thrown only once every request has ended, since that gives the lease back.
          const isDone = await this.send(id).catch((error: unknown) => void errors.push(error));
          if (!isDone) hasFailed = true;
        }
      },
      { concurrency: due[0]?.isFailing ? 1 : CONVERSATIONS_AT_ONCE },
    );
    if (errors.length > 0) throw errors[0];
  }

  /** Reads everything anew, so that a change to the webhook or an erasure counts from this request. */
  private async send(deliveryId: string): Promise<boolean> {
    const { db } = this.deps;
    const em = db.fork();
    const delivery = await em.findOne(EventDelivery, { id: deliveryId, status: 'PENDING' });
    if (!delivery) return true;
    const webhook = await em.findOne(EventWebhook, { id: delivery.webhookId, isPaused: false });
    if (!webhook) return false;
    const event = await em.findOne(StoredEvent, { ...wantedBy(webhook), id: delivery.eventId });
    if (!event) {
      await em.nativeUpdate(EventDelivery, delivery.id, UNWANTED);
      return true;
    }

    const payload = await payloadOf(em, event);
    // The delivery went with its event.
    if (!payload) return true;
    const outcome = await post(this.deps, webhook, delivery.id, payload);
    await recordTry(this.deps, delivery, outcome);
    return outcome.error === null;
  }
}
