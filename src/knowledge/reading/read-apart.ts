import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { InputError, limitExceeded } from '../../platform/errors.js';
import type { ReaderReply, ReaderRequest } from './reader-process.js';

const MAX_SECONDS = 60;
const MAX_HEAP_MB = 512;
const TOO_HEAVY = `Reading a file may take at most ${MAX_SECONDS} s and ${MAX_HEAP_MB} MB. Split it.`;

/**
 * Parsing a PDF or a page can take seconds and much memory, and cannot be interrupted. In a process
 * of its own it holds up no conversation, and can be stopped.
 */
export function readApart(request: ReaderRequest): Promise<string[]> {
  const extension = extname(import.meta.url);
  const loader = extension === '.ts' ? ['--import', import.meta.resolve('tsx')] : [];
  const reader = fork(new URL(`./reader-process${extension}`, import.meta.url), {
    execArgv: [...loader, `--max-old-space-size=${MAX_HEAP_MB}`],
    // It has no use for the server's secrets.
    env: {},
    serialization: 'advanced',
    // What a parser prints may quote the document, and is no line of the log.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: MAX_SECONDS * 1000,
    killSignal: 'SIGKILL',
  });

  return new Promise((resolve, reject) => {
    reader.on('message', (reply: ReaderReply) => {
      if ('pages' in reply) resolve(reply.pages);
      else reject(new InputError(reply.problems));
    });
    reader.on('error', reject);
    reader.on('close', (code, signal) => {
      if (signal) reject(limitExceeded(request.field, TOO_HEAVY));
      else reject(new Error(`The document reader ended with code ${code}.`));
    });
    reader.send(request);
  });
}
