import { parse, type Options } from 'csv-parse/sync';
import { problem, type Problem } from '../errors.js';
import { toPlainLetters } from '../text.js';

export function lineProblem(field: string[], line: number, detail: string): Problem {
  return problem('INVALID', field, `Line ${line}: ${detail}`);
}

export function splitCells(text: string, separator: string, options: Options = {}): unknown {
  const lenient = { relax_quotes: true, relax_column_count: true, ltrim: true };
  return parse(text, { ...lenient, delimiter: separator, record_delimiter: '\n', ...options });
}

const YES = ['true', 'verdadeiro', 'v', 't', 'yes', 'y', 'sim', 's', '1', '1.0', 'x'];
const NO = ['false', 'falso', 'f', 'no', 'nao', 'n', '0', '0.0'];

/** Undefined for a cell that says neither. */
export function readYesOrNo(cell: string): boolean | undefined {
  const word = toPlainLetters(cell).trim();
  if (YES.includes(word)) return true;
  return NO.includes(word) ? false : undefined;
}
