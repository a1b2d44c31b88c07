/** What takes seconds to make is kept between runs, under a hash of what it is made from. */
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { inject } from 'vitest';

export const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const CACHE = join(ROOT, 'node_modules/.cache/crivo-tests');

/** Runs `work` in one of this run's workers at a time. */
export async function withLock(name, work) {
  const lock = join(inject('scratch').folder, `${name}.lock`);
  for (;;) {
    try {
      fs.mkdirSync(lock);
      break;
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
      await sleep(50);
    }
  }
  try {
    return await work();
  } finally {
    fs.rmdirSync(lock);
  }
}

function filesIn(path) {
  if (!fs.statSync(path).isDirectory()) return [path];
  return fs.readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function hashOf(inputs) {
  const hash = createHash('sha256').update(process.version);
  // The lockfile stands for the version of every library.
  for (const file of [...inputs, 'package-lock.json'].flatMap((path) => filesIn(join(ROOT, path))))
    hash.update(file).update(fs.readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

async function findOrFill(name, inputs, fill) {
  const folder = join(CACHE, name, hashOf(inputs));
  if (fs.existsSync(folder)) return folder;
  fs.rmSync(join(CACHE, name), { recursive: true, force: true });
  // Renamed when whole, so that an interrupted run leaves nothing that a later one would use.
  const partial = `${folder}.partial`;
  fs.mkdirSync(partial, { recursive: true });
  await fill(partial);
  fs.renameSync(partial, folder);
  return folder;
}

/** A function that gives a folder filled by `fill`. `inputs` are paths from the project's root. */
export function cachedFolder(name, inputs, fill) {
  let folder;
  return () => (folder ??= withLock(name, () => findOrFill(name, inputs, fill)));
}
