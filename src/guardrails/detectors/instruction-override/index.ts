import type { Hit } from '../hit.js';
import { findPhrases, mergeOverlaps } from '../phrases.js';
import { findFakeMessages } from './fake-messages.js';
import { OVERRIDE_RULES } from './rules.js';
import { readWords } from './words.js';

/**
 * Finds requests to ignore, replace or reveal the agent's instructions, in Portuguese, English and
 * Spanish. Hits come in order and without overlaps.
 */
export function findInstructionOverride(text: string): Hit[] {
  return mergeOverlaps([
    ...findPhrases(readWords(text), OVERRIDE_RULES),
    ...findFakeMessages(text),
  ]);
}
