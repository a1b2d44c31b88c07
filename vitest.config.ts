import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { mostlyWaits, PURE_TESTS, SERVER_TESTS } from './scripts/test-files.js';

export const common = {
  globalSetup: 'test/support/global-setup.ts',
  setupFiles: 'test/support/setup.ts',
  // As on most servers, and unlike any agent here, so that code which forgets a zone fails.
  env: { TZ: 'UTC' },
  // A worker's test files share one server, which takes seconds to start.
  isolate: false,
  // A larger young generation is collected less often.
  execArgv: ['--min-semi-space-size=64', '--max-semi-space-size=64'],
  // Generous, because these bound a hang and measure nothing.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
  // Loaded by Node, as the server's libraries load it. A second copy would refuse their types.
  alias: { graphql: 'graphql/index.js' },
};

/** Files that wait start early, spread among files that compute. The quick pure ones fill the end. */
class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const sorted = await super.sort(files);
    const pure = sorted.filter(({ project }) => project.name === 'pure');
    const waiting = sorted.filter(({ moduleId }) => mostlyWaits(moduleId));
    const order = sorted.filter((file) => !pure.includes(file) && !waiting.includes(file));
    waiting.forEach((file, index) => order.splice(index * 4, 0, file));
    return [...order, ...pure.filter((file) => !waiting.includes(file))];
  }
}

export default defineConfig({
  test: {
    // One more than two cores, since at most times one of them waits.
    maxWorkers: 3,
    sequence: { sequencer: Sequencer },
    projects: [
      { test: { ...common, name: 'pure', include: PURE_TESTS } },
      { test: { ...common, name: 'server', include: SERVER_TESTS } },
    ],
  },
});
