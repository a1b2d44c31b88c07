import { mkdir, open, readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { codeOf, messageOf, SetupError } from '../../platform/errors.js';
import { flushFolder } from '../../platform/flush.js';
import { parseJson } from '../../platform/text/json.js';
import { journalLine, type JournalLine } from './entries.js';

/**
 * Two copies. The one beside the data folder outlives that folder, which a restore replaces. The
 * one inside serves where only the folder is writable or kept, as in a container.
 */
export function journalFilesOf(dataDir: string): string[] {
  return [resolve(dataDir, 'journal.jsonl'), `${resolve(dataDir)}.journal.jsonl`];
}

async function append(file: string, text: string): Promise<void> {
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  const handle = await open(file, 'a', 0o600);
  try {
    await handle.appendFile(text);
    await handle.sync();
  } finally {
    await handle.close();
  }
  flushFolder(dirname(file));
}

/** Returns once the lines are on disk, and throws if no copy took them. */
export async function appendLines(files: string[], lines: JournalLine[]): Promise<void> {
  // Each begins with its line break, so that one which a crash cut short does not spoil the next.
  const text = lines.map((line) => `\n${JSON.stringify(line)}`).join('');
  const results = await Promise.allSettled(files.map((file) => append(file, text)));
  const failures = results.filter((result) => result.status === 'rejected');
  if (failures.length < files.length) return;
  throw new SetupError(`The journal cannot be written: ${messageOf(failures[0]?.reason)}.`);
}

/** Null when there is no such file. A line that was cut short was never acknowledged. */
export async function readLines(file: string): Promise<JournalLine[] | null> {
  const text = await readFile(file, 'utf8').catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return null;
    throw error;
  });
  if (text === null) return null;
  return text.split('\n').flatMap((line) => journalLine.safeParse(parseJson(line)).data ?? []);
}
