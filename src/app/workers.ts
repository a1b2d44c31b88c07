import { forgetOldGuesses } from '../actions/feegow/feegow-guess.js';
import { endSales } from '../catalog/end-sales.js';
import { AttachmentWorker } from '../channels/inbound/attachment-worker.js';
import { WebhookWorker } from '../channels/inbound/webhook-worker.js';
import { DeliveryWorker } from '../channels/outbound/delivery-worker.js';
import { typingIndicator } from '../channels/outbound/typing.js';
import { RatingWorker } from '../conversations/ratings/rating-worker.js';
import { FollowUpWorker } from '../engine/follow-ups/follow-up-worker.js';
import { OpeningWorker } from '../engine/out-of-hours/opening-worker.js';
import { EventSender } from '../event-webhooks/event-sender.js';
import { OutreachWorker } from '../outreach/outreach-worker.js';
import { forgetErasedSends, wasErased } from '../privacy/erasure/late-webhooks.js';
import { RetentionWorker } from '../privacy/retention/retention-worker.js';
import { forgetOldReminders } from '../reminders/reminder-data.js';
import { ReminderReplies } from '../reminders/replies/reply-worker.js';
import { ReminderScans } from '../reminders/scanning/scan-worker.js';
import { reminderHooks } from '../reminders/sending/outreach-hooks.js';
import { withdrawStale } from '../reminders/sending/withdraw-stale.js';
import { BacktestRunner } from '../reviews/backtests/backtest-runner.js';
import { lateReviews, lateScreenings } from '../reviews/late-judging.js';
import { ApprovalExpiry } from '../triggers/approvals/expiry-worker.js';
import { noticeHooks } from '../shop/notices.js';
import { OrderWorker } from '../shop/order-worker.js';
import { BackgroundRuns } from '../triggers/runs/background-runs.js';
import { discardAbandonedThrowaways } from '../engine/trials/throwaway.js';
import { SuiteRunner } from '../scenarios/suites/suite-runner.js';
import { requeueStranded } from '../team/inbox/stranded.js';
import type { Services } from './services.js';

export async function startWorkers(services: Services): Promise<void> {
  const { db, jobs, team, timings } = services;
  const webhooks = new WebhookWorker({ ...services, wasErased });
  const eventSender = new EventSender(services);
  await eventSender.listenForAll();
  jobs.work([
    services.turns,
    new FollowUpWorker(services),
    new RatingWorker(services),
    new OpeningWorker(services),
    new BackgroundRuns(services),
    new ApprovalExpiry(services),
    lateReviews(services),
    lateScreenings(services),
    new BacktestRunner(services),
    new SuiteRunner(services),
    services.collector,
    services.visitCounter,
    services.editions,
    services.embedder,
    eventSender,
    webhooks,
    services.stateChecks,
    new AttachmentWorker(services),
    new DeliveryWorker(services),
    typingIndicator(services),
    new OutreachWorker(services, {
      REMINDER: reminderHooks(services),
      ORDER: noticeHooks(services),
    }),
    new OrderWorker(services),
    new ReminderScans(services),
    new ReminderReplies(services),
    new RetentionWorker(services),
  ]);

  // People wait for these two, so they run more often than the chores that only delete. Started
  // together, their queries share a round trip.
  jobs.every(
    'Moving silent and stranded conversations',
    () => Promise.all([team.returnSilent(), requeueStranded(db, services.conversations)]),
    2 * timings.sweepEveryMs,
  );
  jobs.every('Ending dated sales', () => endSales(db));
  jobs.every('Withdrawing stale reminders', () => withdrawStale(services));
  jobs.every('Forgetting old reminders', () => forgetOldReminders(db));
  jobs.every('Discarding abandoned trial calls', () => discardAbandonedThrowaways(db));
  jobs.every("Forgetting old webhooks' keys", () => webhooks.forgetOldKeys());
  jobs.every('Forgetting unsent uploads', () => services.uploads.forgetUnsent());
  jobs.every('Forgetting old answers', () => services.externalChats.forgetOldAnswers());
  jobs.every('Forgetting sends to erased contacts', () => forgetErasedSends(db));
  jobs.every('Forgetting old guesses at birth dates', () => forgetOldGuesses(db));
}
