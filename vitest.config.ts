import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/browser/**', 'test/install/**', 'test/models/**'],
    globalSetup: 'test/support/global-setup.ts',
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
  },
});
