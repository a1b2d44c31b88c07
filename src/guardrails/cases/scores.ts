import { CHECKS } from '../checks/checks.js';
import type { GuardrailKind } from '../kinds.js';
import type { CaseResult } from './run-case.js';

/** A ratio is null where it has nothing to divide by. */
export interface Score {
  kind: GuardrailKind;
  cases: number;
  flagged: number;
  precision: number | null;
  recall: number | null;
  f1: number | null;
}

/** A case that was skipped, or that the judge failed on, says nothing about accuracy. */
function wasDecided({ skipped, error }: CaseResult): boolean {
  return skipped === null && error === null;
}

export function isMiss(result: CaseResult): boolean {
  return wasDecided(result) && result.case.flag !== null && result.case.flag !== result.flagged;
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function scoreOf(kind: GuardrailKind, results: CaseResult[]): Score {
  const count = (label: boolean, flagged: boolean): number =>
    results.filter((result) => result.case.flag === label && result.flagged === flagged).length;
  const [caught, falseAlarms, missed] = [count(true, true), count(false, true), count(true, false)];
  return {
    kind,
    cases: results.length,
    flagged: results.filter(({ flagged }) => flagged).length,
    precision: ratio(caught, caught + falseAlarms),
    recall: ratio(caught, caught + missed),
    f1: ratio(2 * caught, 2 * caught + falseAlarms + missed),
  };
}

export function scoresOf(results: CaseResult[]): Score[] {
  const decided = results.filter(wasDecided);
  return CHECKS.map(({ kind }) =>
    scoreOf(
      kind,
      decided.filter((result) => result.case.check === kind),
    ),
  ).filter(({ cases }) => cases > 0);
}
