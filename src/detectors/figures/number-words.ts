import type { Span } from '../scanning/spans.js';

export interface SpelledNumber extends Span {
  value: number;
}

const UNITS = 'zero um|uma|hum dois|duas tres quatro cinco seis sete oito nove';
const TEENS = 'dez onze doze treze quatorze|catorze quinze dezesseis dezessete dezoito dezenove';
const TENS = 'vinte trinta quarenta cinquenta|cincoenta sessenta setenta oitenta noventa';
const HUNDRED_STEMS = 'duzent trezent quatrocent quinhent seiscent setecent oitocent novecent';
const HUNDREDS = `cem|cento ${HUNDRED_STEMS.replace(/\w+/g, '$&os|$&as')}`;

function countFrom(first: number, step: number, names: string): [string, number][] {
  return names
    .split(' ')
    .flatMap((spellings, index) =>
      spellings.split('|').map((word): [string, number] => [word, first + index * step]),
    );
}

const VALUES = new Map([
  ...countFrom(0, 1, `${UNITS} ${TEENS}`),
  ...countFrom(2, 1, 'two three four five six seven eight nine'),
  ...countFrom(20, 10, TENS),
  ...countFrom(100, 100, HUNDREDS),
]);

const SCALES = new Map([
  ['mil', 1e3],
  ['milhao', 1e6],
  ['milhoes', 1e6],
]);

const WORD = /[a-z]+/y;
const SCALED_DIGITS = /(?<![\d.,])\d{1,3}(?:[.,]\d{1,2})?(?= ?mil(?:hao|hoes)?\b)/y;
const WORD_OR_DIGITS = /[a-z]+|\d+/g;
const DECEMBER = /(?<=\d(?:[/-]| de | ))dez\b(?! (?:reais|dias|minutos))/y;

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}

/** What may still be added to a word's value: "vinte" takes up to nine, and "doze" nothing. */
function roomAfter(word: string, value: number): number {
  if (word === 'cem' || value < 20) return 0;
  return value < 100 ? 9 : 99;
}

/** A number under a thousand, in words, or in digits when "mil" follows. */
function readGroup(text: string, start: number): SpelledNumber | null {
  const digits = matchAt(SCALED_DIGITS, text, start);
  if (digits) return { start, end: start + digits.length, value: Number(digits.replace(',', '.')) };

  let group: SpelledNumber | null = null;
  let position = start;
  let room = 999;
  for (;;) {
    const word = matchAt(WORD, text, position);
    const value = VALUES.get(word);
    if (value === undefined || value > room || (group && value === 0)) return group;
    const soFar: number = group?.value ?? 0;
    group = { start, end: position + word.length, value: soFar + value };
    if (!text.startsWith(' e ', group.end)) return group;
    position = group.end + ' e '.length;
    room = roomAfter(word, value);
  }
}

/** A group with the "mil" or "milhões" after it, if any. */
function readScaledGroup(text: string, start: number): (SpelledNumber & { scale: number }) | null {
  const group = readGroup(text, start);
  const scaleStart = group ? group.end + (text[group.end] === ' ' ? 1 : 0) : start;
  const word = matchAt(WORD, text, scaleStart);
  const scale = SCALES.get(word);
  if (scale === undefined) return group && { ...group, scale: 1 };
  const value = Math.round((group?.value ?? 1) * scale);
  return { start, end: scaleStart + word.length, value, scale };
}

function readNumber(text: string, start: number): SpelledNumber | null {
  const first = readScaledGroup(text, start);
  if (!first) return null;
  let { end, value, scale } = first;
  while (scale > 1) {
    const joint = [' e ', ', ', ' '].find((candidate) => text.startsWith(candidate, end));
    const next = joint ? readScaledGroup(text, end + joint.length) : null;
    // "Entre mil e dois mil" names two numbers.
    if (!next || next.scale >= scale || (joint === ', ' && next.value < 100)) break;
    value += next.value;
    ({ end, scale } = next);
  }
  return { start, end, value };
}

/** "Dez por cento" holds no hundred. "Sai por cento e dez" does. */
function endsAPercentage(text: string, index: number, lastNumberEnd: number): boolean {
  const start = index - ' por '.length;
  if (start < 0 || !text.startsWith(' por cento', start)) return false;
  return lastNumberEnd === start || /(?:\d|meio)$/.test(text.slice(Math.max(0, start - 4), start));
}

/** The numbers that folded text spells wholly or partly in words: "cento e dez", "1,5 mil". */
export function findSpelledNumbers(text: string): SpelledNumber[] {
  const numbers: SpelledNumber[] = [];
  let readUpTo = 0;
  for (const { index } of text.matchAll(WORD_OR_DIGITS)) {
    if (index < readUpTo || matchAt(DECEMBER, text, index)) continue;
    if (endsAPercentage(text, index, readUpTo)) continue;
    const number = readNumber(text, index);
    if (!number) continue;
    numbers.push(number);
    readUpTo = number.end;
  }
  return numbers;
}
