import { defineConfig } from 'vitest/config';
import { common } from './vitest.config.js';

export default defineConfig({
  test: {
    ...common,
    maxWorkers: 2,
    include: ['test/install/**/*.test.ts'],
    // A git install downloads the build tools, and npm then builds twice.
    testTimeout: 1_800_000,
  },
});
