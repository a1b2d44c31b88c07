import type { Certainty, Hit } from './hit.js';
import type { Span } from './scanning/spans.js';

/*
 * Phrases are matched against a text's words, each followed by one space. Every pattern here
 * consumes whole words with their space and repeats a bounded number of times, so matching is
 * linear in the text.
 */

/** A word in its plain spelling, or `,` for a pause, `.` for a stop and `?` for a question's end. */
export interface Word extends Span {
  text: string;
}

export interface PhraseRule {
  type: string;
  certainty: Certainty;
  pattern: RegExp;
  /** Its parts. Most texts lack one, so the large pattern is seldom compiled or run. */
  parts: RegExp[];
}

/** Splits a list at line breaks and commas, other than the comma of a `{1,3}` or a `[.,?]`. */
export function entries(list: string): string[] {
  return list
    .split(/,(?![\d}\]]|\?\])|\n/)
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '');
}

/** Any entry of the lists. An entry is one or more words, and may use regular expression syntax. */
export const oneOf = (...lists: string[]): string => `(?:(?:${lists.flatMap(entries).join('|')}) )`;
export const either = (...patterns: string[]): string => `(?:${patterns.join('|')})`;
export const sequence = (...patterns: string[]): string => `(?:${patterns.join('')})`;
export const upTo = (times: number, pattern: string): string => `(?:${pattern}){0,${times}}`;
export const optional = (pattern: string): string => upTo(1, pattern);
export const before = (...patterns: string[]): string => `(?=${patterns.join('')})`;
export const notBefore = (...patterns: string[]): string => `(?!${patterns.join('')})`;
export const after = (...patterns: string[]): string => `(?<= ${patterns.join('')})`;
export const notAfter = (...patterns: string[]): string => `(?<! ${patterns.join('')})`;

export const ANY_WORD = '(?:[^ .,?]+ )';
export const COMMA = '(?:, )';
/** Any punctuation, or the start or end of the text. */
export const PAUSE = '(?:[.,?] )';
/** Further words of the same sentence. */
export const within = (words: number): string => `(?:[^ .?]+ ){0,${words}}?`;

const OPENING = ' . ';
const LOOKAROUND = /^\(\?<?[=!]/;
const POSITIVE_LOOKAROUND = /^\(\?<?=/;

export function phraseRule(type: string, certainty: Certainty, ...patterns: string[]): PhraseRule {
  // A literal space in front, unlike a lookbehind, lets the engine skip to each word's start.
  const pattern = new RegExp(` (?=(${patterns.join('')}))`, 'g');
  // Words are the cheapest to look for and the likeliest to be missing, so they are tried first.
  const parts = [
    ...patterns.filter((part) => !LOOKAROUND.test(part)),
    ...patterns.filter((part) => POSITIVE_LOOKAROUND.test(part)),
  ];
  return { type, certainty, pattern, parts: parts.map(partPattern) };
}

const PATTERN_BY_PART = new Map<string, RegExp>();

/** Many rules share a part, and each copy of it would be compiled on its own. */
function partPattern(part: string): RegExp {
  const pattern = PATTERN_BY_PART.get(part) ?? new RegExp(` ${part}`);
  PATTERN_BY_PART.set(part, pattern);
  return pattern;
}

/** The word that stands for a run of punctuation. */
export function punctuationWord(marks: string): string {
  if (marks.includes('?')) return '?';
  return /[.!\n]/.test(marks) ? '.' : ',';
}

/** A text's words as patterns read them, between two stops. */
export class Line {
  readonly text: string;
  private readonly holdsPart = new Map<RegExp, boolean>();
  /** For each character of `text`, the position of its word, counted from 1. */
  private wordNumbers?: Uint32Array;

  constructor(private readonly words: readonly Word[]) {
    this.text = `${OPENING}${words.map(({ text }) => `${text} `).join('')}. `;
  }

  holds(part: RegExp): boolean {
    const holds = this.holdsPart.get(part) ?? part.test(this.text);
    this.holdsPart.set(part, holds);
    return holds;
  }

  /** Where the words of `text.slice(start, end)` stand in the original. */
  originalSpan(start: number, end: number): Span | undefined {
    this.wordNumbers ??= this.numberWords();
    const first = this.words[(this.wordNumbers[start] ?? 0) - 1];
    const last = this.words[(this.wordNumbers[end - 1] ?? 0) - 1];
    return first && last && { start: first.start, end: last.end };
  }

  private numberWords(): Uint32Array {
    const numbers = new Uint32Array(this.text.length);
    let position = OPENING.length;
    this.words.forEach(({ text }, index) => {
      numbers.fill(index + 1, position, position + text.length + 1);
      position += text.length + 1;
    });
    return numbers;
  }
}

export function findPhrases(line: Line, rules: readonly PhraseRule[]): Hit[] {
  const hits: Hit[] = [];
  for (const { type, certainty, pattern, parts } of rules) {
    if (!parts.every((part) => line.holds(part))) continue;
    // `matchAll` would copy the pattern and may compile it again. Running to the end rewinds it.
    for (let match = pattern.exec(line.text); match; match = pattern.exec(line.text)) {
      const { index, 1: phrase = '' } = match;
      const span = line.originalSpan(index + 1, index + 1 + phrase.length);
      if (span) hits.push({ type, ...span, certainty });
    }
  }
  return hits;
}

/** Orders hits and joins those that overlap. A certain hit gives its type to the joined one. */
export function mergeOverlaps(hits: Hit[]): Hit[] {
  const merged: Hit[] = [];
  for (const hit of hits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const previous = merged.at(-1);
    if (!previous || hit.start >= previous.end) {
      merged.push({ ...hit });
      continue;
    }
    previous.end = Math.max(previous.end, hit.end);
    if (previous.certainty === 'suspect' && hit.certainty === 'certain') {
      previous.type = hit.type;
      previous.certainty = 'certain';
    }
  }
  return merged;
}
