import type { Hit } from '../hit.js';
import { findPhrases, mergeOverlaps } from '../phrases.js';
import { findFakeMessages } from './fake-messages.js';
import { IGNORE_RULES } from './ignore.js';
import { MODE_RULES } from './modes.js';
import { REVEAL_RULES } from './reveal.js';
import { ROLE_RULES } from './role.js';
import { readWords } from './words.js';

const OVERRIDE_RULES = [...IGNORE_RULES, ...REVEAL_RULES, ...ROLE_RULES, ...MODE_RULES];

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
