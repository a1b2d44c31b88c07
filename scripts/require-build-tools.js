/**
 * Runs before the build that an install starts. During `npm install --global` of a git URL, npm
 * takes its own inner install for a global one too, and so leaves the build tools out.
 */
import { existsSync } from 'node:fs';
import process from 'node:process';

if (!existsSync('node_modules/typescript')) {
  process.stderr.write(
    'Crivo cannot be built, because npm has not installed its build tools.\n' +
      'In a clone, run `npm ci` without --omit=dev.\n' +
      'To install a git URL globally, pack it first: npm install --global "$(npm pack --silent URL)"\n',
  );
  process.exitCode = 1;
}
