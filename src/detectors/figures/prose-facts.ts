import { date, duration, money, percentage, time, type Figure, type Value } from './figure.js';
import { anyOf, countsSomething, isHouseNumber, isLabelled, mentions } from './grammar.js';
import { meaningUnder } from './keys.js';
import type { BareNumber, Reading } from './read-figures.js';

/** A value that the evidence states. */
export interface Fact {
  value: Value;
  /** The folded words around it, which tell what it is the price or the term of. */
  subject: string;
  /** How many of it the same line or record counts: "10x de R$ 90", `"quantidade": 3`. */
  quantity?: number;
}

const SUBJECT_LENGTH = 80;
const UP_TO_LAST_SENTENCE = /^[^]*[.;!?\n](?=[^]*[a-z]{3})/;
const FROM_NEXT_CLAUSE = /(?:[.,;!?\n+]| e | ou )[^]*$/;
const LAST_COUNT = /(?<![\d.,])(\d{1,2}) ?(?:x|[a-z]{3,}s)\b\D*$/;

/** Words that state a figure without a number. */
const IMPLIED: [RegExp, Value[]][] = [
  [mentions(anyOf('gratis, gratuit[a-z]+, sem custo, isent[ao], cortesia')), [money(0)]],
  [mentions('sem juros'), [percentage(0)]],
  [mentions('metade'), [percentage(50)]],
  [mentions(anyOf('integral(?:mente)?, (?:reembolso|estorno) total')), [percentage(100)]],
  [mentions(anyOf('todos os dias, todo dia, domingo a domingo')), [duration(7, 'day')]],
  [mentions('24/7'), [duration(24, 'hour'), duration(7, 'day')]],
  [mentions('anual'), [duration(1, 'year')]],
  [mentions('semestral'), [duration(6, 'month')]],
  [mentions('trimestral'), [duration(3, 'month')]],
  [mentions('mensal'), [duration(1, 'month')]],
  [mentions('quinzenal'), [duration(15, 'day')]],
  [mentions('natal'), [date(25, 12)]],
];

function subjectOf(text: string, from: number, { start, end }: Figure): string {
  const before = text.slice(Math.max(from, start - SUBJECT_LENGTH), start);
  const after = text.slice(end, end + SUBJECT_LENGTH / 2);
  return `${before.replace(UP_TO_LAST_SENTENCE, '')} ${after.replace(FROM_NEXT_CLAUSE, '')}`;
}

const LIST_MARK = /^(?:\)|\. | ?- )/;
const LINE_START = /(?:^|\n) ?$/;
const LAST_LABEL = /[a-z][a-z ()]*(?=[:=|] ?$)/;
const PART_OF_A_CODE = /[\d)][-/ ]$|[a-z]-$|\($/;

/** Whether a number stands for itself, unlike those of lists, addresses, phones and codes. */
export function isFreeNumber({ text, before, after }: BareNumber): boolean {
  const numbersAList = after.startsWith(')') || (LINE_START.test(before) && LIST_MARK.test(after));
  const isCode = /^0\d|^\d{6}/.test(text) || PART_OF_A_CODE.test(before) || /^-\d/.test(after);
  return !numbersAList && !isCode && !isLabelled(before) && !isHouseNumber(before);
}

const MONTH_NEXT = /^\/(\d{1,2})(?![\d/])/;
const DOTTED_TIME = /^([01]?\d|2[0-3])\.([0-5]\d)$/;

/** "5/2" and "14.30" are too doubtful to flag in a draft, but they ground a date and a time. */
function readShorthand({ text, value, after }: BareNumber): Value[] {
  const month = MONTH_NEXT.exec(after)?.[1];
  if (month) return [date(value, Number(month))];
  const [, hour, minute] = DOTTED_TIME.exec(text) ?? [];
  return hour ? [time(Number(hour), Number(minute))] : [];
}

/** A price list may say "Banho: 50", and a contact may answer just "15" when asked for a time. */
function readBareNumber(number: BareNumber, isChat: boolean): Value[] {
  const { value, before, after, isSpelled } = number;
  if (!isFreeNumber(number) || countsSomething(after) || (isSpelled && value <= 2)) return [];
  const labelled = meaningUnder(LAST_LABEL.exec(before)?.[0] ?? '', value);
  if (labelled) return labelled;
  if (!isChat || !Number.isInteger(value) || value > 31) return [money(value)];
  const hours = [value, value + 12].filter((hour) => hour < 24).map((hour) => time(hour));
  return [money(value), date(value), ...hours];
}

/** All that a text states. A chat's bare numbers may mean more than a document's. */
export function factsOfProse({ plain, figures, bareNumbers }: Reading, isChat: boolean): Fact[] {
  const unmarked = bareNumbers.map((number) => ({
    start: number.start,
    end: number.end,
    readings: [...readBareNumber(number, isChat), ...(isChat ? readShorthand(number) : [])],
  }));
  const facts: Fact[] = [];
  const endOfLast = new Map<Value['kind'], number>();
  for (const figure of [...figures, ...unmarked].sort((a, b) => a.start - b.start)) {
    const kind = figure.readings[0]?.kind;
    if (!kind) continue;
    const subject = subjectOf(plain.text, endOfLast.get(kind) ?? 0, figure);
    const count = kind === 'MONEY' ? LAST_COUNT.exec(subject)?.[1] : undefined;
    const quantity = count ? Number(count) : undefined;
    facts.push(...figure.readings.map((value) => ({ value, subject, quantity })));
    endOfLast.set(kind, figure.end);
  }
  return facts;
}

export function impliedValues({ plain }: Reading): Value[] {
  return IMPLIED.flatMap(([words, values]) => (words.test(plain.text) ? values : []));
}
