/**
 * npm run test:faults:without -- [PROTECTION[+PROTECTION]…]…
 *
 * Shows that the checker can fail: it removes a protection from a copy of the build, and runs a
 * short suite on that copy. Those joined by a plus share one copy and one run.
 */
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../support/rig/own-servers.js';
import { PROTECTIONS } from './protections.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const RUN = ['--import', 'tsx', 'test/faults/run.ts', '--short', '--seed', '1'];

function remove(folder, { file, replace: [text, replacement] }) {
  const path = join(folder, 'dist/src', file);
  const parts = readFileSync(path, 'utf8').split(text);
  if (parts.length !== 2) {
    throw new Error(`${file} has "${text}" ${parts.length - 1} times, not once.`);
  }
  writeFileSync(path, parts.join(replacement));
}

/** Gives the copy's program. */
function buildWithout(names) {
  const folder = scratchFolder();
  for (const part of ['dist', 'package.json']) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  for (const name of names) remove(folder, PROTECTIONS[name]);
  return join(folder, 'dist/src/cli/main.js');
}

function areNoticed(names, program) {
  const flags = names.flatMap((name) => PROTECTIONS[name].flags);
  const { stdout } = spawnSync(process.execPath, [...RUN, ...flags, '--program', program], {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const missed = names.filter((name) => !stdout.includes(PROTECTIONS[name].reports));
  const verdict = missed.length === 0 ? 'noticed' : `NOT NOTICED: ${missed.join(', ')}`;
  console.log(`\nWithout ${names.join(', ')}: ${verdict}`);
  console.log(missed.length === 0 ? stdout.match(/^(FAIL| {8}).*$/gm).join('\n') : stdout);
  return missed.length === 0;
}

const known = Object.keys(PROTECTIONS);
const runs = (process.argv.length > 2 ? process.argv.slice(2) : known).map((each) =>
  each.split('+'),
);
const unknown = runs.flat().find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`The protections are: ${known.join(', ')}. "${unknown}" is not one.`);
  process.exit(2);
}
// All the copies first, so that a text which is gone shows at once.
const programs = runs.map(buildWithout);
const noticed = runs.map((names, index) => areNoticed(names, programs[index]));
process.exit(noticed.every(Boolean) ? 0 : 1);
