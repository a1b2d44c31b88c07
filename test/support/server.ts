import { randomBytes } from 'node:crypto';
import { cp, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { inject } from 'vitest';
import { startApp } from '../../src/app/app.js';
import { readConfig } from '../../src/platform/config.js';
import { openEmbeddedPostgres } from '../../src/platform/database/embedded/open.js';
import { modelSettings } from './model.js';
import { onPostgres, POSTGRES_URL, REDIS_URL } from './postgres.js';

export function newFolder() {
  return mkdtemp(join(inject('scratch').folder, 'data-'));
}

let emptyDatabase;

/** Making an embedded database takes seconds, so a worker makes one, with no tables, and copies it. */
async function copyEmptyDatabase(dataDir) {
  emptyDatabase ??= newFolder().then(async (folder) => {
    await (await openEmbeddedPostgres(folder)).close();
    return folder;
  });
  await cp(await emptyDatabase, dataDir, { recursive: true });
}

/** The settings of a server with a database of its own, and with no model. */
export async function storageSettings() {
  const settings = { PORT: '0', CRIVO_DATA_DIR: await newFolder(), CRIVO_LOG_LEVEL: 'error' };
  if (!POSTGRES_URL) {
    await copyEmptyDatabase(settings.CRIVO_DATA_DIR);
    return settings;
  }

  const url = new URL(POSTGRES_URL);
  url.pathname = `${inject('scratch').databasePrefix}_${randomBytes(4).toString('hex')}`;
  await onPostgres(`create database ${url.pathname.slice(1)}`);
  const secretKey = randomBytes(32).toString('hex');
  return { ...settings, DATABASE_URL: url.href, REDIS_URL, CRIVO_SECRET_KEY: secretKey };
}

export async function serverSettings() {
  return {
    ...(await storageSettings()),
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
