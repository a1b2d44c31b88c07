import type { CaseResult } from '../../guardrails/cases/run-case.js';
import { isMiss, scoresOf, type Score } from '../../guardrails/cases/scores.js';
import { cutToCharacters } from '../../platform/text/text.js';
import { printable } from '../output.js';

const MAX_QUOTED_CHARACTERS = 120;
const COLUMNS = ['Cases', 'Flagged', 'Share', 'Precision', 'Recall', 'F1'];

export interface JudgeCost {
  model: string;
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** For the whole run. */
  ms: number;
}

function row(name: string, cells: string[]): string {
  return name.padEnd(27) + cells.map((cell) => cell.padStart(10)).join('');
}

function describeScore({ kind, cases, flagged, precision, recall, f1 }: Score): string {
  const share = `${((100 * flagged) / cases).toFixed(2)}%`;
  const ratios = [precision, recall, f1].map((value) => value?.toFixed(3) ?? '-');
  return row(kind, [String(cases), String(flagged), share, ...ratios]);
}

function oneLine(text: string): string {
  const cut = cutToCharacters(text, MAX_QUOTED_CHARACTERS);
  return printable(cut) + (cut === text ? '' : '…');
}

function describeMiss({ case: item, flagged, reason }: CaseResult): string[] {
  return [
    `  ${oneLine(String(item.id))}  ${item.check}  ${flagged ? 'false alarm' : 'not flagged'}`,
    `    ${oneLine(item.text)}`,
    ...(reason === null ? [] : [`    → ${oneLine(reason)}`]),
  ];
}

export function describeUndecided(results: CaseResult[]): string[] {
  const counts = new Map<string, number>();
  for (const { case: item, skipped, error } of results) {
    const cause = error === null ? skipped && `skipped. ${skipped}` : `the judge failed. ${error}`;
    const key = `of ${item.check} not decided: ${cause}`;
    if (cause) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts].map(([key, count]) => `${count} ${count === 1 ? 'case' : 'cases'} ${key}`);
}

function describeCost({ calls, inputTokens, outputTokens, ms }: JudgeCost): string {
  const tokens = `${inputTokens} tokens in and ${outputTokens} out`;
  return `The judge gave ${calls} ${calls === 1 ? 'answer' : 'answers'} in ${(ms / 1000).toFixed(1)} s, with ${tokens}.`;
}

export function reportOn(results: CaseResult[], cost: JudgeCost | null): string[] {
  const scores = scoresOf(results);
  const misses = results.filter(isMiss);
  const undecided = describeUndecided(results);
  return [
    cost === null
      ? 'Local detectors only: no judge is used, so suspect hits stand.'
      : `Local detectors, with ${cost.model} as the judge.`,
    ...(scores.length > 0 ? ['', row('Check', COLUMNS), ...scores.map(describeScore)] : []),
    ...(cost ? ['', describeCost(cost)] : []),
    ...(misses.length > 0 ? ['', `Misses: ${misses.length}`, ...misses.flatMap(describeMiss)] : []),
    ...(undecided.length > 0 ? ['', ...undecided] : []),
  ];
}
