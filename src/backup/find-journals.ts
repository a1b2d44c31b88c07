import type { EntityManager } from '@mikro-orm/postgresql';
import { SetupError } from '../platform/errors.js';
import type { JournalEntry, JournalLine } from '../workspaces/journal/entries.js';
import { appendLines, readLines } from '../workspaces/journal/files.js';

export interface JournalPlaces {
  /** Those of the data folder that is being restored into. */
  own: string[];
  /** Read if they exist. */
  usual: string[];
  /** Named by the operator, so each must exist. */
  given: string[];
}

export interface Journals {
  files: string[];
  /** Oldest first. */
  entries: JournalEntry[];
}

/**
 * Where earlier restores took this data. If the server wrote here afterwards, it went on, and that
 * restore was only a copy, whose erasures are not its own.
 */
function successorsIn(lines: JournalLine[]): string[] {
  const lastOwn = lines.findLastIndex(({ kind }) => kind !== 'restored');
  return lines.slice(lastOwn + 1).flatMap((line) => (line.kind === 'restored' ? line.into : []));
}

/** Reads the journal of every node that the restored database has known, and of its successors. */
export async function readJournals(em: EntityManager, places: JournalPlaces): Promise<Journals> {
  const known = await em.execute<{ path: string }[]>('select path from journal_file order by path');
  const { own, usual, given } = places;
  const candidates = new Set([...given, ...known.map(({ path }) => path), ...own, ...usual]);
  const workspaces = await em.execute<{ id: string }[]>('select id from workspace');
  const workspaceIds = new Set(workspaces.map(({ id }) => id));
  const files: string[] = [];
  const entries = new Map<string, JournalEntry>();

  for (const file of candidates) {
    const lines = await readLines(file);
    if (given.includes(file) && !lines?.length) throw new SetupError(`${file} is not a journal.`);
    if (!lines) continue;
    files.push(file);
    for (const successor of successorsIn(lines)) candidates.add(successor);
    for (const line of lines) {
      if ('id' in line && workspaceIds.has(line.workspaceId)) entries.set(line.id, line);
    }
  }
  return { files, entries: [...entries.values()].sort((a, b) => a.id.localeCompare(b.id)) };
}

/** Lets the old folder be deleted, and a second restore of an old backup find the new journal. */
export async function continueJournals({ files, entries }: Journals, own: string[]): Promise<void> {
  if (entries.length > 0) await appendLines(own, entries);
  const former = files.filter((file) => !own.includes(file));
  // A journal that was rescued from another machine may well be read-only.
  await appendLines(former, [{ kind: 'restored', into: own }]).catch(() => {});
}
