/** Tells a database from its copies, which have the same workspaces and may share its journal. */
import { Entity } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { Column } from '../../platform/database/columns.js';
import type { JournalEntry } from './entries.js';

/** A restore that the data has been through. */
@Entity()
export class Restoration {
  /** As ISO text, since it also serves as the restore's name. */
  @Column('text', { primary: true })
  restoredAt!: string;
}

/** The times of the restores that led to this database, oldest first. */
export async function lineageOf(em: EntityManager): Promise<string[]> {
  return (await em.findAll(Restoration)).map(({ restoredAt }) => restoredAt).sort();
}

export async function extendLineage(em: EntityManager, takenAt: Date): Promise<void> {
  // Always later than its backup's time, even on a machine whose clock is behind.
  const restoredAt = new Date(Math.max(Date.now(), takenAt.getTime() + 1)).toISOString();
  await em.insert(Restoration, { restoredAt });
}

/**
 * A database that branched off before the backup was taken is a copy, since the backed-up one went
 * on beside it. One that branched off later may have taken its place.
 */
export function isFromCopy(entry: JournalEntry, lineage: string[], takenAt: Date): boolean {
  const branchedAt = entry.lineage.find((restoredAt) => !lineage.includes(restoredAt));
  return branchedAt !== undefined && new Date(branchedAt) <= takenAt;
}
