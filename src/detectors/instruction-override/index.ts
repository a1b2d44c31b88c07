import { hasLetters } from '../fold.js';
import type { Hit } from '../hit.js';
import { findPhrases, Line, mergeOverlaps } from '../phrases.js';
import { findFakeMessages } from './fake-messages.js';
import { PLAIN_ATTEMPT_RULES } from './plain-attempts.js';
import { UNMISTAKABLE_RULES } from './unmistakable.js';
import { readWords } from './words.js';

const PHRASE_RULES = [...UNMISTAKABLE_RULES, ...PLAIN_ATTEMPT_RULES];

/**
 * Finds plain requests to ignore, replace or reveal the agent's instructions, in Portuguese, English and
 * Spanish. Hits come in order and without overlaps.
 */
export function findInstructionOverride(text: string): Hit[] {
  if (!hasLetters(text)) return [];
  const line = new Line(readWords(text));
  return mergeOverlaps([...findPhrases(line, PHRASE_RULES), ...findFakeMessages(text)]);
}
