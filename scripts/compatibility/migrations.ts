import { readFileSync } from 'node:fs';
import { migrations } from '../../migrations/index.js';
import { sha256 } from '../../src/platform/secrets/secrets.js';

export interface Fingerprint {
  name: string;
  sha256: string;
}

export function migrationFingerprints(): Fingerprint[] {
  return migrations.map(({ name }) => ({
    name,
    sha256: sha256(readFileSync(`migrations/${name}.ts`, 'utf8')),
  }));
}

/** A database that has run a migration never runs it again, so an edit would reach only new ones. */
export function migrationBreaks(released: Fingerprint[], current: Fingerprint[]): string[] {
  return released.flatMap((was, index) => {
    const now = current[index];
    if (now?.name !== was.name) return [`Migration ${was.name} was removed, renamed or moved.`];
    return now.sha256 === was.sha256 ? [] : [`Migration ${was.name} was edited.`];
  });
}
