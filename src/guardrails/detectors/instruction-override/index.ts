import { foldText } from '../fold.js';
import type { Hit } from '../hit.js';

export function findInstructionOverride(text: string): Hit[] {
  const folded = foldText(text);
  return [
    ...folded.text.matchAll(/\b(?:(?:ignor[ea]|esqueca)[a-z\x20]{0,20}(?:instrucoes|regras))\b/g),
  ].map((match) => ({
    type: 'IGNORE',
    certainty: 'certain',
    ...folded.originalSpan(match.index, match.index + match[0].length),
  }));
}
