/**
 * npm run test:faults:without -- [PROTECTION]…
 *
 * Shows that the checker can fail: it removes a protection from a copy of the build, and runs a
 * short suite on that copy.
 */
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../support/rig/own-servers.js';
import { PROTECTIONS } from './protections.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const RUN = ['--import', 'tsx', 'test/faults/run.ts', '--short', '--seed', '1'];

/** Gives the copy's program. */
function buildWithout({ file, replace: [text, replacement] }) {
  const folder = scratchFolder();
  for (const part of ['dist', 'package.json']) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));

  const path = join(folder, 'dist/src', file);
  const parts = readFileSync(path, 'utf8').split(text);
  if (parts.length !== 2)
    throw new Error(`${file} has "${text}" ${parts.length - 1} times, not once.`);
  writeFileSync(path, parts.join(replacement));
  return join(folder, 'dist/src/cli/main.js');
}

function isNoticed(name, program) {
  const { flags, fails } = PROTECTIONS[name];
  const { stdout } = spawnSync(process.execPath, [...RUN, ...flags, '--program', program], {
    cwd: ROOT,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const hasFailed = stdout.includes(`FAIL  ${fails}`);
  console.log(`\nWithout ${name}: ${hasFailed ? 'noticed' : 'NOT NOTICED'}`);
  console.log(hasFailed ? stdout.match(/^(FAIL| {8}).*$/gm).join('\n') : stdout);
  return hasFailed;
}

const known = Object.keys(PROTECTIONS);
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`The protections are: ${known.join(', ')}. "${unknown}" is not one.`);
  process.exit(2);
}
// All the copies first, so that a text which is gone shows at once.
const programs = names.map((name) => buildWithout(PROTECTIONS[name]));
const noticed = names.map((name, index) => isNoticed(name, programs[index]));
process.exit(noticed.every(Boolean) ? 0 : 1);
