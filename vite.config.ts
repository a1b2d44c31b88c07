import { fileURLToPath } from 'node:url';
import { defineConfig, type UserConfig } from 'vite';
import { splitOperations } from './scripts/split-operations.js';

function fromProjectRoot(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** `npm run dev:console` sends the pages' requests to a server that runs at the default address. */
const SERVER = 'http://127.0.0.1:4000';

/** `mode` names a folder of src/console. */
export default defineConfig(({ mode }): UserConfig => ({
  root: fromProjectRoot(`src/console/${mode}`),
  base: mode === 'app' ? '/' : `/${mode}/`,
  logLevel: 'warn',
  plugins: [splitOperations()],
  server: { proxy: { '/graphql': { target: SERVER, ws: true }, '/v1': SERVER } },
  build: {
    outDir: fromProjectRoot(`dist/console/${mode}`),
    emptyOutDir: true,
    reportCompressedSize: false,
    // GraphiQL is one large bundle, and all of it is needed on the first screen.
    chunkSizeWarningLimit: 1500,
    lib: mode === 'webchat' && {
      entry: 'main.ts',
      name: 'CrivoWebchat',
      formats: ['iife'],
      fileName: () => 'webchat.js',
    },
    rolldownOptions: {
      onLog(level, log, report) {
        // React libraries mark their files "use client", which means nothing in a browser bundle.
        if (log.code !== 'MODULE_LEVEL_DIRECTIVE') report(level, log);
      },
    },
  },
}));
