import { isKind, percentage, type Duration, type Figure, type Value } from './figure.js';
import { anyOf, mentions } from './grammar.js';
import { periodAsQuantity, quantitiesOf } from './quantities.js';
import { isCountOf, isFee, subtotalsOf, TOTAL_TALK, type Price } from './subtotals.js';
import type { Operand, Topic } from './topic.js';

const MAX_PRICES = 6;
const MAX_RATES = 3;
const MAX_DIVISORS = 3;
const MAX_LISTED_ITEMS = 30;

const REDUCTION = `descont[a-z]+, discount, off, cupom, promo[a-z]*, econom[a-z]+, abat[a-z]+`;
const SURCHARGE = `juros, multa, acrescimo, taxa, adicional, reajuste, aumento, gorjeta, servico`;
const LOWERS = mentions(anyOf(REDUCTION));
const RAISES = mentions(anyOf(SURCHARGE));
const RATE_TALK = mentions(
  anyOf(`${REDUCTION}, ${SURCHARGE}, pix, [aà] vista, sinal, entrada, cashback`),
);
const DIFFERENCE_TALK = mentions(
  anyOf(`${REDUCTION}, troco, diferenca, falta[a-z]*, resta[a-z]*, resto, sobra[a-z]*, saldo, menos,
    a mais, mais (?:barat|car)[oa], sinal, entrada, credito de, vale, estorn[a-z]+, reembols[a-z]+,
    devol[a-z]+, tirando, sem [oa], acima, abaixo, passa, excede`),
);
const SHARING_TALK = mentions(anyOf('cada, por [a-z]+, divid[a-z]+, parcela[a-z]*, unitario'));
const INSTALMENT_OF = /^[a-z ,:(]{0,32}$/;

/** An amount less or plus a rate, in the direction that the rate's own words give. */
function applyRate(cents: number, { value, subject }: Operand<'PERCENTAGE'>): number[] {
  const share = (cents * value.percent) / 100;
  const lowers = LOWERS.test(subject);
  const raises = RAISES.test(subject);
  return [
    ...(lowers || !raises ? [cents - share] : []),
    ...(raises || !lowers ? [cents + share] : []),
  ];
}

/** Half a centavo may have been rounded either way. */
function roundings(cents: number): number[] {
  return [Math.floor(cents + 1e-6), Math.ceil(cents - 1e-6)];
}

/**
 * The amounts that simple arithmetic gives for the topic's prices. They are worked out once, from
 * a bounded number of operands, and each operation needs words that announce it.
 */
export class PriceArithmetic {
  /** What the contact may be asked to pay, and so to pay in instalments. */
  private readonly totals: Set<number>;
  private readonly otherAmounts: Set<number>;
  private readonly divisors: number[];
  private readonly prices: Price[];

  constructor(private readonly topic: Topic) {
    const prices = topic.operands('MONEY', MAX_PRICES);
    const quantities = quantitiesOf(topic);
    const subtotals = [...subtotalsOf(topic, prices, quantities)];
    const rates = topic
      .operands('PERCENTAGE', MAX_RATES)
      .filter(({ isNamed }) => isNamed || topic.says(RATE_TALK));
    const fees = prices.filter(
      (price) => isFee(price) && (price.isNamed || topic.says(TOTAL_TALK)),
    );
    this.prices = prices;

    const adjusted = rates
      .flatMap((rate) => subtotals.flatMap((cents) => applyRate(cents, rate)))
      .flatMap(roundings);
    const withFees = fees.flatMap(({ value }) => adjusted.map((cents) => cents + value.cents));
    const shares = rates
      .flatMap(({ value }) => subtotals.map((cents) => (cents * value.percent) / 100))
      .flatMap(roundings);
    const differences = (topic.says(DIFFERENCE_TALK) ? prices : [])
      .filter(({ isNamed, subject }) => isNamed || LOWERS.test(subject) || prices.length <= 2)
      .flatMap(({ value }) =>
        [...subtotals, ...adjusted].map((cents) => Math.abs(cents - value.cents)),
      );

    this.totals = new Set([...subtotals, ...adjusted, ...withFees, ...differences]);
    this.totals.delete(0);
    this.otherAmounts = new Set(shares);
    const plans = topic.operands('INSTALMENTS', MAX_DIVISORS).map(({ value }) => value.count);
    const counts = [...quantities.map(({ count }) => count), ...plans].filter(Number.isInteger);
    this.divisors = topic.says(SHARING_TALK) ? counts.slice(0, MAX_DIVISORS) : [];
  }

  /** Whether the draft's figure at `index` follows from stated prices. */
  gives(cents: number, index: number): boolean {
    const count = this.instalmentsBefore(index);
    if (count) return this.isShareOfATotal(cents, count);
    return (
      this.totals.has(cents) ||
      this.otherAmounts.has(cents) ||
      this.divisors.some((divisor) => this.isShareOfATotal(cents, divisor)) ||
      this.addsUpTheListBefore(cents, index)
    );
  }

  /** In "3 meses ficam R$ 300", the period is what the monthly fee was multiplied by. */
  isPricedPeriod(period: Duration, index: number): boolean {
    const quantity = periodAsQuantity(period);
    const quoted = this.topic.draft.figures.slice(index + 1, index + 3).flatMap(centsOf);
    return this.prices.some(
      (price) =>
        quantity.count > 1 &&
        isCountOf(quantity, price) &&
        quoted.includes(price.value.cents * quantity.count),
    );
  }

  /** The discounts between two of the topic's prices: "de R$ 200 por R$ 150" is 25% off. */
  discounts(): Value[] {
    if (!this.topic.says(LOWERS)) return [];
    const amounts = this.prices.map(({ value }) => value.cents);
    return amounts.flatMap((full) =>
      amounts
        .filter((reduced) => reduced > 0 && reduced < full)
        .map((reduced) => percentage(Math.round(100 - (100 * reduced) / full))),
    );
  }

  private isShareOfATotal(cents: number, count: number): boolean {
    for (let slack = 1 - count; slack < count; slack++) {
      if (this.totals.has(cents * count + slack)) return true;
    }
    return false;
  }

  private instalmentsBefore(index: number): number | undefined {
    const { figures, plain } = this.topic.draft;
    const previous = figures[index - 1];
    const plan = previous?.readings[0];
    if (!previous || plan?.kind !== 'INSTALMENTS') return undefined;
    const between = plain.text.slice(previous.end, figures[index]?.start);
    const isItsAmount = INSTALMENT_OF.test(between) && /\bde $/.test(between);
    return isItsAmount && !TOTAL_TALK.test(between) ? plan.count : undefined;
  }

  /** The amounts before it answer for themselves, so a long bill needs only its sum checked. */
  private addsUpTheListBefore(cents: number, index: number): boolean {
    const { figures, plain } = this.topic.draft;
    const lead = plain.text.slice(figures[index - 1]?.end, figures[index]?.start);
    if (!TOTAL_TALK.test(lead) && !lead.includes('=')) return false;
    const earlier = figures.slice(Math.max(0, index - MAX_LISTED_ITEMS), index).flatMap(centsOf);
    let sum = 0;
    return earlier.reverse().some((amount, position) => (sum += amount) === cents && position > 0);
  }
}

function centsOf({ readings }: Figure): number[] {
  return readings.filter((value) => isKind(value, 'MONEY')).map(({ cents }) => cents);
}
