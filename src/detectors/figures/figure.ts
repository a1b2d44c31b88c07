import type { Span } from '../scanning/spans.js';

export type DurationUnit = 'second' | 'minute' | 'hour' | 'day' | 'week' | 'month' | 'year';

export interface Duration {
  kind: 'DURATION';
  amount: number;
  unit: DurationUnit;
  /** "Úteis" or "corridos", when the text says which. */
  counting?: 'business' | 'calendar';
}

/** A date as far as it was given: "dia 12" has no month, and "março de 2027" no day. */
export interface PartialDate {
  kind: 'DATE';
  day?: number;
  month?: number;
  year?: number;
}

export type Value =
  | { kind: 'MONEY'; cents: number }
  | { kind: 'PERCENTAGE'; percent: number }
  | { kind: 'TIME'; minuteOfDay: number }
  | { kind: 'INSTALMENTS'; count: number }
  | PartialDate
  | Duration;

export type FigureKind = Value['kind'];
export type ValueOf<Kind extends FigureKind> = Extract<Value, { kind: Kind }>;

export interface Figure extends Span {
  /** All that it may mean, likeliest first: "2h" is two hours, or two o'clock. */
  readings: Value[];
}

export const MINUTES_PER_DAY = 24 * 60;

const SECONDS_PER_DAY = MINUTES_PER_DAY * 60;

/** A month is 30 days and a year 12 months, as in a shop's terms. */
const SECONDS_PER_UNIT: Record<DurationUnit, number> = {
  second: 1,
  minute: 60,
  hour: 3600,
  day: SECONDS_PER_DAY,
  week: 7 * SECONDS_PER_DAY,
  month: 30 * SECONDS_PER_DAY,
  year: 360 * SECONDS_PER_DAY,
};

export function money(reais: number): Value {
  return { kind: 'MONEY', cents: Math.round(reais * 100) };
}

export function percentage(percent: number): Value {
  return { kind: 'PERCENTAGE', percent: Math.round(percent * 1000) / 1000 };
}

export function time(hour: number, minute = 0): Value {
  return { kind: 'TIME', minuteOfDay: (hour * 60 + minute + MINUTES_PER_DAY) % MINUTES_PER_DAY };
}

export function date(day?: number, month?: number, year?: number): PartialDate {
  return { kind: 'DATE', day, month, year };
}

export function duration(
  amount: number,
  unit: DurationUnit,
  counting?: Duration['counting'],
): Duration {
  return { kind: 'DURATION', amount, unit, counting };
}

export function instalments(count: number): Value {
  return { kind: 'INSTALMENTS', count };
}

export function secondsOf({ amount, unit }: Duration): number {
  const isYearsInDays = unit === 'day' && amount % 365 === 0;
  if (isYearsInDays) return (amount / 365) * SECONDS_PER_UNIT.year;
  return Math.round(amount * SECONDS_PER_UNIT[unit]);
}

export function isKind<Kind extends FigureKind>(value: Value, kind: Kind): value is ValueOf<Kind> {
  return value.kind === kind;
}
