import { defineConfig } from 'vitest/config';
import { common } from './vitest.config.js';

export default defineConfig({
  test: {
    ...common,
    include: ['test/models/**/*.test.ts'],
    globalSetup: ['test/models/require-model.ts', 'test/support/global-setup.ts'],
    maxWorkers: 1,
    // A small model on a CPU takes hours. Each turn has a limit of its own.
    testTimeout: 0,
  },
});
