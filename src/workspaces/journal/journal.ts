import { Entity } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { Column } from '../../platform/database/columns.js';
import type { Database } from '../../platform/database/database.js';
import type { Log } from '../../platform/monitoring/log.js';
import type { JournalEntry, NewEntry } from './entries.js';
import { appendLines, journalFilesOf } from './files.js';
import { lineageOf } from './lineage.js';

/** Where a node keeps its journal, so that a backup tells its restore where to look. */
@Entity()
export class JournalFile {
  @Column('text', { primary: true })
  path!: string;
}

/** Flushes first, so that a change which the database refuses is never in the journal. */
async function stamp(em: EntityManager, entry: NewEntry): Promise<JournalEntry> {
  await em.flush();
  return { ...entry, at: new Date().toISOString(), lineage: await lineageOf(em) };
}

/**
 * The ids of what was erased or ended, kept outside the database for a restore to apply again.
 * Write last in the transaction: an entry must be on disk before its change is acknowledged.
 */
export class Journal {
  private readonly files: string[];

  constructor(
    dataDir: string,
    private readonly log: Log,
  ) {
    this.files = journalFilesOf(dataDir);
  }

  async start(db: Database): Promise<void> {
    for (const path of this.files) {
      await db.query('insert into journal_file (path) values (?) on conflict do nothing', [path]);
    }
    await appendLines(this.files, [{ kind: 'started' }]).catch((err: unknown) => {
      this.log.error({ err }, 'Erasures fail until CRIVO_DATA_DIR can hold the journal');
    });
  }

  /** Throws if the journal cannot be written, and so undoes the erasure. */
  async recordErasure(em: EntityManager, entry: NewEntry): Promise<void> {
    await appendLines(this.files, [await stamp(em, entry)]);
  }

  /** A full disk must not keep anyone's access alive, so this only logs a failure. */
  async recordEndedAccess(em: EntityManager, entry: NewEntry): Promise<void> {
    await appendLines(this.files, [await stamp(em, entry)]).catch((err: unknown) => {
      this.log.error({ err, entry }, 'A restore would not know that this access has ended');
    });
  }
}
