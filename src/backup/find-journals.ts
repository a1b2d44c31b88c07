import type { EntityManager } from '@mikro-orm/postgresql';
import { messageOf, SetupError } from '../platform/errors.js';
import type { JournalEntry } from '../workspaces/journal/entries.js';
import { appendLines, readLines } from '../workspaces/journal/files.js';
import { isFromCopy, lineageOf } from '../workspaces/journal/lineage.js';

export interface JournalPlaces {
  /** Those of the data folder that is being restored into. */
  own: string[];
  /** Read if they can be. */
  usual: string[];
  /** Named by the operator, so each must be read. */
  given: string[];
}

export interface Journals {
  files: string[];
  /** Those that may exist, and could not be read. */
  unread: { file: string; cause: string }[];
  /** Oldest first. */
  entries: JournalEntry[];
}

/** Reads the journal of every node that the backup names, and of all restored from them. */
export async function readJournals(
  em: EntityManager,
  places: JournalPlaces,
  takenAt: Date,
): Promise<Journals> {
  const known = await em.execute<{ path: string }[]>('select path from journal_file order by path');
  const { own, usual, given } = places;
  const candidates = new Set([...given, ...known.map(({ path }) => path), ...own, ...usual]);
  const workspaces = await em.execute<{ id: string }[]>('select id from workspace');
  const workspaceIds = new Set(workspaces.map(({ id }) => id));
  const lineage = await lineageOf(em);
  const files: string[] = [];
  const unread: Journals['unread'] = [];
  const entries = new Map<string, JournalEntry>();

  for (const file of candidates) {
    const lines = await readLines(file).catch((error: unknown) => {
      const cause = messageOf(error);
      if (given.includes(file)) throw new SetupError(`${file} cannot be read: ${cause}.`);
      unread.push({ file, cause });
      return null;
    });
    if (given.includes(file) && !lines?.length) throw new SetupError(`${file} is not a journal.`);
    if (!lines) continue;
    files.push(file);
    for (const line of lines) {
      if (line.kind === 'restored') for (const next of line.into) candidates.add(next);
      if (!('id' in line) || !workspaceIds.has(line.workspaceId)) continue;
      if (!isFromCopy(line, lineage, takenAt)) entries.set(line.id, line);
    }
  }
  return { files, unread, entries: [...entries.values()].sort((a, b) => a.id.localeCompare(b.id)) };
}

/** Lets the old folder be deleted, and a second restore of an old backup find the new journal. */
export async function continueJournals({ files, entries }: Journals, own: string[]): Promise<void> {
  if (entries.length > 0) await appendLines(own, entries);
  const former = files.filter((file) => !own.includes(file));
  // A journal that was rescued from another machine may well be read-only.
  await appendLines(former, [{ kind: 'restored', into: own }]).catch(() => {});
}
