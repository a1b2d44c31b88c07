import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onPostgres, POSTGRES_URL } from './postgres.js';

/** Gives the run a folder and a prefix for its databases, and removes all of them at the end. */
export default async function setUp(project) {
  const folder = await mkdtemp(join(tmpdir(), 'crivo-test-'));
  const databasePrefix = `crivo_test_${randomBytes(4).toString('hex')}`;
  project.provide('scratch', { folder, databasePrefix });

  return async () => {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    if (!POSTGRES_URL) return;
    const made = await onPostgres(
      'select datname from pg_database where starts_with(datname, $1)',
      [databasePrefix],
    );
    for (const { datname } of made) await onPostgres(`drop database ${datname} with (force)`);
  };
}
