import { defineConfig } from 'vitest/config';
import { PURE_TESTS, SERVER_TESTS } from './test/support/kinds.js';

export const common = {
  globalSetup: 'test/support/global-setup.ts',
  setupFiles: 'test/support/setup.ts',
  // As on most servers, and unlike any agent here, so that code which forgets a zone fails.
  env: { TZ: 'UTC' },
  // A worker's test files share one server, which takes seconds to start.
  isolate: false,
  maxWorkers: 2,
  // Generous, because these bound a hang and measure nothing.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 25 } },
  // Loaded by Node, as the server's libraries load it. A second copy would refuse their types.
  alias: { graphql: 'graphql/index.js' },
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...common, name: 'pure', include: PURE_TESTS } },
      { test: { ...common, name: 'server', include: SERVER_TESTS } },
    ],
  },
});
