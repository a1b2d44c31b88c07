import express, { type Express, type Router } from 'express';
import type { GraphQLSchema } from 'graphql';
import { startHttpServer, type HttpServer } from '../api/http-server.js';
import { buildApiSchema } from '../api/schema.js';
import { startApiServer } from '../api/server.js';
import type { Config, Role } from '../platform/config.js';
import { SetupError } from '../platform/errors.js';
import { Jobs } from '../platform/jobs/jobs.js';
import { createLog } from '../platform/monitoring/log.js';
import { Metrics } from '../platform/monitoring/metrics.js';
import { OutboundHttp } from '../platform/outbound/http.js';
import { Signals } from '../platform/signals.js';
import { logUnreadableSecrets, proofOfKey } from '../platform/secrets/stored-secrets.js';
import { logCautions } from './cautions.js';
import { EVENT_TYPES } from './data-model.js';
import { healthRoutes } from './monitoring/health.js';
import { metricsRoute } from './monitoring/scrape.js';
import { createResolvers } from './resolvers.js';
import { createServices, type Services } from './services.js';
import { openStorage } from './storage.js';
import { startWorkers } from './workers.js';

export interface App {
  /** A worker answers only its health checks here. */
  url: string;
  metricsUrl: string | null;
  /** The first workspace's key, on the one start that had to make it. */
  newAdminKey: string | null;
  schema: GraphQLSchema;
  services: Services;
  /** Lets the turns and requests in progress finish. */
  close(): Promise<void>;
}

function only(...routes: Router[]): Express {
  return express().disable('x-powered-by').disable('etag').use(routes);
}

async function drain(role: Role, server: HttpServer, { jobs, hub }: Services): Promise<void> {
  // A worker's port stays open, so that its health checks tell a stop from a crash.
  if (role === 'worker') return jobs.stopWorking().then(() => server.close());

  const serverClosed = server.close();
  // An API node's requests wait for turns that other nodes will finish.
  await (role === 'api' ? serverClosed : jobs.stopWorking());
  // A request that still waits for a turn would wait in vain.
  hub.close();
  await serverClosed;
}

/** Migrates, then serves the API, runs the workers, or both. */
export async function startApp(config: Config): Promise<App> {
  const { role, metricsHost, metricsPort, timings } = config;
  if (role !== 'all' && config.databaseUrl === undefined) {
    throw new SetupError(
      `The ${role} role needs DATABASE_URL: only one process can open the embedded database, so it must do everything.`,
    );
  }
  const log = createLog(config.logLevel);
  const storage = await openStorage(config, {
    aloneBecause: 'A folder has one server: stop that one, or use another folder.',
  });
  const { db } = storage;
  const metrics = new Metrics();
  const jobs = new Jobs(storage.connection, { db, log, metrics, timings });
  const signals = new Signals(config.redisUrl, log);
  const http = new OutboundHttp(config.allowedHosts, timings.maxOutboundMs);

  const stopping = new AbortController();
  const closers = [
    () => jobs.close(),
    () => http.close(),
    () => Promise.resolve(signals.close()),
    () => storage.close(),
  ];
  async function close(): Promise<void> {
    stopping.abort();
    for (const closeNext of closers.splice(0)) await closeNext();
  }

  try {
    await logCautions(config, db, log);
    const services = createServices(config, { db, jobs, signals, http, log, metrics, timings });
    await logUnreadableSecrets(db, services.secrets, log);
    const schema = buildApiSchema(createResolvers(services), EVENT_TYPES);
    const health = healthRoutes(storage, stopping.signal);

    let metricsUrl: string | null = null;
    if (metricsPort !== undefined) {
      const address = { host: metricsHost, port: metricsPort, prefix: 'CRIVO_METRICS_' };
      const monitor = await startHttpServer(only(health, metricsRoute(db, metrics)), address);
      closers.unshift(() => monitor.close());
      metricsUrl = `${monitor.url}/metrics`;
    }
    const server = await (role === 'worker'
      ? startHttpServer(only(health), config)
      : startApiServer({ ...services, schema }, health, config));
    closers.unshift(() => drain(role, server, services));

    // Last, and not on a worker, so that no key is made that nobody gets to see.
    const newAdminKey =
      role === 'worker' ? null : await services.workspaces.prepareFirst(config.adminKey);
    // Only now, so that a command neither migrates nor makes the first workspace at the same time.
    closers.unshift(await storage.serve(log, { keyProof: proofOfKey(services.secrets) }));
    if (role !== 'api') await startWorkers(services);
    return { url: server.url, metricsUrl, newAdminKey, schema, services, close };
  } catch (error) {
    await close();
    throw error;
  }
}
