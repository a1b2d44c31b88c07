import type { Config } from '../platform/config.js';
import type { Database } from '../platform/database/database.js';
import type { Log } from '../platform/monitoring/log.js';
import { DATA_MODEL } from './data-model.js';

async function findNewerMigrations(db: Database): Promise<string[]> {
  const known = DATA_MODEL.migrations.map(({ name }) => name);
  const applied = await db.query<{ name: string }>(
    'select name from mikro_orm_migrations order by id',
  );
  return applied.map(({ name }) => name).filter((name) => !known.includes(name));
}

/** What a node starts in spite of, and its operator should know. */
export async function logCautions(config: Config, db: Database, log: Log): Promise<void> {
  // Refusing would keep an old node from restarting halfway through an upgrade.
  const migrations = await findNewerMigrations(db);
  if (migrations.length > 0) {
    log.warn({ migrations }, 'A newer Crivo has migrated the database; upgrade this node');
  }
  if (config.role !== 'all' && config.redisUrl === undefined) {
    log.warn('Without REDIS_URL, replies reach clients up to a second late, and chunks not at all');
  }
}
