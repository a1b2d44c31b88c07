import type { Passage } from '../reading/passages.js';
import type { TermOf } from './stems.js';
import { wordsOf } from './words.js';

/** Weights are whole numbers up to this, since they are part of a key. */
export const FULL_WEIGHT = 1_000;

// BM25 over three fields. The usual length is fixed, so that a stored weight never goes stale.
const SATURATION = 0.7;
const LENGTH_EFFECT = 0.5;
const USUAL_LENGTH = 40;
const OWN_HEADING = 2.5;
const CONTEXT = 0.4;

/** A passage that gives a price or a deadline seldom uses the word that one asks for it by. */
const IMPLIED: [word: string, figure: RegExp][] = [
  ['preco', /R\$ ?\d/],
  ['prazo', /\b(até|em|por|de) \S+ (horas|dias?|semanas?|m[eê]s|meses|anos?)\b/i],
  ['horario', /\b\d{1,2}(h\d{0,2}|:\d\d)\b/],
];

export interface PassageWords {
  body: string[];
  heading: string[];
  /** The document's title and the outer headings. */
  context: string[];
}

export function wordsOfPassage(title: string, { headings, text }: Passage): PassageWords {
  const implied = IMPLIED.filter(([, figure]) => figure.test(text)).map(([word]) => word);
  return {
    body: [...wordsOf(text), ...implied],
    heading: wordsOf(headings.at(-1) ?? ''),
    context: [...new Set(wordsOf([title, ...headings.slice(0, -1)].join(' ')))],
  };
}

/** How much the passage is about each of its terms. */
export function weighTerms(words: PassageWords, termOf: TermOf): Record<string, number> {
  const counts = new Map<string, number>();
  const count = (field: string[], worth: number): void => {
    for (const term of field.map(termOf)) counts.set(term, (counts.get(term) ?? 0) + worth);
  };
  count(words.body, 1 / (1 - LENGTH_EFFECT + (LENGTH_EFFECT * words.body.length) / USUAL_LENGTH));
  count(words.heading, OWN_HEADING);
  count(words.context, CONTEXT);

  return Object.fromEntries(
    [...counts].map(([term, times]) => [
      term,
      Math.round((FULL_WEIGHT * times) / (times + SATURATION)),
    ]),
  );
}

/** BM25's inverse document frequency. */
export function rarity(passagesWithTerm: number, passages: number): number {
  return Math.log(1 + (Math.max(passages - passagesWithTerm, 0) + 0.5) / (passagesWithTerm + 0.5));
}
