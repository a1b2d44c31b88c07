import { parse, type Options } from 'csv-parse/sync';
import { problem, type Problem } from '../errors.js';
import { toPlainLetters } from '../text/text.js';

export function lineProblem(field: string[], line: number, detail: string): Problem {
  return problem('INVALID', field, `Line ${line}: ${detail}`);
}

export function lenientOptions(separator: string): Options {
  const lenient = { relax_quotes: true, relax_column_count: true, ltrim: true };
  return { ...lenient, delimiter: separator, record_delimiter: '\n' };
}

/** For one line of bounded length. A line with an open quote has no cells. */
export function splitCells(line: string, separator: string): string[] {
  return parse(line, { ...lenientOptions(separator), skip_records_with_error: true })[0] ?? [];
}

/** No heading or keyword is longer, and removing accents takes quadratic time over a long run. */
export const MAX_WORD_LENGTH = 100;

const YES = ['true', 'verdadeiro', 'v', 't', 'yes', 'y', 'sim', 's', '1', '1.0', 'x'];
const NO = ['false', 'falso', 'f', 'no', 'nao', 'n', '0', '0.0'];

/** Undefined for a cell that says neither. */
export function readYesOrNo(cell: string): boolean | undefined {
  if (cell.length > MAX_WORD_LENGTH) return undefined;
  const word = toPlainLetters(cell).trim();
  if (YES.includes(word)) return true;
  return NO.includes(word) ? false : undefined;
}
