/** Reads one file and ends. See `readApart`. */
import { InputError, problem, type Problem } from '../../platform/errors.js';

const TOO_DEEP = 'The page nests its elements too deeply to be read.';

export interface ReaderRequest {
  /** HTML as text, or a PDF's bytes. */
  content: string | Uint8Array;
  field: string[];
}

export type ReaderReply = { pages: string[] } | { problems: Problem[] };

async function read({ content, field }: ReaderRequest): Promise<ReaderReply> {
  try {
    return typeof content === 'string'
      ? { pages: [(await import('./html.js')).readHtml(content, field)] }
      : { pages: await (await import('./pdf.js')).readPdf(content, field) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    // Elements nested by the thousand overflow the stack.
    if (error instanceof RangeError) return { problems: [problem('INVALID', field, TOO_DEEP)] };
    throw error;
  }
}

process.once('message', (request: ReaderRequest) => {
  void read(request).then((reply) => process.send?.(reply, () => process.exit()));
});
