/**
 * Release 0.1.0 has tests that run each example of its manual, from the pages' own text, and its
 * partners' operations. Here they run against today's server in place of their own.
 */
import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../support/cache.js';
import { releasedCheckout } from '../support/rig/released-build.js';
import { newFile } from '../support/stored.js';

const FILES = ['test/docs/examples.test.ts', 'test/api/persisted'];

/** What the release's tests start a server with, and price an operation with. */
const TODAYS_SERVER = {
  '../../src/app/app.js': join(ROOT, 'dist/src/app/app.js'),
  '../../src/api/cost.js': join(ROOT, 'dist/src/api/cost.js'),
  '../../src/platform/config.js': join(ROOT, 'dist/src/platform/config.js'),
};

/** The one change that the changelog asks of these programs: an exported phone has a hyphen. */
const [OLD_PHONE, NEW_PHONE] = ["toContain('987654321')", "toContain('98765-4321')"];

const CONFIG = `
  import released from './vitest.config.ts';
  const alias = { ...released.test.alias, ...${JSON.stringify(TODAYS_SERVER)} };
  const server = { deps: { external: [/\\/dist\\/src\\//] } };
  const transform = (code) => code.replace("${OLD_PHONE}", "${NEW_PHONE}");
  const plugins = [{ name: 'upgrade', enforce: 'pre', transform }];
  export default { plugins, test: { ...released.test, alias, server } };`;

it("runs the release's documented examples and partner operations", async () => {
  const [cwd, results] = [releasedCheckout(), await newFile('results.json')];
  await writeFile(join(cwd, 'upgrade.config.js'), CONFIG);
  const options = ['--config', 'upgrade.config.js', '--reporter', 'json', '--outputFile', results];

  // It exits with 1 if a test fails, and the results say which.
  await new Promise((resolve) =>
    execFile('npx', ['vitest', 'run', ...options, ...FILES], { cwd }, resolve),
  );

  const { numPassedTests, testResults } = JSON.parse(await readFile(results, 'utf8'));
  const failures = testResults.flatMap(({ message, assertionResults }) => [
    ...(message ? [message] : []),
    ...assertionResults
      .filter(({ status }) => status === 'failed')
      .map(({ fullName, failureMessages }) => `${fullName}: ${failureMessages[0]}`),
  ]);
  expect(failures).toEqual([]);
  expect(numPassedTests).toBeGreaterThan(30);
});
