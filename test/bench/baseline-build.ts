/** A build of the commit that the CPU targets are set against. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BASELINE_COMMIT = 'b488180';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));
const CACHE = process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');

/**
 * Its `main.js`. The first call builds it, with its own dependencies, in the folder that
 * BENCH_BASELINE names or else in the user's cache. That needs git's history and the npm registry.
 */
export function baselineProgram() {
  const folder = resolve(process.env.BENCH_BASELINE ?? join(CACHE, 'crivo', BASELINE_COMMIT));
  // Written last, so that a build which was interrupted is made again.
  const marker = join(folder, `built-${BASELINE_COMMIT}`);
  if (!existsSync(marker)) {
    console.log(`Building commit ${BASELINE_COMMIT} in ${folder}`);
    mkdirSync(folder, { recursive: true });
    const archive = join(folder, 'source.tar');
    const run = (cwd, command, ...args) =>
      execFileSync(command, args, { cwd, stdio: ['ignore', 'ignore', 'inherit'] });
    run(CHECKOUT, 'git', 'archive', '--output', archive, BASELINE_COMMIT);
    run(folder, 'tar', '-xf', archive);
    run(folder, 'npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error');
    run(folder, 'npm', 'run', 'build:server');
    writeFileSync(marker, '');
  }
  return join(folder, 'dist/src/cli/main.js');
}
