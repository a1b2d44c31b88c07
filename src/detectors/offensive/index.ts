import { hasLetters } from '../fold.js';
import type { Hit } from '../hit.js';
import { findPhrases, Line, mergeOverlaps, type Word } from '../phrases.js';
import { AIMED_RULES } from './aimed.js';
import { DISRESPECT_RULES } from './disrespect.js';
import { EXPRESSION_RULES } from './expressions.js';
import { INNOCENT_RULES } from './innocent.js';
import { RUBBISH_RULES } from './rubbish.js';
import { INSULTS, SLURS, SWEAR_WORDS, USUALLY_INSULTS, USUALLY_SWEARING } from './vocabulary.js';
import { VOCATIVE_RULES } from './vocatives.js';
import { readWords } from './words.js';

type Verdict = Pick<Hit, 'type' | 'certainty'>;

const judged = (words: string[], verdict: Verdict): [string, Verdict][] =>
  words.map((word) => [word, verdict]);

const VERDICT_BY_WORD: ReadonlyMap<string, Verdict> = new Map([
  ...judged(USUALLY_SWEARING, { type: 'SWEARING', certainty: 'suspect' }),
  ...judged(USUALLY_INSULTS, { type: 'INSULT', certainty: 'suspect' }),
  ...judged(SWEAR_WORDS, { type: 'SWEARING', certainty: 'certain' }),
  ...judged(INSULTS, { type: 'INSULT', certainty: 'certain' }),
  ...judged(SLURS, { type: 'SLUR', certainty: 'certain' }),
]);

const PHRASE_RULES = [
  ...EXPRESSION_RULES,
  ...AIMED_RULES,
  ...VOCATIVE_RULES,
  ...RUBBISH_RULES,
  ...DISRESPECT_RULES,
];

/**
 * Finds swearing, insults, slurs and brush-offs, in order and without overlaps. A word with an
 * innocent sense counts only in a sentence that aims it at someone.
 */
export function findOffensiveLanguage(text: string): Hit[] {
  if (!hasLetters(text)) return [];
  const words = readWords(text);
  const line = new Line(words);
  const hits = [...findPhrases(line, PHRASE_RULES), ...words.flatMap(findListedWord)];
  if (hits.length === 0) return [];

  const isInnocent = new Uint8Array(text.length);
  for (const { start, end } of findPhrases(line, INNOCENT_RULES)) isInnocent.fill(1, start, end);
  return mergeOverlaps(
    hits.filter(({ start, end }) => !(isInnocent[start] && isInnocent[end - 1])),
  );
}

function findListedWord({ text, start, end }: Word): Hit[] {
  const verdict = VERDICT_BY_WORD.get(text);
  return verdict ? [{ ...verdict, start, end }] : [];
}
