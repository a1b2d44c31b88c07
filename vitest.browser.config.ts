import { defineConfig } from 'vitest/config';
import { common } from './vitest.config.js';

export default defineConfig({
  test: { ...common, maxWorkers: 2, include: ['test/browser/**/*.test.ts'] },
});
