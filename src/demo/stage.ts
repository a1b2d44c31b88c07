import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startApp } from '../app/app.js';
import { hasModel, readConfig, readModelConfig, type Environment } from '../platform/config.js';
import { newKeySecret } from '../workspaces/api-key.service.js';
import { startScriptedModel } from './script/model-server.js';
import { startShopServer, type ShopServer } from './shop/server.js';

export interface Stage {
  url: string;
  adminKey: string;
  shopServer: ShopServer;
  /** Null when the scripted model stands in for a real one. */
  modelName: string | null;
  close(): Promise<void>;
}

/** Starts the real server on a scratch folder. Of the operator's settings, it takes the model's. */
export async function setStage(env: Environment): Promise<Stage> {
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
    const scripted = hasModel(configured) ? null : await startScriptedModel();
    if (scripted) closers.push(() => scripted.close());

    const config = readConfig({
      PORT: env.PORT || '0',
      CRIVO_DATA_DIR: dataDir,
      CRIVO_ADMIN_KEY: adminKey,
      CRIVO_ALLOWED_HOSTS: '127.0.0.1',
      CRIVO_LOG_LEVEL: 'error',
      OPENAI_BASE_URL: scripted?.url,
      CRIVO_MODEL: 'scripted',
    });
    const app = await startApp(scripted ? config : { ...config, model: configured });
    closers.push(() => app.close());

    const modelName = scripted ? null : configured.defaultModel;
    return { url: app.url, adminKey, shopServer, modelName, close };
  } catch (error) {
    await close();
    throw error;
  }
}
