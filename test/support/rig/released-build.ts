/** A build of release 0.1.0, for the upgrade tests and as the baseline of the CPU targets. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASED_COMMIT = 'b488180';

const CHECKOUT = fileURLToPath(new URL('../../..', import.meta.url));
const CACHE = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');

/**
 * Its checkout. The first call builds it, with its own dependencies, in the folder that
 * RELEASED_BUILD names or else in the user's cache. That needs git's history and the npm registry.
 */
export function releasedCheckout() {
  const folder = resolve(process.env.RELEASED_BUILD ?? join(CACHE, 'crivo', RELEASED_COMMIT));
  // Written last, so that a build which was interrupted is made again.
  const marker = join(folder, `built-${RELEASED_COMMIT}`);
  if (!existsSync(marker)) {
    console.log(`Building commit ${RELEASED_COMMIT} in ${folder}`);
    mkdirSync(folder, { recursive: true });
    const archive = join(folder, 'source.tar');
    const run = (cwd, command, ...args) =>
      execFileSync(command, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    run(CHECKOUT, 'git', 'archive', '--output', archive, RELEASED_COMMIT);
    run(folder, 'tar', '-xf', archive);
    run(folder, 'npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
    run(folder, 'npm', 'run', 'build:server');
    writeFileSync(marker, '');
  }
  return folder;
}

export function releasedProgram() {
  return join(releasedCheckout(), 'dist/src/cli/main.js');
}
