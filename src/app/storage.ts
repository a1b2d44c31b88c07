import type { Config } from '../platform/config.js';
import { openPostgres } from '../platform/database/connect.js';
import { Database } from '../platform/database/database.js';
import type { OpenOptions, Postgres } from '../platform/database/postgres.js';
import { messageOf, SetupError } from '../platform/errors.js';
import { DATA_MODEL } from './data-model.js';

export interface Storage extends Postgres {
  db: Database;
  /** The migrations that opening it ran. */
  applied: string[];
}

/** A failed query's message is its statement, and then the cause. */
export function causeOf(error: unknown): string | undefined {
  return messageOf(error).split(' - ').at(-1)?.split('\n')[0]?.replace(/\.$/, '');
}

/** Opens the configured database as it is. */
export async function connectStorage(
  config: Config,
  options?: OpenOptions,
): Promise<Omit<Storage, 'applied'>> {
  const postgres = await openPostgres(config, options);
  const db = await Database.open(postgres.connection, DATA_MODEL);
  const close = async (): Promise<void> => {
    await db.close();
    await postgres.close();
  };
  return { ...postgres, db, close };
}

/** Opens the configured database, and brings it up to date. */
export async function openStorage(config: Config, options?: OpenOptions): Promise<Storage> {
  const storage = await connectStorage(config, options);
  try {
    return { ...storage, applied: await storage.db.migrate() };
  } catch (error) {
    await storage.close();
    const setting = config.databaseUrl === undefined ? 'CRIVO_DATA_DIR' : 'DATABASE_URL';
    throw new SetupError(`The database in ${setting} cannot be migrated: ${causeOf(error)}.`);
  }
}
