import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

function fromProjectRoot(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

export default defineConfig({
  root: fromProjectRoot('src/console/explorer'),
  base: '/explorer/',
  logLevel: 'warn',
  build: {
    outDir: fromProjectRoot('dist/console/explorer'),
    emptyOutDir: true,
    reportCompressedSize: false,
    // GraphiQL is one large bundle, and all of it is needed on the first screen.
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      onLog(level, log, report) {
        // React libraries mark their files "use client", which means nothing in a browser bundle.
        if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log);
      },
    },
  },
});
