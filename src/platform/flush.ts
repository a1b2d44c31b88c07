import { closeSync, fsyncSync, openSync } from 'node:fs';
import { codeOf } from './errors.js';

/** Windows cannot flush a folder, and journals its entries by itself. */
export const FLUSHES_FOLDERS = process.platform !== 'win32';

/** A file that was made, renamed or removed stays so through a power cut only after this. */
export function flushFolder(folder: string): void {
  if (!FLUSHES_FOLDERS) return;
  const descriptor = openSync(folder, 'r');
  try {
    flushOpenFolder(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function flushOpenFolder(descriptor: number): void {
  try {
    fsyncSync(descriptor);
  } catch (error) {
    // Some shared and network filesystems have nothing to flush for a folder, and say so.
    if (codeOf(error) !== 'EINVAL') throw error;
  }
}
