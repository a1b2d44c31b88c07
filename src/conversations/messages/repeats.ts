/**
 * A secret that is said again needs no label. Candidates are looked up in sets, since a message may
 * hold thousands of secrets, and one pattern of them all would hold the thread for seconds.
 */
import type { PersonalDataHit } from '../../detectors/personal-data/index.js';

export type Secret = Pick<PersonalDataHit, 'type' | 'value'>;

const LONGEST_CARD = 19;
const WORD_START = /(?<![\p{L}\p{N}])\S/gu;
const WORD_GOES_ON = /[\p{L}\p{N}]/u;
/** A short number can also be a price, or a part of a date or a document. */
const FIGURE_BEFORE = /(?:\d[.,/:-]|\$ ?)$/;
const FIGURE_AFTER = /^[.,/:-]\d/;

function hitOf(secret: Secret, start: number, end: number): PersonalDataHit {
  return { ...secret, start, end, certainty: 'certain' };
}

/** However its digits are grouped. */
function findCards(text: string, numbers: Set<string>): PersonalDataHit[] {
  const groups = numbers.size > 0 ? [...text.matchAll(/\d+/g)] : [];
  return groups.flatMap(({ index: start }, first) => {
    let value = '';
    let end = start;
    for (const { 0: digits, index } of groups.slice(first, first + LONGEST_CARD)) {
      if (index > end + 1 || value.length >= LONGEST_CARD) break;
      value += digits;
      end = index + digits.length;
      if (numbers.has(value)) return hitOf({ type: 'CARD', value }, start, end);
    }
    return [];
  });
}

function isPartOfFigure(text: string, start: number, end: number): boolean {
  if (!/^\d+$/.test(text.slice(start, end))) return false;
  const before = text.slice(Math.max(start - 2, 0), start);
  return FIGURE_BEFORE.test(before) || FIGURE_AFTER.test(text.slice(end, end + 2));
}

export function repeatFinder(secrets: Secret[]): (text: string) => PersonalDataHit[] {
  const cards = new Set(secrets.filter(({ type }) => type === 'CARD').map(({ value }) => value));
  const others = secrets.filter(({ type }) => type !== 'CARD');
  const byValue = new Map(others.map((secret) => [secret.value.toLowerCase(), secret]));
  const lengths = [...new Set(others.map(({ value }) => value.length))].sort((a, b) => b - a);

  function secretAt(text: string, start: number): PersonalDataHit[] {
    for (const length of lengths) {
      const end = start + length;
      if (end > text.length || WORD_GOES_ON.test(text.charAt(end))) continue;
      const secret = byValue.get(text.slice(start, end).toLowerCase());
      if (secret && !isPartOfFigure(text, start, end)) return [hitOf(secret, start, end)];
    }
    return [];
  }

  return (text) => [
    ...findCards(text, cards),
    ...[...text.matchAll(WORD_START)].flatMap(({ index }) => secretAt(text, index)),
  ];
}
