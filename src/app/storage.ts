import type { ClientConfig } from 'pg';
import type { Config } from '../platform/config.js';
import { openPostgres } from '../platform/database/connect.js';
import { Database } from '../platform/database/database.js';
import { messageOf, SetupError } from '../platform/errors.js';
import { DATA_MODEL } from './data-model.js';

export interface Storage {
  db: Database;
  connection: ClientConfig;
  /** The migrations that opening it ran. */
  applied: string[];
  close(): Promise<void>;
}

/** Opens the configured database, and brings it up to date. */
export async function openStorage(config: Config): Promise<Storage> {
  const postgres = await openPostgres(config);
  const { connection } = postgres;
  const db = await Database.open(connection, DATA_MODEL);
  const close = async (): Promise<void> => {
    await db.close();
    await postgres.close();
  };
  try {
    return { db, connection, applied: await db.migrate(), close };
  } catch (error) {
    await close();
    // A failed query's message is its statement, and then the cause.
    const cause = messageOf(error).split(' - ').at(-1)?.split('\n')[0];
    const setting = config.databaseUrl === undefined ? 'CRIVO_DATA_DIR' : 'DATABASE_URL';
    throw new SetupError(`The database in ${setting} cannot be migrated: ${cause}.`);
  }
}
