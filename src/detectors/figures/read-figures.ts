import type { Span } from '../scanning/spans.js';
import { AMOUNT_RULES, UNMARKED_PRICE_RULES } from './amounts.js';
import { DATE_RULES, DAY_OF_MONTH_RULES } from './dates.js';
import { DURATION_RULES } from './durations.js';
import type { Figure } from './figure.js';
import { NUMBER, parseNumber, type Phrase, type Rule } from './grammar.js';
import { toPlainText, type PlainText } from './plain-text.js';
import { readRangeStart } from './ranges.js';
import { TIME_RULES, UNMARKED_TIME_RULES } from './times.js';

const CONTEXT_LENGTH = 48;
const ANY_NUMBER = new RegExp(NUMBER, 'g');
const LINK_OR_ADDRESS = /(?:https?:\/\/|www\.|wa\.me\/|@)[^\s"]+/g;
const MAY_HOLD_FIGURE = /\d|mei[ao]/;

/** The earlier rule wins where two match the same characters. */
const RULES_BEFORE_RANGES = [
  ...AMOUNT_RULES,
  ...DATE_RULES,
  ...TIME_RULES,
  ...DURATION_RULES,
  ...DAY_OF_MONTH_RULES,
  ...UNMARKED_TIME_RULES,
];

/** A number that is no figure by itself: a count, a code, or an amount in a price list. */
export interface BareNumber extends Span, Phrase {
  value: number;
}

/** What a text holds, in order. Every span is a position in `plain.text`. */
export interface Reading {
  plain: PlainText;
  figures: Figure[];
  bareNumbers: BareNumber[];
}

class Reader {
  readonly figures: Figure[] = [];
  private readonly taken: Uint8Array;

  constructor(private readonly plain: PlainText) {
    this.taken = new Uint8Array(plain.text.length);
    for (const { 0: link, index } of plain.text.matchAll(LINK_OR_ADDRESS)) {
      this.taken.fill(1, index, index + link.length);
    }
  }

  apply(rules: Rule[]): void {
    for (const rule of rules) {
      for (const phrase of this.freePhrases(rule.pattern)) {
        this.take({ start: phrase.start, end: phrase.end, readings: rule.read(phrase) });
      }
    }
  }

  /** From right to left, so that a unit reaches all of "30, 60 ou 90 dias". */
  shareUnits(): void {
    const byStart = new Map(this.figures.map((figure) => [figure.start, figure]));
    for (const number of this.bareNumbers().reverse()) {
      const readings = readRangeStart(number, byStart, this.plain);
      const figure = { start: number.start, end: number.end, readings };
      if (this.take(figure)) byStart.set(figure.start, figure);
    }
  }

  bareNumbers(): BareNumber[] {
    return this.freePhrases(ANY_NUMBER).map((phrase) => ({
      ...phrase,
      value: parseNumber(phrase.text),
    }));
  }

  private take(figure: Figure): boolean {
    if (figure.readings.length === 0) return false;
    this.figures.push(figure);
    this.taken.fill(1, figure.start, figure.end);
    return true;
  }

  private freePhrases(pattern: RegExp): (Phrase & Span)[] {
    const { text } = this.plain;
    const phrases: (Phrase & Span)[] = [];
    // Unlike `matchAll`, `exec` does not copy the pattern for each of a result's many short texts.
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const start = match.index;
      const end = start + match[0].length;
      if (this.taken.subarray(start, end).includes(1)) continue;
      phrases.push({
        start,
        end,
        text: match[0],
        parts: match.groups ?? {},
        before: text.slice(Math.max(0, start - CONTEXT_LENGTH), start),
        after: text.slice(end, end + CONTEXT_LENGTH),
        isSpelled: this.plain.isSpelled(start),
      });
    }
    return phrases;
  }
}

/** Reads the money, percentages, instalments, times, dates and durations of Portuguese prose. */
export function readFigures(original: string): Reading {
  const plain = toPlainText(original);
  if (!MAY_HOLD_FIGURE.test(plain.text)) return { plain, figures: [], bareNumbers: [] };
  const reader = new Reader(plain);
  reader.apply(RULES_BEFORE_RANGES);
  reader.shareUnits();
  reader.apply(UNMARKED_PRICE_RULES);
  const figures = reader.figures.sort((first, second) => first.start - second.start);
  return { plain, figures, bareNumbers: reader.bareNumbers() };
}
