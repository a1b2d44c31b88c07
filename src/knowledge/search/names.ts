import { toPlainLetters } from '../../platform/text/text.js';

/** A word as it was typed. */
export interface Token {
  typed: string;
  /** In lower case and without accents. */
  plain: string;
  /** What parts it from the word before. */
  gap: string;
}

/** A letter after one of these is nearly always a name. */
const ALWAYS_LETTERED = /^(vitaminas?|vit|hepatites?|influenza|letra|sorotipo)$/;
const OFTEN_LETTERED = /^(tipo|sangue|grupo|classe|categoria|plano|bloco|torre|sala|ala|gripe)$/;

/** Nouns that are spelled like grammar, each with the words that only the noun can follow. */
const NOUN_AFTER = new Map([
  ['para', /^(o|do|no|ao|pro|pelo)$/],
  ['se', /^(da|na)$/],
  ['pelo', /^(o|de|do|no|com|para|pra)$/],
  ['pelos', /^(os|de|dos|nos|com|para|pra)$/],
]);
const NOUN_BY_ACCENT = new Set(['pará', 'sé', 'pêlo', 'pêlos']);

export function tokensOf(text: string): Token[] {
  let end = 0;
  return [...text.matchAll(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu)].map(({ 0: typed, index }) => {
    const gap = text.slice(end, index);
    end = index + typed.length;
    return { typed, plain: toPlainLetters(typed), gap };
  });
}

function isShouted(token: Token | undefined): boolean {
  return token !== undefined && /^\p{Lu}{3,}$/u.test(token.typed);
}

/** Whether a word that is usually grammar names something here, as in "vitamina E" or "Pará". */
export function isName(token: Token, before: Token | undefined, after: Token | undefined): boolean {
  const { typed, plain, gap } = token;
  if (NOUN_BY_ACCENT.has(typed.toLowerCase())) return true;
  if (!before || /[.!?:\n]/.test(gap)) return false;

  if (gap === ' ' && NOUN_AFTER.get(plain)?.test(before.plain)) return true;
  if (/^[a-z]$/i.test(typed)) {
    const endsPhrase = !after || after.gap !== ' ';
    if (ALWAYS_LETTERED.test(before.plain)) return true;
    if (OFTEN_LETTERED.test(before.plain) && endsPhrase) return true;
  }
  // A letter or an abbreviation, such as a state's, unless all around it is in capitals too.
  return /^[A-Z]{1,3}$/.test(typed) && !isShouted(before) && !isShouted(after);
}
