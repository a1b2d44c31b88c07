/**
 * The tests start the program about two hundred times, and Node spends most of each start finding
 * and compiling some 3,000 modules. So the built program is packed into one file, whose compiled
 * code is kept. Each module keeps its own address, and so finds the same files as in `dist/`.
 */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { cachedFolder, preparations, ROOT } from './cache.js';

/** The built program, which `npm test` rebuilds first. */
export const PROGRAM = join(ROOT, 'dist/src/cli/main.js');

const RUNNER = 'test/support/run-bundle.js';
const INPUTS = ['dist/src', 'dist/migrations', 'test/support/bundle.ts', RUNNER];

/** CommonJS, which V8 can cache, has no top-level `await`. */
function inAsyncFunction(source) {
  const end = source.indexOf('\n', source.lastIndexOf('\nimport ') + 1);
  return `${source.slice(0, end)}\nvoid (async () => {${source.slice(end)}\n})();`;
}

const keepAddresses = {
  name: 'keep addresses',
  setup({ onLoad }) {
    onLoad({ filter: /\.[cm]?js$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      const contents = (path === PROGRAM ? inAsyncFunction(source) : source)
        .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path)))
        .replace(/(?<![\w$.'"`]|(?:const|let|var) )__dirname\b/g, () =>
          JSON.stringify(dirname(path)),
        );
      return { contents };
    });
  },
};

/** Libraries name the drivers of other databases, and load them only when asked to. */
const skipUninstalled = {
  name: 'skip uninstalled',
  setup({ onResolve }) {
    onResolve({ filter: /^[a-z][\w/-]*$/ }, ({ path, importer }) => {
      const isInstalled = (folder) => existsSync(join(folder, path.split('/')[0]));
      const folders = createRequire(importer).resolve.paths(path);
      return folders === null || folders.some(isInstalled) ? null : { external: true };
    });
  },
};

function argumentsFor(folder) {
  // Optimising PGlite's WebAssembly costs more than a program that lives for seconds gains by it.
  const flags = ['--liftoff-only', '--wasm-lazy-validation'];
  return [...flags, join(ROOT, RUNNER), join(folder, 'program.cjs')];
}

const bundleFolder = cachedFolder('program', INPUTS, async (folder) => {
  await build({
    entryPoints: [PROGRAM],
    outfile: join(folder, 'program.cjs'),
    bundle: true,
    platform: 'node',
    format: 'cjs',
    // The same entry of each package as Node takes.
    conditions: [],
    supported: { 'dynamic-import': false },
    // MikroORM and type-graphql name tables and types after classes.
    keepNames: true,
    minifyWhitespace: true,
    // It is a native addon.
    external: ['fs-native-extensions'],
    plugins: [keepAddresses, skipUninstalled],
    logLevel: 'error',
  });
  // The demo uses most of the program, so most of it gets compiled.
  const demo = [...argumentsFor(folder), 'demo', '--exit'];
  await promisify(execFile)(process.execPath, demo, { env: {}, cwd: folder });
});

/** What Node takes to run the packed program, before the program's own arguments. */
export async function bundledProgram() {
  return argumentsFor(await bundleFolder());
}

preparations.push(bundleFolder);
