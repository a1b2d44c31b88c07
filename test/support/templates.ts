/** Making a database takes seconds, so each test's is a copy of a template. */
import { randomBytes } from 'node:crypto';
import { copyFileSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { openStorage } from '../../src/app/storage.js';
import { readConfig } from '../../src/platform/config.js';
import { openEmbeddedPostgres } from '../../src/platform/database/embedded/open.js';
import { cachedFolder, withLock } from './cache.js';
import { onPostgres, POSTGRES_URL } from './postgres.js';

/** Several times quicker than `fs.cp`, on the 1,400 files of a database. */
function copyFolder(from, to) {
  mkdirSync(to, { recursive: true, mode: 0o700 });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const copy = entry.isDirectory() ? copyFolder : copyFileSync;
    copy(join(from, entry.name), join(to, entry.name));
  }
}

async function migrate(settings) {
  await (await openStorage(readConfig(settings))).close();
}

const EMBEDDED_CODE = 'src/platform/database/embedded';

const emptyFolder = cachedFolder('empty', [EMBEDDED_CODE], async (folder) => {
  await (await openEmbeddedPostgres(folder)).close();
});

const migratedFolder = cachedFolder('migrated', [EMBEDDED_CODE, 'migrations'], async (folder) => {
  copyFolder(await emptyFolder(), folder);
  await migrate({ CRIVO_DATA_DIR: folder });
});

export async function copyEmbeddedDatabase(dataDir, { isEmpty }) {
  copyFolder(await (isEmpty ? emptyFolder() : migratedFolder()), dataDir);
}

function settingsOf(database) {
  const url = Object.assign(new URL(POSTGRES_URL), { pathname: database });
  return { DATABASE_URL: url.href, CRIVO_SECRET_KEY: randomBytes(32).toString('hex') };
}

async function findOrMigrateTemplate() {
  const name = `${inject('scratch').databasePrefix}_template`;
  const found = await onPostgres('select from pg_database where datname = $1', [name]);
  if (found.length > 0) return name;
  await onPostgres(`create database ${name}`);
  await migrate(settingsOf(name));
  return name;
}

let postgresTemplate;

/** Gives the settings that reach it. */
export async function createPostgresDatabase({ isEmpty }) {
  const template = isEmpty
    ? 'default'
    : await (postgresTemplate ??= withLock('template', findOrMigrateTemplate));
  const name = `${inject('scratch').databasePrefix}_${randomBytes(4).toString('hex')}`;
  await onPostgres(`create database ${name} template ${template}`);
  return settingsOf(name);
}
