import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startApp } from '../app/app.js';
import { hasModel, readConfig, readModelConfig, type Environment } from '../platform/config.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import { newKeySecret } from '../workspaces/api-key.service.js';
import type { Clock } from './clock.js';
import { startScriptedModel } from './script/model-server.js';
import { startShopServer, type ShopServer } from './shop/server.js';

export interface Stage {
  url: string;
  adminKey: string;
  shopServer: ShopServer;
  /** Null when the scripted model stands in for a real one. */
  modelName: string | null;
  /** Starts work that is due now, which the server would find by itself in a few real seconds. */
  wake: Jobs['wake'];
  /** Restarts the server with the configured model, if there is one and it was kept from the past. */
  leaveThePast(): Promise<void>;
  close(): Promise<void>;
}

/** The scripted model's calls move the clock, and a turn's lease must outlast them. */
const TIMINGS = { leaseMs: 60_000 };

/**
 * Starts the real server on a scratch folder. Of the operator's settings, it takes the model's.
 * With a clock it begins on the scripted model, since a month of calls to a real one is slow and paid for.
 */
export async function setStage(env: Environment, clock?: Clock): Promise<Stage> {
  const configured = readModelConfig(env);
  const adminKey = newKeySecret();
  const closers: (() => Promise<void>)[] = [];
  async function close(): Promise<void> {
    for (const closeNext of closers.toReversed()) await closeNext();
  }

  try {
    const dataDir = await mkdtemp(join(tmpdir(), 'crivo-demo-'));
    closers.push(() => rm(dataDir, { recursive: true }));
    const shopServer = await startShopServer();
    closers.push(() => shopServer.close());
    const scripted = hasModel(configured) && !clock ? null : await startScriptedModel(clock);
    if (scripted) closers.push(() => scripted.close());

    const config = readConfig({
      PORT: env.PORT || '0',
      CRIVO_DATA_DIR: dataDir,
      CRIVO_ADMIN_KEY: adminKey,
      CRIVO_ALLOWED_HOSTS: '127.0.0.1',
      CRIVO_LOG_LEVEL: 'error',
      CRIVO_TIMINGS: JSON.stringify(TIMINGS),
      OPENAI_BASE_URL: scripted?.url,
      CRIVO_MODEL: 'scripted',
    });
    let app = await startApp(scripted ? config : { ...config, model: configured });
    closers.push(() => app.close());

    // The folder is thrown away, so the month's thousands of commits need not wait for the disk.
    if (clock) await app.services.db.query('set synchronous_commit = off');

    const { url } = app;
    const modelName = hasModel(configured) ? configured.defaultModel : null;
    async function leaveThePast(): Promise<void> {
      if (!scripted || modelName === null) return;
      await app.close();
      app = await startApp({ ...config, port: Number(new URL(url).port), model: configured });
    }
    const wake: Jobs['wake'] = (name, job) => app.services.jobs.wake(name, job);
    return { url, adminKey, shopServer, modelName, wake, leaveThePast, close };
  } catch (error) {
    await close();
    throw error;
  }
}
