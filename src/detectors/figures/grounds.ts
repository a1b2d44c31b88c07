import { DateTime } from 'luxon';
import { memoize } from '../../platform/memoize.js';
import { calendarResults, valuesOfThePresent } from './calendar-arithmetic.js';
import { readDocument, type Statement } from './document.js';
import { isKind, percentage, type Value } from './figure.js';
import { anyOf, mentions } from './grammar.js';
import { KnownValues } from './known-values.js';
import { PriceArithmetic } from './price-arithmetic.js';
import { factsOfProse, impliedValues } from './prose-facts.js';
import { readFigures, type Reading } from './read-figures.js';
import { TOTAL_TALK } from './subtotals.js';
import { Topic } from './topic.js';

export interface FigureEvidence {
  /** What the operator wrote: instructions, goals, shareable entries, directives. */
  instructions: readonly string[];
  /** What triggers returned: often JSON (possibly cut short), sometimes prose. */
  sources: readonly string[];
  conversation: readonly { role: 'contact' | 'agent' | 'team'; text: string }[];
  /** The present, as the model was told it. Absent in a case file. */
  now?: { at: Date; timeZone: string };
}

/** For timestamps with an offset, when the evidence names no zone. */
const BRASILIA_TIME = 'America/Sao_Paulo';
const RECENT_MESSAGES = 6;
const MAX_RATES = 3;
const INSTALMENT_OFFER =
  /(?<!(?:n[aã]o|sem|nunca) (?:\S{1,12} )?)(?:parcel|instal{1,2}ment|dividimos|credi[aá]rio)/i;
const REST_TALK = mentions(anyOf('resta[a-z]*, resto, outros, demais, saldo'));

/** The rest of a deposit, and two rates added up. */
function rateResults(topic: Topic): Value[] {
  const rates = topic.operands('PERCENTAGE', MAX_RATES).map(({ value }) => value.percent);
  const rests = topic.says(REST_TALK) ? rates.map((rate) => 100 - rate) : [];
  const sums = topic.says(TOTAL_TALK)
    ? rates.flatMap((rate, index) => rates.slice(index + 1).map((other) => rate + other))
    : [];
  return [...rests, ...sums].map(percentage);
}

function valuesOf({ facts, implied }: Statement): Value[] {
  return [...facts.map(({ value }) => value), ...implied];
}

function zoneOf({ now }: FigureEvidence): string {
  return now?.timeZone ?? BRASILIA_TIME;
}

const readInstruction = memoize((text: string, timeZone: string) => {
  const statement = readDocument(text, timeZone);
  return { ...statement, stated: new KnownValues(valuesOf(statement)) };
});

/** Most figures are stated outright by the operator, which is far cheaper to find out. */
export function statedInInstructions(evidence: FigureEvidence): (value: Value) => boolean {
  const written = evidence.instructions.map((text) => readInstruction(text, zoneOf(evidence)));
  return (value) => written.some(({ stated }) => stated.has(value));
}

/** All that one draft's figures may rest on: what is stated, then what follows from it. */
export class Grounds {
  private readonly stated: KnownValues;
  private readonly topic: Topic;
  private readonly now?: DateTime;
  private readonly mostInstalments: number;
  private readonly offersInstalments: boolean;
  private prices?: PriceArithmetic;
  private calculated?: KnownValues;

  constructor(draft: Reading, evidence: FigureEvidence) {
    const { instructions, sources, conversation, now } = evidence;
    const zone = zoneOf(evidence);
    const written = instructions.map((text) => readInstruction(text, zone));
    const returned = sources.map((text) => readDocument(text, zone));
    const messages = conversation.map(({ text }) => readFigures(text)).reverse();
    const said = messages.map((message) => ({
      facts: factsOfProse(message, true),
      implied: impliedValues(message),
    }));

    this.topic = new Topic(draft, messages.slice(0, RECENT_MESSAGES), {
      instructions: written.flatMap(({ facts }) => facts),
      sources: returned.map(({ facts }) => facts),
      recent: said.slice(0, RECENT_MESSAGES).flatMap(({ facts }) => facts),
    });
    const present = now && DateTime.fromJSDate(now.at, { zone });
    this.now = present?.isValid ? present : undefined;

    const values = [...written, ...returned, ...said].flatMap(valuesOf);
    const today = this.now ? valuesOfThePresent(this.now, this.topic) : [];
    this.stated = new KnownValues([...values, ...today]);
    const fromTheBusiness = conversation
      .filter(({ role }) => role !== 'contact')
      .map(({ text }) => text);
    this.offersInstalments = [...instructions, ...sources, ...fromTheBusiness].some((text) =>
      INSTALMENT_OFFER.test(text),
    );
    this.mostInstalments = values
      .filter((value) => isKind(value, 'INSTALMENTS'))
      .reduce((most, { count }) => Math.max(most, count), 0);
  }

  /** Whether the evidence supports this reading of the draft's figure at `index`. */
  supports(value: Value, index: number): boolean {
    if (this.stated.has(value)) return true;
    if (value.kind === 'INSTALMENTS') return this.allowsInstalments(value.count, index);
    this.prices ??= new PriceArithmetic(this.topic);
    if (value.kind === 'MONEY') return this.prices.gives(value.cents, index);
    if (value.kind === 'DURATION' && this.prices.isPricedPeriod(value, index)) return true;
    this.calculated ??= new KnownValues([
      ...calendarResults(this.topic, this.now),
      ...rateResults(this.topic),
      ...this.prices.discounts(),
    ]);
    return this.calculated.has(value);
  }

  /** Where instalments are offered with no limit, the amount in "3x de R$ 50" answers for the count. */
  private allowsInstalments(count: number, index: number): boolean {
    if (this.mostInstalments > 0) return count <= this.mostInstalments;
    const isDivision = this.topic.draft.figures[index + 1]?.readings[0]?.kind === 'MONEY';
    return isDivision && this.offersInstalments;
  }
}
