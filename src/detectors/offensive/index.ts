import { hasLetters } from '../fold.js';
import type { Hit } from '../hit.js';
import { findPhrases, Line, mergeOverlaps, type PhraseRule, type Word } from '../phrases.js';
import { AIMED_RULES } from './aimed.js';
import { EXPRESSION_RULES } from './expressions.js';
import { INNOCENT_RULES, SELF_RULES } from './innocent.js';
import { CURSES, INSULTS, SLURS, SWEAR_WORDS, USUALLY_INSULTS } from './vocabulary.js';
import { readWords } from './words.js';

type Verdict = Pick<Hit, 'type' | 'certainty'>;

const judged = (words: string[], verdict: Verdict): [string, Verdict][] =>
  words.map((word) => [word, verdict]);

const VERDICT_BY_WORD: ReadonlyMap<string, Verdict> = new Map([
  ...judged(SWEAR_WORDS, { type: 'SWEARING', certainty: 'suspect' }),
  ...judged(USUALLY_INSULTS, { type: 'INSULT', certainty: 'suspect' }),
  ...judged(CURSES, { type: 'SWEARING', certainty: 'certain' }),
  ...judged(INSULTS, { type: 'INSULT', certainty: 'certain' }),
  ...judged(SLURS, { type: 'SLUR', certainty: 'certain' }),
]);

const PHRASE_RULES = [...EXPRESSION_RULES, ...AIMED_RULES];

/**
 * Finds swearing, insults and slurs, in order and without overlaps. A word with an
 * innocent sense counts only in a sentence that aims it at someone, and only then is swearing certain.
 */
export function findOffensiveLanguage(text: string): Hit[] {
  if (!hasLetters(text)) return [];
  const words = readWords(text);
  const line = new Line(words);
  const hits = [...findPhrases(line, PHRASE_RULES), ...words.flatMap(findListedWord)];
  if (hits.length === 0) return [];

  const inside = (rules: readonly PhraseRule[]): ((hit: Hit) => boolean) => {
    const covered = new Uint8Array(text.length);
    for (const { start, end } of findPhrases(line, rules)) covered.fill(1, start, end);
    return ({ start, end }) => covered[start] === 1 && covered[end - 1] === 1;
  };
  const [isInnocent, isOfOneself] = [inside(INNOCENT_RULES), inside(SELF_RULES)];
  return mergeOverlaps(
    hits
      .filter((hit) => !isInnocent(hit))
      .map((hit) => (isOfOneself(hit) ? { ...hit, certainty: 'suspect' } : hit)),
  );
}

function findListedWord({ text, start, end }: Word): Hit[] {
  const verdict = VERDICT_BY_WORD.get(text);
  return verdict ? [{ ...verdict, start, end }] : [];
}
