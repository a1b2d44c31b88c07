/** Reads one file and ends. See `readApart`. */
import { InputError, problem, type Problem } from '../../platform/errors.js';
import { READER_MEMORY } from '../limits.js';
import { watchMemory } from './memory-watch.js';
import { parseDocument, type DocumentSource, type ReadDocument } from './parse-document.js';

const TOO_DEEP = 'The page nests its elements too deeply to be read.';

export type ReaderReply = { document: ReadDocument } | { problems: Problem[] };

async function read(source: DocumentSource): Promise<ReaderReply> {
  await watchMemory(READER_MEMORY.stopAtMb);
  try {
    return { document: await parseDocument(source) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    // Elements nested by the thousand overflow the stack.
    if (error instanceof RangeError)
      return { problems: [problem('INVALID', source.field, TOO_DEEP)] };
    throw error;
  }
}

process.once('message', (source: DocumentSource) => {
  void read(source).then((reply) => process.send?.(reply, () => process.exit()));
});
