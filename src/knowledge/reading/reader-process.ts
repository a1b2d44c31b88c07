/** Reads one file and ends. See `readInChildProcess`. */
import { InputError, problem, type Problem } from '../../platform/errors.js';
import { READER_MEMORY } from '../limits.js';
import { watchMemory } from './memory-watch.js';
import { parseDocument, type DocumentSource, type ReadDocument } from './parse-document.js';

export type ReaderReply = { document: ReadDocument } | { problems: Problem[] };

async function read(source: DocumentSource): Promise<ReaderReply> {
  await watchMemory(READER_MEMORY.stopAtMb);
  try {
    return { document: await parseDocument(source) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    // Elements nested by the thousand overflow the stack.
    if (!(error instanceof RangeError)) throw error;
    return { problems: [problem('INVALID', source.field, 'HTML_NESTED_TOO_DEEPLY')] };
  }
}

process.once('message', (source: DocumentSource) => {
  void read(source).then((reply) => process.send?.(reply, () => process.exit()));
});
