import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startApp, type App } from '../src/app/app.js';
import { readConfig } from '../src/platform/config.js';

/** Runs `work` against a server on a new embedded database. */
export async function withScratchApp(work: (app: App) => Promise<void>): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), 'crivo-'));
  const app = await startApp(readConfig({ CRIVO_DATA_DIR: dataDir, PORT: '0' }));
  try {
    await work(app);
  } finally {
    await app.close();
    await rm(dataDir, { recursive: true });
  }
}
