import { isKind } from './figure.js';
import { anyOf, mentions } from './grammar.js';
import type { Fact } from './prose-facts.js';
import type { Quantity } from './quantities.js';
import { countShared } from './subjects.js';
import type { Operand, Topic } from './topic.js';

export type Price = Operand<'MONEY'>;

const MAX_TERMS = 4;
/** A count that names no price is a guess, so it enters only the shortest sums. */
const MAX_TERMS_WITH_A_GUESS = 2;

export const TOTAL_TALK = mentions(
  anyOf(String.raw`total[a-z]*, subtotal, junt[oa]s?, som[ae][a-z]*, tudo, ao todo, amb[oa]s,
    [oa]s [23], (?<!\ba |algo |em |ajudar )mais, inclu[a-z]+, combo, pacote, complet[oa]s?,
    ja com, \+, com (?:[oa] )?(?:frete|entrega|taxa|envio)`),
);
/** These give one thing's own price, so a sum that equals it is a coincidence. */
const PRICE_QUOTE = mentions(anyOf('custa, custam, preco'));
const FEE = mentions(
  anyOf(
    'frete, entrega, envio, taxa, shipping, fee, montagem, instalacao, matricula, adesao, inscricao',
  ),
);

export function isFee({ subject }: Fact): boolean {
  return FEE.test(subject);
}

interface Term {
  cents: number;
  isGuess: boolean;
}

interface Sum {
  cents: number;
  terms: number;
  hasGuess: boolean;
}

export function isCountOf(quantity: Quantity, price: Price): boolean {
  return countShared(quantity.stems, price.stems) > 0;
}

/** The price once, times the counts that name it, and times the counts that name no price. */
function termsOf(price: Price, quantities: Quantity[], guesses: Quantity[]): Term[] {
  const own = quantities.filter((quantity) => isCountOf(quantity, price)).map(({ count }) => count);
  const times = (count: number): number => Math.round(price.value.cents * count);
  const sure = [...new Set([1, price.quantity ?? 1, ...own])];
  return [
    ...sure.map((count) => ({ cents: times(count), isGuess: false })),
    ...guesses.map(({ count }) => ({ cents: times(count), isGuess: true })),
  ];
}

function extend(sums: Sum[], terms: Term[]): Sum[] {
  return sums
    .flatMap((sum) =>
      terms.map((term) => ({
        cents: sum.cents + term.cents,
        terms: sum.terms + 1,
        hasGuess: sum.hasGuess || term.isGuess,
      })),
    )
    .filter(({ terms, hasGuess }) => terms <= (hasGuess ? MAX_TERMS_WITH_A_GUESS : MAX_TERMS));
}

/** The total of each list of items in a result, which may be longer than any sum that is tried. */
function cartTotals(facts: Fact[]): number[] {
  const totalByKey = new Map<string, number>();
  for (const { value, subject, quantity = 1 } of facts) {
    if (!isKind(value, 'MONEY')) continue;
    const key = subject.slice(0, subject.indexOf(' '));
    totalByKey.set(key, (totalByKey.get(key) ?? 0) + Math.round(value.cents * quantity));
  }
  const totals = [...totalByKey.values()];
  return [...totals.slice(0, MAX_TERMS), totals.reduce((sum, total) => sum + total, 0)];
}

/** In centavos, what a purchase of the topic's prices may come to before any discount. */
export function subtotalsOf(topic: Topic, prices: Price[], quantities: Quantity[]): Set<number> {
  const isTotal = topic.says(TOTAL_TALK);
  const namesAnItem = prices.some((price) => price.isNamed && !isFee(price));
  const guesses = quantities.filter(
    (quantity) => !quantity.needsItsOwnPrice && !prices.some((price) => isCountOf(quantity, price)),
  );

  const empty: Sum = { cents: 0, terms: 0, hasGuess: false };
  let named = [empty];
  for (const price of prices.filter(({ isNamed }) => isNamed)) {
    named = [...named, ...extend(named, termsOf(price, quantities, guesses))];
  }
  // A price that nobody named stands alone when no item was named, or joins an announced total.
  let sums = named;
  for (const price of prices.filter(({ isNamed }) => !isNamed)) {
    const terms = termsOf(price, quantities, namesAnItem ? [] : guesses);
    if (namesAnItem) sums = [...sums, ...(isTotal ? extend(named.slice(1), terms) : [])];
    else sums = [...sums, ...extend(isTotal ? sums : named, terms)];
  }

  // A fee is owed on top of a price, so their sum needs no word to announce it.
  const items = prices.filter(
    (price) => !isFee(price) && (price.isNamed || (!namesAnItem && !topic.says(PRICE_QUOTE))),
  );
  const withAFee = prices
    .filter(isFee)
    .flatMap((fee) => items.map((item) => item.value.cents + fee.value.cents));

  const carts = isTotal ? cartTotals(topic.facts.sources.at(-1) ?? []) : [];
  return new Set(
    [...sums.map(({ cents }) => cents), ...withAFee, ...carts].filter((cents) => cents > 0),
  );
}
