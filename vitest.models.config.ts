import { defineConfig } from 'vitest/config';
import base from './vitest.config.js';

export default defineConfig({
  test: {
    ...base.test,
    include: ['test/models/**/*.test.ts'],
    exclude: [],
    globalSetup: ['test/models/require-model.ts', 'test/support/global-setup.ts'],
    maxWorkers: 1,
    // A small model on a CPU takes hours. Each turn has a limit of its own.
    testTimeout: 0,
  },
});
