import {
  CURSES,
  HARSH_WHEN_AIMED,
  INSULTS,
  INSULTS_WHEN_AIMED,
  NAMES_CALLED,
  PETS,
  PHRASE_WORDS,
  SLURS,
  SWEAR_WORDS,
  USUALLY_INSULTS,
} from './vocabulary.js';

const LONGEST_MASKED_WORD = 14;
const MASK = /[*#%&_@$!?]/g;

const LETTER_BY_SYMBOL: Readonly<Record<string, string>> = {
  '0': 'o',
  '1': 'i',
  '3': 'e',
  '4': 'a',
  '5': 's',
  '7': 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

/** Worst first, since a mask may fit several. */
const WORDS_WORTH_MASKING = [
  ...SWEAR_WORDS,
  ...CURSES,
  ...INSULTS,
  ...SLURS,
  ...USUALLY_INSULTS,
  ...INSULTS_WHEN_AIMED,
];

const VOCABULARY: ReadonlySet<string> = new Set([
  ...WORDS_WORTH_MASKING,
  ...HARSH_WHEN_AIMED,
  ...NAMES_CALLED,
  ...PETS,
  ...PHRASE_WORDS,
]);

const WORDS_BY_SKELETON = groupBy(VOCABULARY, skeletonOf);
const MASKABLE_BY_SHAPE = groupBy(WORDS_WORTH_MASKING, shapeOf);

/** The vocabulary's word behind a stretched, misspelt or masked one, if there is any. */
export function plainSpelling(typed: string): string | undefined {
  if (VOCABULARY.has(typed)) return typed;
  if (!/[a-z]/.test(typed)) return undefined;

  const lettered = typed.replace(/[^a-z]/g, (symbol) => LETTER_BY_SYMBOL[symbol] ?? symbol);
  // "c0" and "p1c4" can be told from a product code only by how much of the word is left.
  const isMostlyLetters = typed.replace(/\d/g, '').length * 2 >= typed.length;
  if (!isMostlyLetters) return undefined;
  return (
    unstretch(lettered) ?? unmask(typed.replace(/\d/g, (digit) => LETTER_BY_SYMBOL[digit] ?? digit))
  );
}

/** A stretch only adds letters: "porraaa" is swearing, and "Porã" is not. */
function unstretch(typed: string): string | undefined {
  const candidates = WORDS_BY_SKELETON.get(skeletonOf(typed));
  if (!candidates) return undefined;
  const typedRuns = runLengths(typed);
  return candidates.find((word) =>
    runLengths(word).every((length, index) => length <= (typedRuns[index] ?? 0)),
  );
}

function unmask(typed: string): string | undefined {
  const masked = typed.replace(MASK, '*');
  if (!masked.includes('*') || masked.length > LONGEST_MASKED_WORD) return undefined;

  // People rarely count the stars in a row, so such a run is also tried one longer and shorter.
  const attempts = [masked, masked.replace('**', '***'), masked.replace('***', '**')];
  for (const attempt of new Set(attempts)) {
    const word = MASKABLE_BY_SHAPE.get(shapeOf(attempt))?.find((each) => fits(attempt, each));
    if (word) return word;
  }
  return undefined;
}

function fits(masked: string, word: string): boolean {
  return [...masked].every((character, index) => character === '*' || character === word[index]);
}

function bySound(word: string): string {
  return word.replaceAll('k', 'c').replaceAll('y', 'i').replaceAll('z', 's').replaceAll('ch', 'x');
}

function skeletonOf(word: string): string {
  return bySound(word).replace(/(.)\1+/g, '$1');
}

function runLengths(word: string): number[] {
  return [...bySound(word).matchAll(/(.)\1*/g)].map(([run]) => run.length);
}

function shapeOf(word: string): string {
  return `${word.charAt(0)}${word.length}`;
}

function groupBy(
  words: Iterable<string>,
  keyOf: (word: string) => string,
): ReadonlyMap<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const word of words) groups.set(keyOf(word), [...(groups.get(keyOf(word)) ?? []), word]);
  return groups;
}
