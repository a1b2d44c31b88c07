/** Sorts the test files by what they need, so that nobody has to keep a list. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../', import.meta.url));
/** These have commands of their own. */
const OTHER_SUITES = /^test\/(browser|install|models)\//;
/** Whatever opens a database gets it from one of these. */
const STARTS_SERVER = /^test\/support\/server\.ts$|^src\/(app\/(app|storage)|demo\/stage)\.ts$/;

function importsOf(file: string): string[] {
  const imports = readFileSync(ROOT + file, 'utf8').matchAll(/from '(\.[^']*)\.js'/g);
  const paths = [...imports].map(([, path]) => posix.join(posix.dirname(file), `${path}.ts`));
  return paths.filter((path) => existsSync(ROOT + path));
}

function needsServer(file: string, seen = new Set<string>()): boolean {
  if (STARTS_SERVER.test(file)) return true;
  if (seen.has(file) || !file.startsWith('test/')) return false;
  seen.add(file);
  return importsOf(file).some((path) => needsServer(path, seen));
}

const files = readdirSync(`${ROOT}test`, { recursive: true, encoding: 'utf8' })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && !OTHER_SUITES.test(file));

export const SERVER_TESTS = files.filter((file) => needsServer(file));
export const PURE_TESTS = files.filter((file) => !SERVER_TESTS.includes(file));

/** Those that run side by side do so because they mostly wait. */
export function mostlyWaits(path: string): boolean {
  return readFileSync(path, 'utf8').includes('runSideBySide()');
}
