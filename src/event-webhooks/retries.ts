import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import type { Database } from '../platform/database/database.js';
import { doublingPause, retryPause } from '../platform/jobs/backoff.js';
import { faultOf } from '../platform/reasons/reasons.js';
import { ago, DAY_MS, fromNow, HOUR_MS, MINUTE_MS, SECOND_MS } from '../platform/time/durations.js';
import type { Timings } from '../platform/timings.js';
import { about, audit, changesFrom } from '../workspaces/audit/audit-entry.js';
import { EventDelivery } from './event-delivery.js';
import { EventWebhook, NOT_FAILING } from './event-webhook.js';
import { failing, type Outcome } from './post.js';

/** Between one delivery's tries. They add up to about a day. */
const PAUSES_MS = [
  ...[5, 30].map((seconds) => seconds * SECOND_MS),
  ...[2, 10, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 4, 7, 10].map((hours) => hours * HOUR_MS),
];

/** From then on the whole webhook rests between requests, however many events wait. */
const FAILURES_BEFORE_RESTING = 5;
const REST = { firstMs: 5 * SECOND_MS, maxMs: 5 * MINUTE_MS };

/** In Standard Webhooks, the receiver's way to ask for no more. */
const GONE = 410;

function nextStep(
  timings: Timings,
  tries: number,
  { error }: Outcome,
): Pick<EventDelivery, 'status' | 'dueAt'> {
  if (error === null) return { status: 'SUCCEEDED', dueAt: null };
  const pause = retryPause(timings, PAUSES_MS, tries);
  if (pause === undefined) return { status: 'FAILED', dueAt: null };
  return { status: 'PENDING', dueAt: fromNow(pause) };
}

async function noteFailure(
  timings: Timings,
  em: EntityManager,
  webhook: EventWebhook,
): Promise<void> {
  webhook.failureStreak += 1;
  webhook.failingSince ??= new Date();
  const rests = webhook.failureStreak - FAILURES_BEFORE_RESTING + 1;
  if (rests < 1) return;
  webhook.restsUntil = fromNow(doublingPause(timings, REST, rests));

  // A resting webhook is sent too little for its deliveries to use up their tries.
  const dayAgo = ago(DAY_MS);
  if (webhook.failingSince > dayAgo) return;
  await em.nativeUpdate(
    EventDelivery,
    { webhookId: webhook.id, status: 'PENDING', queuedAt: { $lt: dayAgo } },
    { status: 'FAILED', dueAt: null, ...failing(faultOf('DELIVERY_FAILED_FOR_A_DAY')) },
  );
}

function pauseAsAsked(em: EntityManager, webhook: EventWebhook): void {
  const auditor = { id: null, name: 'Crivo (HTTP 410)', workspaceId: webhook.workspaceId };
  const changes = changesFrom(webhook, { isPaused: true });
  audit(em, auditor, { action: 'UPDATED', ...about('EVENT_WEBHOOK', webhook), changes });
  webhook.isPaused = true;
}

/** Records one try, and sets when the delivery and its webhook get their next. */
export function recordTry(
  { db, timings }: { db: Database; timings: Timings },
  tried: EventDelivery,
  outcome: Outcome,
): Promise<void> {
  return db.transaction(async ({ em }) => {
    const webhook = await em.findOne(EventWebhook, tried.webhookId, {
      lockMode: LockMode.PESSIMISTIC_WRITE,
    });
    if (!webhook) return;

    // One that was queued again meanwhile no longer matches, and is still to be sent.
    const tries = tried.tries + 1;
    await em.nativeUpdate(
      EventDelivery,
      { id: tried.id, tries: tried.tries, queuedAt: tried.queuedAt },
      { tries, lastTriedAt: new Date(), ...outcome, ...nextStep(timings, tries, outcome) },
    );

    if (outcome.error === null) Object.assign(webhook, NOT_FAILING);
    else await noteFailure(timings, em, webhook);
    if (outcome.responseStatus === GONE) pauseAsAsked(em, webhook);
  });
}
