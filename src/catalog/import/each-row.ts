import { InputError, problem, type Problem } from '../../platform/errors.js';
import { faultOf } from '../../platform/reasons/reasons.js';
import { createPacer } from '../../platform/scheduling/pacer.js';
import { rowProblem } from '../../platform/table/cells.js';

export const CSV_FIELD = ['csv'];
const MAX_PROBLEMS = 100;

/** Reads every row, so that one error names the line of each that throws an InputError. */
export async function eachRow<Row extends { line: number }, Output>(
  rows: readonly Row[],
  read: (row: Row) => Output,
): Promise<Output[]> {
  const pace = createPacer();
  const outputs: Output[] = [];
  const problems: Problem[] = [];
  for (const row of rows) {
    await pace();
    if (problems.length === MAX_PROBLEMS) {
      const fault = faultOf('TOO_MANY_BAD_ROWS', { lastLine: row.line, max: MAX_PROBLEMS });
      throw new InputError([...problems, problem('LIMIT_EXCEEDED', CSV_FIELD, fault)]);
    }
    try {
      outputs.push(read(row));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(rowProblem(CSV_FIELD, row.line, error));
    }
  }
  if (problems.length > 0) throw new InputError(problems);
  return outputs;
}
