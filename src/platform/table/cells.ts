import { parse, type Options } from 'csv-parse/sync';
import { problem, type InputError, type Problem } from '../errors.js';
import { faultOf, type FaultArgs } from '../reasons/reasons.js';
import { toPlainLetters } from '../text/text.js';

export function lineProblem(field: string[], line: number, ...args: FaultArgs): Problem {
  const { reason, params, message } = faultOf(...args);
  const onLine = { reason, params: { ...params, line }, message: `Line ${line}: ${message}` };
  return problem('INVALID', field, onLine);
}

/** One problem for a row: the first fault gives the reason, and the rest are in `params.others`. */
export function rowProblem(field: string[], line: number, error: InputError): Problem {
  const [first, ...others] = error.problems.map((each) => ({
    reason: each.reason,
    params: { column: each.field?.[0], ...each.params },
  }));
  if (!first) throw error;
  const params = others.length > 0 ? { ...first.params, others } : first.params;
  return lineProblem(field, line, { reason: first.reason, params, message: error.message });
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
