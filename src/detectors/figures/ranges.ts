import type { Span } from '../scanning/spans.js';
import { instalments, money, percentage, time, type Figure, type Value } from './figure.js';
import { DIGITS, isHouseNumber, isLabelled, parseNumber, type Phrase } from './grammar.js';
import type { PlainText } from './plain-text.js';

const JOINT = /^(?: (?:[aà]s?|ate|ou|e) |[-/]|, )/;
const LEADING_NUMBER = new RegExp(`^${DIGITS}`);
const LIST_GOES_ON = /^\d+(?:, \d+)* (?:e|ou) \d/;

function withNumber(value: Value, number: number): Value[] {
  const isWhole = Number.isInteger(number);
  switch (value.kind) {
    case 'MONEY':
      return [money(number)];
    case 'PERCENTAGE':
      return [percentage(number)];
    case 'INSTALMENTS':
      return isWhole ? [instalments(number)] : [];
    case 'DURATION':
      return [{ ...value, amount: number }];
    case 'DATE':
      return isWhole && value.day !== undefined ? [{ ...value, day: number }] : [];
    case 'TIME':
      if (!isWhole) return [];
      return number <= 6 ? [time(number), time(number + 12)] : [time(number)];
  }
}

function joinsARange(joint: string, { before, after }: Phrase, next: Value): boolean {
  if (joint === ', ') return LIST_GOES_ON.test(after.slice(joint.length));
  if (joint === ' e ') return /(?:entre|\d,) $/.test(before) || next.kind === 'DATE';
  return joint.endsWith('s ') ? next.kind === 'TIME' : true;
}

/** What the first number of "3 a 5 dias" or "9, 10 ou 11h" means, given the figure after it. */
export function readRangeStart(
  number: Phrase & Span & { value: number },
  figuresByStart: ReadonlyMap<number, Figure>,
  plain: PlainText,
): Value[] {
  const { value, before, after, end } = number;
  const joint = JOINT.exec(after)?.[0] ?? '';
  const next = figuresByStart.get(end + joint.length);
  if (!next?.readings[0] || !joinsARange(joint, number, next.readings[0])) return [];
  if (isLabelled(before) || (joint === ', ' && isHouseNumber(before))) return [];

  const upper = parseNumber(LEADING_NUMBER.exec(after.slice(joint.length))?.[0]);
  if (value >= upper) return [];
  // In "de 2 a 3 mil reais", the thousand belongs to both ends.
  const sharesThousand = plain.isSpelled(next.start) && value * 1000 < upper;
  return next.readings
    .slice(0, 3)
    .flatMap((reading) => withNumber(reading, sharesThousand ? value * 1000 : value))
    .filter((reading, index, all) => index === all.findIndex((other) => isSame(other, reading)));
}

function isSame(first: Value, second: Value): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
