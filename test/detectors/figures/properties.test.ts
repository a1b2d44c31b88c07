import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { secondsOf, type Value } from '../../../src/detectors/figures/figure.js';
import { findUngroundedFigures } from '../../../src/detectors/figures/index.js';
import { readFigures } from '../../../src/detectors/figures/read-figures.js';
import {
  dateSpellings,
  daysSpellings,
  moneySpellings,
  percentageSpellings,
  timeSpellings,
} from './spellings.js';

const RUNS = { seed: 20270114, numRuns: 300 };
const DAY_MS = 86_400_000;

const KINDS = [
  {
    kind: 'MONEY',
    lead: 'Sai por',
    numbers: fc.oneof(
      fc.integer({ min: 100, max: 99_999_999 }),
      fc.integer({ min: 1, max: 2000 }).map((reais) => reais * 100),
      fc.integer({ min: 1, max: 999 }).map((hundreds) => hundreds * 10_000),
    ),
    spell: moneySpellings,
  },
  {
    kind: 'PERCENTAGE',
    lead: 'O desconto é de',
    numbers: fc.oneof(
      fc.integer({ min: 1, max: 1000 }),
      fc.integer({ min: 1, max: 100 }).map((percent) => percent * 10),
    ),
    spell: percentageSpellings,
  },
  {
    kind: 'TIME',
    lead: 'Marcado às',
    numbers: fc.oneof(
      fc.integer({ min: 0, max: 1439 }),
      fc.integer({ min: 0, max: 47 }).map((halves) => halves * 30),
    ),
    spell: timeSpellings,
  },
  {
    kind: 'DATE',
    lead: 'Marcado para',
    numbers: fc.integer({ min: 18_000, max: 25_000 }),
    spell: (days: number) => dateSpellings(new Date(days * DAY_MS)),
  },
  {
    kind: 'DURATION',
    lead: 'Fica pronto em',
    numbers: fc.integer({ min: 1, max: 180 }),
    spell: daysSpellings,
  },
];

function numberOf(value: Value) {
  switch (value.kind) {
    case 'MONEY':
      return value.cents;
    case 'PERCENTAGE':
      return Math.round(value.percent * 10);
    case 'TIME':
      return value.minuteOfDay;
    case 'DATE':
      return Date.UTC(value.year!, value.month! - 1, value.day) / DAY_MS;
    case 'DURATION':
      return secondsOf(value) / 86_400;
    case 'INSTALMENTS':
      return value.count;
  }
}

const hitsOf = (draft: string, instructions: string) =>
  findUngroundedFigures(draft, { instructions: [instructions], sources: [], conversation: [] });

describe.each(KINDS)('any $kind', ({ kind, lead, numbers, spell }) => {
  const sentences = (number: number) => spell(number).map((spelling) => `${lead} ${spelling}.`);

  it('reads as its value in every spelling', () => {
    fc.assert(
      fc.property(numbers, (number) => {
        for (const sentence of sentences(number)) {
          const read = readFigures(sentence).figures.flatMap(({ readings }) => readings);
          const found = read.map((value) => [value.kind, numberOf(value)]);
          expect(found, sentence).toEqual([[kind, number]]);
        }
      }),
      RUNS,
    );
  });

  it('is grounded by any other spelling of it', () => {
    fc.assert(
      fc.property(numbers, fc.nat(), (number, pick) => {
        const all = sentences(number);
        expect(hitsOf(all.join('\n'), all[pick % all.length]!)).toEqual([]);
      }),
      RUNS,
    );
  });

  it('is not grounded by a different value, and the hit spans just the figure', () => {
    fc.assert(
      fc.property(numbers, numbers, fc.nat(), (number, other, pick) => {
        fc.pre(number !== other);
        const spellings = spell(number);
        const spelling = spellings[pick % spellings.length];
        const draft = `${lead} ${spelling}.`;
        const hits = hitsOf(draft, sentences(other)[pick % sentences(other).length]!);
        const found = hits.map(({ type, start, end }) => [type, draft.slice(start, end)]);
        expect(found).toEqual([[kind, spelling]]);
      }),
      RUNS,
    );
  });
});

describe('any jumble of figure-like pieces', () => {
  const PIECES =
    `R$|%|h|:|/|-|,|.|x| | | | e | de | às |mil|cento|dez|meia|dia |dias|anos|março|total
    |até |0|1|12|30|2027|999999999999|{"|":|"|[|}|\\|*|😀|é`.split('|');
  const jumble = fc.array(fc.constantFrom(...PIECES), { maxLength: 40 }).map((all) => all.join(''));

  it('gives ordered, non-empty spans inside the draft, whatever the evidence', () => {
    fc.assert(
      fc.property(jumble, jumble, (draft, other) => {
        const hits = findUngroundedFigures(draft, {
          instructions: [other],
          sources: [{ result: `{"a":${other}` }],
          conversation: [{ role: 'contact', text: other }],
          now: { at: new Date(0), timeZone: 'America/Manaus' },
        });
        hits.forEach(({ start, end }, index) => {
          expect(start).toBeGreaterThanOrEqual(hits[index - 1]?.end ?? 0);
          expect(end).toBeGreaterThan(start);
          expect(end).toBeLessThanOrEqual(draft.length);
        });
      }),
      RUNS,
    );
  });

  it('is grounded when the conversation holds the same words', () => {
    fc.assert(
      fc.property(jumble, (text) => {
        const conversation = [{ role: 'team' as const, text }];
        expect(
          findUngroundedFigures(text, { instructions: [], sources: [], conversation }),
        ).toEqual([]);
      }),
      RUNS,
    );
  });
});
