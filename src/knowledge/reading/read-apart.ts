import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { InputError, limitExceeded } from '../../platform/errors.js';
import { READER_MEMORY } from '../limits.js';
import type { DocumentSource, ReadDocument } from './parse-document.js';
import type { ReaderReply } from './reader-process.js';

const MAX_SECONDS = 60;
const TOO_HEAVY = `Reading a file may take at most ${MAX_SECONDS} s and ${READER_MEMORY.limitMb} MB. Split it.`;

let lastReading: Promise<unknown> = Promise.resolve();

/**
 * Parsing a file can take seconds and much memory, and cannot be interrupted. In a process of its
 * own it holds up no conversation, and can be stopped. One such process runs at a time.
 */
export function readApart(request: DocumentSource): Promise<ReadDocument> {
  const reading = lastReading.then(() => runReader(request));
  lastReading = Promise.allSettled([reading]).then(() => {});
  return reading;
}

function runReader(request: DocumentSource): Promise<ReadDocument> {
  const extension = extname(import.meta.url);
  const loader = extension === '.ts' ? ['--import', import.meta.resolve('tsx')] : [];
  const reader = fork(new URL(`./reader-process${extension}`, import.meta.url), {
    execArgv: [...loader, `--max-old-space-size=${READER_MEMORY.heapMb}`],
    // It has no use for the server's secrets.
    env: {},
    serialization: 'advanced',
    // What a parser prints may quote the document, and is no line of the log.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: MAX_SECONDS * 1000,
    killSignal: 'SIGKILL',
  });

  return new Promise((resolve, reject) => {
    let reply: ReaderReply | undefined;
    reader.on('message', (message: ReaderReply) => (reply = message));
    reader.on('error', reject);
    // Only now has its memory been freed for the next one.
    reader.on('close', (code, signal) => {
      if (reply && 'document' in reply) resolve(reply.document);
      else if (reply) reject(new InputError(reply.problems));
      else if (signal) reject(limitExceeded(request.field, TOO_HEAVY));
      else reject(new Error(`The document reader ended with code ${code}.`));
    });
    reader.send(request);
  });
}
