/** What the things in talk come to, in centavos, before any discount. */
import type { Statement } from './document.js';
import { anyOf, mentions } from './grammar.js';
import type { Quantity } from './quantities.js';
import { sharedStems, stemsOf } from './subjects.js';
import type { Operand } from './topic.js';

export type Price = Operand<'MONEY'>;

const MAX_TERMS = 5;
const MAX_LISTED_ITEMS = 30;
/** Of the draft's other amounts, or of prices that nobody named, how many may be terms. */
export const FEW = 4;

export const TOTAL_TALK = mentions(
  anyOf(String.raw`total[a-z]*, subtotal, junt[oa]s?, som[ae][a-z]*, tudo, ao todo, amb[oa]s,
    [oa]s [23], (?<!\ba |algo |em |ajudar )mais, inclu(?:indo|[is]d?[oa]s?), combo, pacote, complet[oa]s?,
    ja com, \+, com (?:[oa] )?(?:frete|entrega|taxa|envio), primeir[oa] (?:mes|mensalidade),
    sum, combined, altogether`),
);
export const FEE = mentions(
  anyOf(
    'frete, entrega, envio, taxa, shipping, fee, montagem, instalacao, matricula, adesao, inscricao',
  ),
);
/** Any price may be owed once for each of them. */
const PEOPLE = stemsOf('pessoas pacientes adultos hospedes passageiros passengers people tickets');

export const centsOf = ({ value }: Price): number => value.cents;
export const isFee = ({ clause }: Price): boolean => FEE.test(clause);
export const countsPeople = ({ stems }: Quantity): boolean => sharedStems(stems, PEOPLE).length > 0;

export function isCountOf({ stems }: Pick<Quantity, 'stems'>, { context }: Price): boolean {
  return sharedStems(stems, context).length > 0;
}

/** Each way of taking one choice, or none, from each list, added up. */
function sumsOf(choices: number[][]): number[] {
  const add = (sums: number[], terms: number[]): number[] => [
    ...new Set([...sums, ...sums.flatMap((sum) => terms.map((term) => sum + term))]),
  ];
  return choices.reduce(add, [0]).slice(1);
}

/** A word names one thing, so of the prices that go by the same word a sum takes one. */
function groupByWord(prices: Price[], words: string[]): Price[][] {
  const groups = new Map<string, Price[]>();
  const namesakes = (word: string): number => prices.filter((p) => p.subject.has(word)).length;
  for (const price of prices) {
    const own = words.filter((word) => price.subject.has(word));
    const [rarest] = own.sort((first, second) => namesakes(first) - namesakes(second));
    if (rarest) groups.set(rarest, [...(groups.get(rarest) ?? []), price]);
  }
  return [...groups.values()];
}

export interface Purchase {
  prices: Price[];
  /** The stems that may name what is bought. */
  words: string[];
  counts: Quantity[];
  /** Then fees count unnamed, and so do the prices of a very short list. */
  isTotal: boolean;
}

/** With nothing named, any one of the prices may be meant. */
export function subtotalsOf({ prices, words, counts, isTotal }: Purchase): number[] {
  const named = groupByWord(prices, words);
  const namesAnItem = named.flat().some((price) => !isFee(price));
  const unnamed = prices.filter((price) => !named.flat().includes(price));
  const joinsUnnamed = (price: Price): boolean =>
    isFee(price) || (prices.length <= FEW && !namesAnItem);
  const groups = [
    ...named,
    ...(isTotal ? unnamed.filter(joinsUnnamed).map((price) => [price]) : []),
  ];

  const times = (price: Price, factors: Pick<Quantity, 'count'>[]): number[] =>
    (TOTAL_TALK.test(price.clause) ? [] : factors).map(({ count }) =>
      Math.round(centsOf(price) * count),
    );
  const termsOf = (price: Price): number[] => [
    centsOf(price),
    ...times(price, isTotal && price.quantity ? [{ count: price.quantity }] : []),
    ...times(
      price,
      counts.filter((count) => isCountOf(count, price)),
    ),
  ];
  // A count that names no price is a guess, so it multiplies one price and no more.
  const guesses = counts.filter(
    (count) =>
      countsPeople(count) ||
      !(count.needsItsOwnPrice || prices.some((price) => isCountOf(count, price))),
  );
  const fees = groups.flat().filter(isFee);
  const alone = (namesAnItem ? named.flat() : prices).flatMap((price) =>
    [0, ...fees.filter((fee) => fee !== price).map(centsOf)].flatMap((fee) =>
      [...termsOf(price), ...times(price, guesses)].map((cents) => cents + fee),
    ),
  );
  return [...alone, ...sumsOf(groups.slice(0, MAX_TERMS).map((group) => group.flatMap(termsOf)))];
}

function runningSums(amounts: number[]): number[] {
  let sum = 0;
  return amounts.slice(0, MAX_LISTED_ITEMS).map((amount) => (sum += amount));
}

/** In centavos, the draft's other amounts that have a ground of their own, nearest first. */
export interface ShownAmounts {
  before: number[];
  after: number[];
}

/** The totals of what the draft or a result lists. */
export function billsOf(
  { before, after }: ShownAmounts,
  listed: Statement['totals'],
  { prices, counts }: Purchase,
): number[] {
  const fees = [0, ...prices.filter(isFee).map(centsOf)];
  const units = [...listed.slice(-FEW), ...before.slice(0, 1), ...after.slice(0, 1)];
  return [
    ...runningSums(before),
    ...runningSums(after),
    ...sumsOf(before.slice(0, FEW).map((amount) => [amount])),
    ...fees.flatMap((fee) => listed.map((total) => total + fee)),
    ...counts.filter(countsPeople).flatMap(({ count }) => units.map((cents) => cents * count)),
  ];
}
