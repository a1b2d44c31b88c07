import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { SCRYPT_COST } from '../../src/workspaces/members/password-hash.js';
import { modelSettings } from './model.js';
import { POSTGRES_URL, REDIS_URL } from './postgres.js';
import { copyEmbeddedDatabase, createPostgresDatabase } from './templates.js';
import { timingSettings } from './timings.js';

// The real cost is a third of a second for each sign-in. Programs that tests start still pay it.
Object.assign(SCRYPT_COST, { N: 2 ** 12, p: 1 });

export function newFolder() {
  return mkdtemp(join(inject('scratch').folder, 'data-'));
}

/**
 * The settings of a server with a database of its own, and with no model. The database is migrated,
 * unless `isEmpty` asks for one with no tables.
 */
export async function storageSettings({ isEmpty = false } = {}) {
  const settings = {
    PORT: '0',
    CRIVO_DATA_DIR: await newFolder(),
    CRIVO_LOG_LEVEL: 'error',
    ...timingSettings(),
  };
  if (POSTGRES_URL)
    return { ...settings, REDIS_URL, ...(await createPostgresDatabase({ isEmpty })) };
  await copyEmbeddedDatabase(settings.CRIVO_DATA_DIR, { isEmpty });
  return settings;
}

export async function serverSettings(storage?) {
  return {
    ...(await storageSettings(storage)),
    ...(await modelSettings()),
    CRIVO_ALLOWED_HOSTS: '127.0.0.1',
    // Only ever handed to the local providers, which record it and do not call it.
    CRIVO_PUBLIC_URL: 'https://crivo.example',
    CRIVO_JUDGE_TIMEOUT_MS: '5000',
  };
}

let shared;

/** The real server, in this process. Tests keep apart by taking a workspace each. */
export function sharedServer() {
  shared ??= serverSettings().then((settings) => startApp(readConfig(settings)));
  return shared;
}

/** For what the API rightly cannot do, such as making time pass. */
export async function sql(statement, parameters = []) {
  return (await sharedServer()).services.db.query(statement, parameters);
}
