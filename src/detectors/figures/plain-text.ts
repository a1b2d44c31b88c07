import { foldText } from '../fold.js';
import type { Span } from '../scanning/spans.js';
import { findSpelledNumbers } from './number-words.js';

/**
 * Text in the one spelling that the readers know: folded, with single spaces, no emphasis marks
 * and every number in digits. Only "à" keeps its accent, which tells "às duas" from "as duas".
 */
export interface PlainText {
  text: string;
  originalSpan(start: number, end: number): Span;
  /** Whether the digits at this position stand for words. */
  isSpelled(index: number): boolean;
}

interface Edit extends Span {
  text: string;
}

type MappedText = Pick<PlainText, 'text' | 'originalSpan'>;

const SPACING_DASH_OR_A = /(?<spacing>(?:[^\S\n]|[*_~`])+)|(?<dash>[‐-―−])|\bas?\b/g;
const EMPHASIS_ONLY = /^[*~`]+$/;

function applyEdits(source: MappedText, edits: Edit[]): MappedText {
  const pieces: string[] = [];
  const starts: number[] = [];
  const ends: number[] = [];
  let position = 0;
  const end = source.text.length;
  for (const edit of [...edits, { start: end, end, text: '' }]) {
    pieces.push(source.text.slice(position, edit.start), edit.text);
    for (; position < edit.start; position++) {
      starts.push(position);
      ends.push(position + 1);
    }
    for (let unit = 0; unit < edit.text.length; unit++) {
      starts.push(edit.start);
      ends.push(edit.end);
    }
    position = edit.end;
  }
  return {
    text: pieces.join(''),
    originalSpan: (from, to) => source.originalSpan(starts[from] ?? end, ends[to - 1] ?? end),
  };
}

function tidy(original: string): MappedText {
  const folded = foldText(original);
  const edits: Edit[] = [];
  for (const { 0: found, index: start, groups } of folded.text.matchAll(SPACING_DASH_OR_A)) {
    const end = start + found.length;
    if (groups?.dash) {
      edits.push({ start, end, text: '-' });
    } else if (groups?.spacing) {
      const splitsDigits = /^\d\d$/.test(`${folded.text[start - 1]}${folded.text[end]}`);
      const text = EMPHASIS_ONLY.test(found) && !splitsDigits ? '' : ' ';
      if (text !== found) edits.push({ start, end, text });
    } else {
      const typed = folded.originalSpan(start, start + 1);
      const isAccented = original.slice(typed.start, typed.end).toLowerCase() !== 'a';
      if (isAccented) edits.push({ start, end: start + 1, text: 'à' });
    }
  }
  return applyEdits(folded, edits);
}

export function toPlainText(original: string): PlainText {
  const tidied = tidy(original);
  const edits = findSpelledNumbers(tidied.text).map(({ start, end, value }) => ({
    start,
    end,
    text: String(value),
  }));
  const spelledAt = new Set<number>();
  let shift = 0;
  for (const { start, end, text } of edits) {
    spelledAt.add(start + shift);
    shift += text.length - (end - start);
  }
  return { ...applyEdits(tidied, edits), isSpelled: (index) => spelledAt.has(index) };
}
