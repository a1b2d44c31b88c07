import type { GraphQLSchema } from 'graphql';
import { buildApiSchema } from '../api/schema.js';
import { startApiServer } from '../api/server.js';
import { AttachmentWorker } from '../channels/attachments/attachment-worker.js';
import { InboxWorker } from '../channels/inbound/inbox-worker.js';
import { DeliveryWorker } from '../channels/outbound/delivery-worker.js';
import { typingIndicator } from '../channels/outbound/typing.js';
import { TurnWorker } from '../engine/turn-worker.js';
import { EventSender } from '../external/event-webhooks/event-sender.js';
import type { Config } from '../platform/config.js';
import { Jobs } from '../platform/jobs.js';
import { createLog } from '../platform/log.js';
import { Metrics } from '../platform/metrics.js';
import { OutboundHttp } from '../platform/outbound/http.js';
import { Signals } from '../platform/signals.js';
import { logUnreadableSecrets } from '../platform/stored-secrets.js';
import { forgetErasedSends, wasErased } from '../privacy/erasure/late-webhooks.js';
import { RetentionWorker } from '../privacy/retention/retention-worker.js';
import { BacktestRunner } from '../reviews/backtests/backtest-runner.js';
import { lateReviews, lateScreenings } from '../reviews/late-judging.js';
import { BackgroundRuns } from '../triggers/runs/background-runs.js';
import { discardAbandonedThrowaways } from '../triggers/trials/throwaway.js';
import { EVENT_TYPES } from './data-model.js';
import { createResolvers } from './resolvers.js';
import { Services } from './services.js';
import { openStorage } from './storage.js';

export interface App {
  url: string;
  /** The first workspace's key, on the one start that had to make it. */
  newAdminKey: string | null;
  schema: GraphQLSchema;
  services: Services;
  /** Lets the turns and requests in progress finish. */
  close(): Promise<void>;
}

function startWorkers(services: Services): void {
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

  const inbox = new InboxWorker({ ...services, wasErased });
  jobs.work(inbox);
  jobs.work(new AttachmentWorker(services));
  jobs.work(new DeliveryWorker(services));
  jobs.work(typingIndicator(services));
  jobs.every("Forgetting old webhooks' keys", () => inbox.forgetOldKeys());
  jobs.every('Forgetting old answers', () => services.externalChats.forgetOldAnswers());
  jobs.every('Forgetting sends to erased contacts', () => forgetErasedSends(db));
  jobs.work(new RetentionWorker(services));
}

/** Migrates, then serves the API and runs the workers. */
export async function startApp(config: Config): Promise<App> {
  const log = createLog(config.logLevel);
  const storage = await openStorage(config);
  const metrics = new Metrics();
  const jobs = new Jobs(storage.connection, log, metrics);
  const signals = new Signals(config.redisUrl, log);
  const http = new OutboundHttp(config.allowedHosts);

  const closers = [
    () => jobs.close(),
    () => http.close(),
    () => Promise.resolve(signals.close()),
    () => storage.close(),
  ];
  async function close(): Promise<void> {
    for (const closeNext of closers.splice(0)) await closeNext();
  }

  try {
    const services = new Services(config, { db: storage.db, jobs, signals, http, log, metrics });
    await logUnreadableSecrets(storage.db, services.secrets, log);
    const schema = buildApiSchema(createResolvers(services), EVENT_TYPES);
    const server = await startApiServer({ ...services, schema }, config);
    closers.unshift(async () => {
      const serverClosed = server.close();
      await jobs.stopWorking();
      // A request that still waits for a turn would wait in vain.
      services.hub.close();
      await serverClosed;
    });

    // Last, so that a start which fails does not make a key that nobody gets to see.
    const newAdminKey = await services.workspaces.prepareFirst(config.adminKey);
    startWorkers(services);
    return { url: server.url, newAdminKey, schema, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
