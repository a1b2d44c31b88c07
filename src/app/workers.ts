import { forgetOldGuesses } from '../actions/feegow/feegow-guess.js';
import { AttachmentWorker } from '../channels/inbound/attachment-worker.js';
import { WebhookWorker } from '../channels/inbound/webhook-worker.js';
import { DeliveryWorker } from '../channels/outbound/delivery-worker.js';
import { typingIndicator } from '../channels/outbound/typing.js';
import { TurnWorker } from '../engine/turn-worker.js';
import { EventSender } from '../event-webhooks/event-sender.js';
import { forgetErasedSends, wasErased } from '../privacy/erasure/late-webhooks.js';
import { RetentionWorker } from '../privacy/retention/retention-worker.js';
import { BacktestRunner } from '../reviews/backtests/backtest-runner.js';
import { lateReviews, lateScreenings } from '../reviews/late-judging.js';
import { BackgroundRuns } from '../triggers/runs/background-runs.js';
import { discardAbandonedThrowaways } from '../triggers/trials/throwaway.js';
import type { Services } from './services.js';

export function startWorkers(services: Services): void {
  const { db, jobs, conversations, runner, team } = services;
  jobs.work(new TurnWorker(services));
  jobs.work(new BackgroundRuns(db, jobs, conversations, runner));
  jobs.work(lateReviews(services));
  jobs.work(lateScreenings(services));
  jobs.work(new BacktestRunner(services));
  jobs.work(services.editions);
  jobs.work(services.embedder);
  jobs.work(new EventSender(services));
  jobs.every('Returning silent conversations', () => team.returnSilent());
  jobs.every('Discarding abandoned trial calls', () => discardAbandonedThrowaways(db));

  const inbox = new WebhookWorker({ ...services, wasErased });
  jobs.work(inbox);
  jobs.work(new AttachmentWorker(services));
  jobs.work(new DeliveryWorker(services));
  jobs.work(typingIndicator(services));
  jobs.every("Forgetting old webhooks' keys", () => inbox.forgetOldKeys());
  jobs.every('Forgetting old answers', () => services.externalChats.forgetOldAnswers());
  jobs.every('Forgetting sends to erased contacts', () => forgetErasedSends(db));
  jobs.every('Forgetting old guesses at birth dates', () => forgetOldGuesses(db));
  jobs.work(new RetentionWorker(services));
}
