import type { Span } from './scanning/spans.js';

export interface FoldedText {
  /** Lower case, with no accents, invisible characters or letters that only look Latin. */
  text: string;
  /** Where `text.slice(start, end)` came from in the original. */
  originalSpan(start: number, end: number): Span;
}

const ASCII_ONLY = /^\p{ASCII}*$/u;
const MARKS_AND_INVISIBLES = /[\p{M}\p{Cf}]/gu;

/** Cyrillic and Greek letters, and typographic quotes, that pass for the character on the left. */
const LOOKALIKES: Record<string, string> = {
  a: 'аα',
  c: 'с',
  e: 'еε',
  i: 'іι',
  j: 'ј',
  k: 'кκ',
  o: 'оο',
  p: 'рρ',
  s: 'ѕ',
  t: 'тτ',
  u: 'υ',
  x: 'х',
  y: 'у',
  "'": '‘’´',
  '"': '“”',
};

const PLAIN_BY_LOOKALIKE: ReadonlyMap<string, string> = new Map(
  Object.entries(LOOKALIKES).flatMap(([plain, lookalikes]) =>
    [...lookalikes].map((lookalike) => [lookalike, plain] as const),
  ),
);

/** False for mere digits, spaces and punctuation. Any other character may fold to a letter. */
export function hasLetters(text: string): boolean {
  return /[a-zA-Z\P{ASCII}]/u.test(text);
}

/** Folds text for matching, and keeps the way back to the original's positions. */
export function foldText(original: string): FoldedText {
  if (ASCII_ONLY.test(original)) {
    return { text: original.toLowerCase(), originalSpan: (start, end) => ({ start, end }) };
  }

  let text = '';
  const starts: number[] = [];
  const ends: number[] = [];
  let position = 0;

  for (const character of original) {
    const folded = foldCharacter(character);
    const end = position + character.length;
    for (let unit = 0; unit < folded.length; unit++) {
      starts.push(position);
      ends.push(end);
    }
    // An accent typed as a character of its own belongs to the letter before it.
    if (folded === '' && ends.length > 0) ends[ends.length - 1] = end;
    text += folded;
    position = end;
  }

  return {
    text,
    originalSpan: (start, end) => ({
      start: starts[start] ?? original.length,
      end: ends[end - 1] ?? original.length,
    }),
  };
}

function foldCharacter(character: string): string {
  const lower = character.toLowerCase();
  if (character <= '\x7f') return lower;

  const lookalike = PLAIN_BY_LOOKALIKE.get(lower);
  if (lookalike) return lookalike;

  const plain = character.normalize('NFKD').replace(MARKS_AND_INVISIBLES, '').toLowerCase();
  // Other scripts stay as they are: one Arabic ligature decomposes into 18 characters.
  return ASCII_ONLY.test(plain) ? plain : character;
}
