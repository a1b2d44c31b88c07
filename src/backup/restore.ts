import { MigrationRunner, type Migration } from '@mikro-orm/migrations';
import type { EntityManager, MigrationObject } from '@mikro-orm/postgresql';
import type { Database } from '../platform/database/database.js';
import { SetupError } from '../platform/errors.js';
import { extendLineage } from '../workspaces/journal/lineage.js';
import { applyJournal, type Reapplied } from './apply-journal.js';
import type { Backup } from './backup-file.js';
import {
  continueJournals,
  readJournals,
  type JournalPlaces,
  type Journals,
} from './find-journals.js';
import { loadRows, type Loaded } from './load-rows.js';
import { expireCursors, holdPendingWork, skipOrderNumbers, type Held } from './lost-time.js';
import { suspendAccess, type Suspended } from './suspend-access.js';
import { LIFT_TIME_LIMITS, LIST_TABLES, MIGRATIONS_TABLE, type Table } from './tables.js';

export interface Restored extends Loaded {
  /** The migrations that came after the backup. */
  applied: string[];
  /** Null for a move. */
  held: Held | null;
  /** Null for a move. */
  suspended: Suspended | null;
  journals: Pick<Journals, 'files' | 'unread'>;
  reapplied: Reapplied;
}

async function checkEmpty(em: EntityManager): Promise<void> {
  if ((await em.execute<Table[]>(LIST_TABLES)).length === 0) return;
  throw new SetupError(
    'The database is not empty. Restore into a new one, before anything has started on it.',
  );
}

/** `migrator.up` also queries outside the transaction, which the embedded database cannot do. */
async function migrate(em: EntityManager, migrations: MigrationObject[]): Promise<void> {
  const runner = new MigrationRunner(em.getDriver(), em.config.get('migrations'), em.config);
  runner.setMasterMigration(em.getTransactionContext());
  for (const { name, class: Step } of migrations) {
    await runner.run(new Step(em.getDriver(), em.config) as Migration, 'up');
    await em.execute(`insert into ${MIGRATIONS_TABLE} (name) values (?)`, [name]);
  }
}

/**
 * Builds the tables as they were at the backup, fills them, and migrates on from there, all in one
 * transaction. In a move, nothing has run since the backup, so everything goes on where it stopped.
 */
export async function restore(
  db: Database,
  backup: Backup,
  { isMove, journalPlaces }: { isMove: boolean; journalPlaces: JournalPlaces },
): Promise<Restored> {
  const known = (db.orm.config.get('migrations').migrationsList ?? []) as MigrationObject[];
  const unknown = backup.migrations.find((name) => !known.some((each) => each.name === name));
  if (unknown !== undefined) {
    throw new SetupError(`The backup is from a later release of Crivo: migration ${unknown}.`);
  }
  const earlier = known.filter(({ name }) => backup.migrations.includes(name));
  const later = known.filter((migration) => !earlier.includes(migration));

  await checkEmpty(db.fork());
  await db.orm.migrator.getStorage().ensureTable?.();
  // A transaction of knex's, which is the kind that migrations run in.
  return db.fork().transactional(async (em) => {
    await em.execute(LIFT_TIME_LIMITS);
    // A node that starts meanwhile waits here, as it does for another node's migrations.
    await em.execute(`select pg_advisory_xact_lock(hashtext('crivo migrations'))`);
    await checkEmpty(em);

    await migrate(em, earlier);
    const loaded = await loadRows(em, backup.batches);
    await migrate(em, later);

    const takenAt = new Date(backup.takenAt);
    const journals = await readJournals(em, journalPlaces, takenAt);
    await extendLineage(em, takenAt);
    // First, so that no new event gets a position that went out after the backup.
    if (!isMove) await expireCursors(em, takenAt);
    const entries = journals.entries.filter(({ kind }) => !isMove || kind === 'contact erased');
    const reapplied = await applyJournal(db, em, entries);
    const suspended = isMove ? null : await suspendAccess(em);

    if (!isMove) await skipOrderNumbers(em, takenAt);
    const held = isMove ? null : await db.within(em, holdPendingWork);
    await continueJournals(journals, journalPlaces.own);
    const applied = later.map(({ name }) => name);
    return { ...loaded, applied, held, suspended, journals, reapplied };
  });
}
