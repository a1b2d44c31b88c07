import { anyOf, anyWord } from './patterns.js';
import type { Span } from './spans.js';

/** A text as the detectors read it. Both forms have the same length, so they share positions. */
export interface Readable {
  /** Without invisible characters, and with dictated digits as digits. */
  cased: string;
  /** Also lower case, unaccented, and with plain spaces, dashes and quotes. */
  folded: string;
}

const DIGIT_WORDS: Readonly<Record<string, string>> = {
  zero: '0',
  um: '1',
  dois: '2',
  tres: '3',
  três: '3',
  quatro: '4',
  cinco: '5',
  seis: '6',
  meia: '6',
  sete: '7',
  oito: '8',
  nove: '9',
};
const DIGIT_WORD = anyWord(...Object.keys(DIGIT_WORDS));
const EACH_DIGIT_WORD = new RegExp(DIGIT_WORD, 'gi');

/** Transcribed audio gives numbers digit by digit. */
const DICTATED_NUMBER = `${DIGIT_WORD}(?:[ ,.-]{1,3}${DIGIT_WORD}){2,47}`;
/** Zero-width marks, combining accents, the parts of a keycap emoji, and Markdown escapes. */
const INVISIBLE = anyOf(String.raw`[\p{Cf}\p{M}]`, String.raw`\\(?=[_.@()+-])`);
const MARKER = '[*~`]';
const DIGIT_GROUP = String.raw`\(?\d[\d() .-]{0,20}`;
/** Bold and the like around part of a number, as in **98765**-**4321**. A mask's stars enclose none. */
const EMPHASIS = anyOf(
  `(?<!${MARKER})${MARKER}{1,2}(?=${DIGIT_GROUP}${MARKER})`,
  `(?<=${MARKER}${DIGIT_GROUP})${MARKER}{1,2}(?!${MARKER})`,
);
const REWRITTEN = new RegExp(anyOf(INVISIBLE, EMPHASIS, DICTATED_NUMBER), 'giu');

/** Runs a detector on the readable form of a text, and gives its spans in the original. */
export function scanReadable<Found extends Span>(
  text: string,
  find: (readable: Readable) => Found[],
): Found[] {
  if (text.search(REWRITTEN) === -1) return find({ cased: text, folded: fold(text) });

  const { cased, starts, ends } = rewrite(text);
  return find({ cased, folded: fold(cased) }).map((found) => ({
    ...found,
    start: starts[found.start] ?? 0,
    end: ends[found.end - 1] ?? text.length,
  }));
}

/** `starts` and `ends` tell where each character of `cased` came from. */
function rewrite(text: string): { cased: string; starts: number[]; ends: number[] } {
  const characters: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  const add = (character: string, start: number, length: number): void => {
    characters.push(character);
    starts.push(start);
    ends.push(start + length);
  };
  const copy = (from: number, to: number): void => {
    for (let index = from; index < to; index++) add(text.charAt(index), index, 1);
  };

  let position = 0;
  for (const match of text.matchAll(REWRITTEN)) {
    copy(position, match.index);
    for (const word of match[0].matchAll(EACH_DIGIT_WORD)) {
      add(DIGIT_WORDS[word[0].toLowerCase()] ?? ' ', match.index + word.index, word[0].length);
    }
    position = match.index + match[0].length;
  }
  copy(position, text.length);
  return { cased: characters.join(''), starts, ends };
}

function fold(text: string): string {
  return text.replace(/[^\n -~]/g, foldCharacter).toLowerCase();
}

function foldCharacter(character: string): string {
  if (/\s/.test(character)) return ' ';
  if (/[‐-―−]/.test(character)) return '-';
  if (/[“”‘’«»]/.test(character)) return '"';
  // Folded to a letter, the sign in "nº" would make it the preposition "no".
  if (character === 'º') return '°';
  const base = character.normalize('NFKD').charAt(0);
  return base <= '~' ? base : character;
}
