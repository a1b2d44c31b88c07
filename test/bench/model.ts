import { fileURLToPath } from 'node:url';
import { startProcess } from '../support/rig/processes.js';

const PROGRAM = fileURLToPath(new URL('model-program.ts', import.meta.url));

export async function startModel(delayMs) {
  const args = ['--import', 'tsx', PROGRAM, String(delayMs)];
  const { match, stop } = await startProcess(process.execPath, args, { ready: /on (\d+)\n/ });
  const origin = `http://127.0.0.1:${match[1]}`;
  return {
    baseUrl: `${origin}/v1`,
    /** Since it was last asked: `calls`, their `bytes`, and the `latest` request of each kind. */
    seen: async () => (await fetch(`${origin}/seen`)).json(),
    stop,
  };
}
