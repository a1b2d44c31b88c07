import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { unaccent } from '@electric-sql/pglite/contrib/unaccent';
import type { ClientConfig } from 'pg';
import { lock } from 'proper-lockfile';
import { codeOf, messageOf, SetupError } from '../errors.js';
import { EmbeddedLink, SharedSession } from './embedded-link.js';

/** A PostgreSQL that `pg` clients can connect to. */
export interface Postgres {
  connection: ClientConfig;
  close(): Promise<void>;
}

const LOCK_STALE_MS = 10_000;

/** Two processes on one PGlite folder lose data without any error. */
async function lockFolder(dataDir: string): Promise<() => Promise<void>> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    return await lock(dataDir, {
      lockfilePath: join(dataDir, 'lock'),
      stale: LOCK_STALE_MS,
      update: 2_000,
      // Long enough for the lock of a killed process to go stale.
      retries: { retries: 24, factor: 1, minTimeout: 500 },
    });
  } catch (error) {
    throw new SetupError(
      codeOf(error) === 'ELOCKED'
        ? `CRIVO_DATA_DIR (${dataDir}) is in use by another Crivo process.`
        : `CRIVO_DATA_DIR cannot be used: ${messageOf(error)}.`,
    );
  }
}

export async function openEmbeddedPostgres(dataDir: string): Promise<Postgres> {
  const unlock = await lockFolder(dataDir);
  const pglite = await PGlite.create(join(dataDir, 'database'), {
    extensions: { pg_trgm, unaccent },
  });
  // Crivo and BullMQ share the one session, so their table names must differ.
  await pglite.exec('set search_path = public, bullmq');
  const session = new SharedSession(pglite);

  return {
    connection: {
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      stream: () => new EmbeddedLink(session),
    },
    async close() {
      await session.takeTurn();
      await pglite.close();
      await unlock();
    },
  };
}
