import { readFileSync, statSync } from 'node:fs';
import type { Case } from '../../guardrails/cases/case.js';
import { readCases } from '../../guardrails/cases/read-cases.js';
import type { GuardrailKind } from '../../guardrails/kinds.js';
import { codeOf, InputError, messageOf, SetupError } from '../../platform/errors.js';

const MAX_FILE_BYTES = 20 * 1024 * 1024;
const MAX_PROBLEMS_SHOWN = 10;

function describe(error: unknown): string {
  if (codeOf(error) === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
    return 'It is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".';
  }
  if (!(error instanceof InputError)) return messageOf(error);
  const shown = error.problems.slice(0, MAX_PROBLEMS_SHOWN).map(({ message }) => message);
  const hidden = error.problems.length - shown.length;
  return [...shown, ...(hidden > 0 ? [`And ${hidden} more.`] : [])].join('\n  ');
}

export async function readCaseFile(
  path: string,
  defaultKind: GuardrailKind | undefined,
): Promise<Case[]> {
  try {
    if (statSync(path).size > MAX_FILE_BYTES) throw new Error('A file has at most 20 MB.');
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
    return await readCases(text, defaultKind);
  } catch (error) {
    throw new SetupError(`${path}: ${describe(error)}`);
  }
}
