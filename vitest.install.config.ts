import { defineConfig } from 'vitest/config';
import base from './vitest.config.js';

export default defineConfig({
  test: {
    ...base.test,
    include: ['test/install/**/*.test.ts'],
    exclude: [],
    // A git install downloads the build tools, and npm then builds twice.
    testTimeout: 1_800_000,
  },
});
