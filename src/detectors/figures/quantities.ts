import { isKind, type Duration, type DurationUnit } from './figure.js';
import { anyOf, mentions } from './grammar.js';
import { isFreeNumber } from './prose-facts.js';
import type { Reading } from './read-figures.js';
import { stemsOf } from './subjects.js';

/** A number by which the draft may have multiplied or divided a price. */
export interface Quantity {
  count: number;
  /** What it counts. */
  stems: Set<string>;
  /** "3 dias" multiplies a daily rate and nothing else. */
  needsItsOwnPrice?: boolean;
}

const MAX_QUANTITIES = 5;
const MAX_COUNT = 1000;
const COUNTED_WORDS = /^ ?(?:x )?(?:[a-z]+ ?){0,3}/;
const NEXT_ITEM = / (?:e|ou|com|mais|and) .*/;

const COUNTING_WORDS: [RegExp, number][] = [
  [
    mentions(anyOf('par, casal, dobro, ambos, ambas, ida e volta, voce e (?:[oa] )?(?:seu|sua)')),
    2,
  ],
  [mentions('triplo'), 3],
  [mentions('meia duzia'), 6],
  [mentions(anyOf('(?<!meia )duzia, anual, por ano, no ano')), 12],
  [mentions(anyOf('meio (?:quilo|kg|metro), metade, meia entrada')), 0.5],
];

const RATE_WORDS: Partial<Record<DurationUnit, string>> = {
  hour: 'hora',
  day: 'dia',
  week: 'semana',
  month: 'mes',
  year: 'mes',
};

export function periodAsQuantity({ amount, unit }: Duration): Quantity {
  return {
    count: unit === 'year' ? amount * 12 : amount,
    stems: stemsOf(RATE_WORDS[unit] ?? ''),
    needsItsOwnPrice: true,
  };
}

function countsIn({ plain, bareNumbers, figures }: Reading): Quantity[] {
  const counted = bareNumbers.filter(isFreeNumber).map(({ value, after }) => ({
    count: /^ ?(?:g|gramas)\b/.test(after) ? value / 1000 : value,
    stems: stemsOf(COUNTED_WORDS.exec(after)?.[0].replace(NEXT_ITEM, '') ?? ''),
  }));
  const worded = COUNTING_WORDS.filter(([words]) => words.test(plain.text)).map(([, count]) => ({
    count,
    stems: new Set<string>(),
  }));
  const periods = figures
    .flatMap(({ readings }) => readings.filter((value) => isKind(value, 'DURATION')))
    .map(periodAsQuantity);
  return [...counted, ...worded, ...periods];
}

/** The first few counts of some texts. */
export function quantitiesIn(readings: Reading[]): Quantity[] {
  const all = readings
    .flatMap(countsIn)
    .filter(({ count }) => count > 0 && count !== 1 && count <= MAX_COUNT);
  const distinct = new Map(
    all.map((quantity) => [[quantity.count, ...quantity.stems].join(), quantity]),
  );
  return [...distinct.values()].slice(0, MAX_QUANTITIES);
}
