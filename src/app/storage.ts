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

/** A failed query's message is its statement, and then the cause. */
export function causeOf(error: unknown): string | undefined {
  return messageOf(error).split(' - ').at(-1)?.split('\n')[0]?.replace(/\.$/, '');
}

/** Opens the configured database as it is. */
export async function connectStorage(config: Config): Promise<Omit<Storage, 'applied'>> {
  const postgres = await openPostgres(config);
  const { connection } = postgres;
  const db = await Database.open(connection, DATA_MODEL);
  const close = async (): Promise<void> => {
    await db.close();
    await postgres.close();
  };
  return { db, connection, close };
}

/** Opens the configured database, and brings it up to date. */
export async function openStorage(config: Config): Promise<Storage> {
  const storage = await connectStorage(config);
  try {
    return { ...storage, applied: await storage.db.migrate() };
  } catch (error) {
    await storage.close();
    const setting = config.databaseUrl === undefined ? 'CRIVO_DATA_DIR' : 'DATABASE_URL';
    throw new SetupError(`The database in ${setting} cannot be migrated: ${causeOf(error)}.`);
  }
}
