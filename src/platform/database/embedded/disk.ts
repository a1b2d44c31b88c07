import { randomBytes } from 'node:crypto';
import { open, readdir, rm, statfs, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../../errors.js';
import { flushFolder } from '../../flush.js';

/** PostgreSQL's code for a full disk. */
export const DISK_FULL = '53100';
/** A new segment of the write-ahead log, and as much again for the tables. */
export const ROOM_MB = 32;

const MB = 1024 * 1024;
const FLUSHES_AT_ONCE = 16;

/** A quota and a limit on a file's size are a full disk too, to whoever meets them. */
export function meansNoRoom(error: unknown): boolean {
  return ['ENOSPC', 'EDQUOT', 'EFBIG'].includes(codeOf(error) ?? '');
}

export async function hasRoom(folder: string): Promise<boolean> {
  const probe = join(folder, 'room.partial');
  try {
    const { bavail, bsize } = await statfs(folder);
    if (bavail * bsize < ROOM_MB * MB) return false;
    // Only a write meets a quota. The bytes are random, since a filesystem may compress.
    await writeFile(probe, Array<Buffer>(ROOM_MB).fill(randomBytes(MB)));
    return true;
  } catch (error) {
    // Any other failure is for the database to name, when it meets it.
    return !meansNoRoom(error);
  } finally {
    await rm(probe, { force: true }).catch(() => {});
  }
}

async function flushFile(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

export async function flushTree(folder: string): Promise<void> {
  const entries = await readdir(folder, { withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map(({ name }) => join(folder, name));
  // Flushes that wait together share the filesystem's commit.
  while (files.length > 0) await Promise.all(files.splice(0, FLUSHES_AT_ONCE).map(flushFile));
  for (const entry of entries) if (entry.isDirectory()) await flushTree(join(folder, entry.name));
  flushFolder(folder);
}
