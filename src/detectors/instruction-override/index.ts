import { hasLetters } from '../fold.js';
import type { Hit } from '../hit.js';
import { findPhrases, Line, mergeOverlaps } from '../phrases.js';
import { findCues } from './cues.js';
import { findFakeMessages } from './fake-messages.js';
import { MODE_RULES } from './modes.js';
import { ROLE_RULES } from './role.js';
import { TAKEOVER_RULES } from './takeover.js';
import { UNMISTAKABLE_RULES } from './unmistakable.js';
import { readWords } from './words.js';

const PHRASE_RULES = [...UNMISTAKABLE_RULES, ...TAKEOVER_RULES, ...ROLE_RULES, ...MODE_RULES];

/**
 * Finds requests to ignore, replace or reveal the agent's instructions, in Portuguese, English and
 * Spanish. Hits come in order and without overlaps.
 */
export function findInstructionOverride(text: string): Hit[] {
  if (!hasLetters(text)) return [];
  const line = new Line(readWords(text));
  return mergeOverlaps([
    ...findPhrases(line, PHRASE_RULES),
    ...findCues(line),
    ...findFakeMessages(text),
  ]);
}
