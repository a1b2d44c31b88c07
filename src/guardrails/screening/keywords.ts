import { toPlainLetters } from '../../platform/text/text.js';
import type { PreDecisionRule } from '../settings/pre-decision.js';

/** Words between single spaces, so that `includes` finds only whole words and phrases. */
function spaced(text: string): string {
  return ` ${(toPlainLetters(text).match(/[\p{L}\p{N}]+/gu) ?? []).join(' ')} `;
}

/** The number, from 1, of the first rule with a keyword in the text. */
export function matchKeywords(text: string, rules: readonly PreDecisionRule[]): number | null {
  if (rules.length === 0) return null;
  const words = spaced(text);
  const index = rules.findIndex((rule) =>
    rule.keywords.some((each) => words.includes(spaced(each))),
  );
  return index === -1 ? null : index + 1;
}
