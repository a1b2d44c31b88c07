import { InputError, limitExceeded } from '../../platform/errors.js';
import { forkProgram } from '../../platform/scheduling/fork-program.js';
import { READER_MEMORY } from '../limits.js';
import type { DocumentSource, ReadDocument } from './parse-document.js';
import type { ReaderReply } from './reader-process.js';

const MAX_SECONDS = 60;
const LIMITS = { seconds: MAX_SECONDS, megabytes: READER_MEMORY.limitMb };

let lastReading: Promise<unknown> = Promise.resolve();

/**
 * Parsing a file can take seconds and much memory, and cannot be interrupted. In a process of its
 * own it holds up no conversation, and can be stopped. One such process runs at a time.
 */
export function readInChildProcess(request: DocumentSource): Promise<ReadDocument> {
  const reading = lastReading.then(() => runReader(request));
  lastReading = Promise.allSettled([reading]).then(() => {});
  return reading;
}

function runReader(request: DocumentSource): Promise<ReadDocument> {
  const reader = forkProgram('reader-process', import.meta.url, READER_MEMORY.heapMb, {
    serialization: 'advanced',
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
      else if (signal) reject(limitExceeded(request.field, 'FILE_TOO_HEAVY', LIMITS));
      else reject(new Error(`The document reader ended with code ${code}.`));
    });
    reader.send(request);
  });
}
