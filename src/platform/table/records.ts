import { finished } from 'node:stream/promises';
import { CsvError, parse } from 'csv-parse';
import { InputError } from '../errors.js';
import { createPacer } from '../scheduling/pacer.js';
import { lenientOptions, lineProblem } from './cells.js';

/** Small, since the parser builds an error for each row that is not as wide as the first. */
const CHUNK_BYTES = 128;

interface Reading {
  separator: string;
  /** The line of the file on which the text starts. */
  firstLine: number;
  maxRowBytes: number;
  field: string[];
}

function rowTooLong({ maxRowBytes, field }: Reading, line: number): InputError {
  const problem = lineProblem(field, line, 'ROW_TOO_LONG', { kilobytes: maxRowBytes / 1000 });
  return new InputError([{ ...problem, code: 'LIMIT_EXCEEDED' }]);
}

/** Hands each record to `take`, a little at a time, and keeps none. `take` may throw. */
export async function eachRecord(
  text: string,
  reading: Reading,
  take: (cells: string[], line: number) => void,
): Promise<void> {
  const { separator, firstLine, maxRowBytes, field } = reading;
  let line = firstLine;
  let rowStart = 0;
  const parser = parse({
    ...lenientOptions(separator),
    on_record: (record: string[], info) => {
      take(record, line);
      line = firstLine + info.lines;
      rowStart = info.bytes;
      return null;
    },
  });
  const ended = finished(parser.resume());
  const feed = async (): Promise<void> => {
    const bytes = Buffer.from(text);
    const pace = createPacer();
    for (let start = 0; start < bytes.length && parser.writable; start += CHUNK_BYTES) {
      // The parser's own limit counts no separators, though each one costs it a cell.
      if (start - rowStart > maxRowBytes) throw rowTooLong(reading, line);
      parser.write(bytes.subarray(start, start + CHUNK_BYTES));
      await pace();
    }
    parser.end();
  };
  try {
    await Promise.all([ended, feed()]);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError([lineProblem(field, line, 'QUOTE_NEVER_CLOSES')]);
  }
}
