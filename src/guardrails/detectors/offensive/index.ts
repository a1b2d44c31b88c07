import { foldText } from '../fold.js';
import type { Hit } from '../hit.js';

export function findOffensiveLanguage(text: string): Hit[] {
  const folded = foldText(text);
  return [
    ...folded.text.matchAll(
      /\b(?:porra|caralho|merda|puta|fdp|vsf|pqp|idiotas?|imbecil|otari[oa])\b/g,
    ),
  ].map((match) => ({
    type: 'SWEARING',
    certainty: 'certain',
    ...folded.originalSpan(match.index, match.index + match[0].length),
  }));
}
