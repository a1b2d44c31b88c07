/**
 * Two processes on one PGlite folder lose data without any error. The lock is the operating
 * system's, so it lasts exactly as long as its process, however long that is paused.
 */
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join, sep } from 'node:path';
import { codeOf } from '../../errors.js';

/** How long release 0.1.0 may go without touching its lock. */
const STALE_MS = 10_000;
const NEVER_STALE = new Date('2100-01-01');

/** The library's version 1.6.0 crashes Node 20 as it loads. */
async function tryLock(descriptor: number): Promise<boolean> {
  try {
    return (await import('fs-native-extensions')).tryLock(descriptor);
  } catch (error) {
    if (codeOf(error) !== 'ADDON_NOT_FOUND') throw error;
  }
  // The library has no build for Alpine or 32-bit Linux. This lock stays with the descriptor too.
  const flock = spawnSync('flock', ['-n', '0'], { stdio: [descriptor, 'ignore', 'ignore'] });
  if (flock.error) throw flock.error;
  return flock.status === 0;
}

/** As far as Linux shows: the processes of this user, in this container. */
function isOpenInAProcess(folder: string): boolean {
  const orNone = (read: () => string[]): string[] => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  const inside = fs.realpathSync(folder) + sep;
  return orNone(() => fs.readdirSync('/proc'))
    .flatMap((id) => orNone(() => fs.readdirSync(`/proc/${id}/fd`).map((n) => `${id}/fd/${n}`)))
    .flatMap((link) => orNone(() => [fs.readlinkSync(`/proc/${link}`)]))
    .some((file) => file.startsWith(join(inside, 'database', 'base')));
}

/**
 * Release 0.1.0 knows only a folder named `lock`, which it touches every few seconds. It is waited
 * for, and then kept out by a file of that name, which it can neither outwait nor remove.
 */
function shutOutRelease010(dataDir: string, path: string): boolean {
  const found = fs.statSync(path, { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    if (Math.abs(Date.now() - found.mtimeMs) < STALE_MS || isOpenInAProcess(dataDir)) return false;
    fs.rmdirSync(path);
  }
  fs.writeFileSync(path, '');
  fs.utimesSync(path, NEVER_STALE, NEVER_STALE);
  return true;
}

/** Gives the function that unlocks it, or null if another process has it. */
export async function tryLockFolder(dataDir: string): Promise<(() => void) | null> {
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // Never removed: a process that had it open would lock a file that no other can find.
  const descriptor = fs.openSync(join(dataDir, 'owner.lock'), 'a+', 0o600);
  const formerLock = join(dataDir, 'lock');
  let isOurs = false;
  try {
    isOurs = (await tryLock(descriptor)) && shutOutRelease010(dataDir, formerLock);
  } finally {
    if (!isOurs) fs.closeSync(descriptor);
  }
  if (!isOurs) return null;
  return () => {
    fs.rmSync(formerLock, { force: true });
    fs.closeSync(descriptor);
  };
}
