import { DateTime } from 'luxon';
import { readDays } from './days.js';
import {
  date,
  duration,
  MINUTES_PER_DAY,
  secondsOf,
  time,
  type Duration,
  type PartialDate,
  type Value,
} from './figure.js';
import { anyOf, mentions } from './grammar.js';
import { TOTAL_TALK } from './purchases.js';
import { dateAndTimeOf } from './timestamps.js';
import type { Topic } from './topic.js';

const MAX_OPERANDS = 3;
const MAX_NAMED_DAYS = 20;
const MAX_BUSINESS_DAYS = 90;
const CLOCK_SLACK_MINUTES = [-1, 0, 1];
/** For a date with no year when the present is unknown. It is no leap year, like most. */
const ORDINARY_YEAR = 2001;

const LATER_TALK = mentions(
  anyOf(`termin[a-z]+, acab[a-z]+, pront[oa], liberad[oa], buscar, retirar, cheg[a-z]+, ate, depois,
    venc[a-z]+, expir[a-z]+, prazo, previs[a-z]+, volta, entreg[a-z]+, receb[a-z]+, cai, ou seja`),
);
const EARLIER_TALK = mentions(
  anyOf('antes, antecedencia, chegue, chegar, jejum, cancel[a-z]+, remarc[a-z]+'),
);
const COUNTS_BACK = mentions(anyOf('antes, antecedencia, jejum'));
const INTERVAL_TALK = mentions(
  anyOf('falta[a-z]*, resta[a-z]*, daqui, ha, faz, ainda tem, atras[a-z]*, passaram, dura[a-z]*'),
);
const NEXT_WEEK = mentions(anyOf('que vem, proxim[oa]'));

function dateOf({ day, month, year }: DateTime): PartialDate {
  return date(day, month, year === ORDINARY_YEAR ? undefined : year);
}

/** The present, tomorrow, and the days that the topic names: "ontem", "sexta que vem". */
export function valuesOfThePresent(now: DateTime, topic: Topic): Value[] {
  const weeks = topic.says(NEXT_WEEK) ? [0, 7] : [0];
  const named = [topic.draft, ...topic.recentMessages.slice(0, 1)]
    .flatMap((reading) => readDays(reading, now).flatMap(({ days }) => days))
    .slice(0, MAX_NAMED_DAYS);
  const toWeekdays = named.flatMap(({ weekday }) =>
    weekday ? weeks.map((week) => week + ((weekday + 7 - now.weekday) % 7 || 7)) : [],
  );
  return [
    ...CLOCK_SLACK_MINUTES.flatMap((minutes) => dateAndTimeOf(now.plus({ minutes }))),
    ...named.flatMap(({ date, isRelative }) => (isRelative && date) || []),
    ...[1, ...toWeekdays].map((days) => dateOf(now.plus({ days }))),
  ];
}

/** Holidays are unknown here, so only weekends are skipped. */
function shift(start: DateTime, term: Duration, direction: number): DateTime {
  if (term.counting !== 'business' || term.unit !== 'day' || term.amount > MAX_BUSINESS_DAYS) {
    return start.plus({ [term.unit]: direction * term.amount });
  }
  let day = start;
  for (let left = term.amount; left > 0; left -= day.weekday <= 5 ? 1 : 0) {
    day = day.plus({ days: direction });
  }
  return day;
}

function pairsOf<Item>(items: Item[]): [Item, Item][] {
  return items.flatMap((first, index) =>
    items.slice(index + 1).map((second): [Item, Item] => [first, second]),
  );
}

/** The days and the times of day from which the topic may count. */
function startingPoints(topic: Topic, now?: DateTime): { days: DateTime[]; minutes: number[] } {
  const days = topic
    .operands('DATE', MAX_OPERANDS)
    .filter(({ isNamed, value }) => isNamed && value.day !== undefined)
    .map(({ value: { day = 1, month = now?.month ?? 0, year = now?.year ?? ORDINARY_YEAR } }) =>
      DateTime.utc(year, month, day),
    );
  const minutes = topic
    .operands('TIME', MAX_OPERANDS + 1)
    .filter(({ isNamed }) => isNamed)
    .map(({ value }) => value.minuteOfDay);
  if (now) {
    days.push(DateTime.utc(now.year, now.month, now.day));
    minutes.push(now.hour * 60 + now.minute);
  }
  return { days: days.filter(({ isValid }) => isValid), minutes };
}

/** A start plus a term, the interval between two moments, and the sum or the rest of two terms. */
export function calendarResults(topic: Topic, now?: DateTime): Value[] {
  const { days, minutes } = startingPoints(topic, now);
  const terms = topic.operands('DURATION', MAX_OPERANDS + 1);
  const results: Value[] = [];

  for (const { value: term, clause } of terms.filter(({ isNamed }) => isNamed)) {
    const direction = COUNTS_BACK.test(clause) ? -1 : 1;
    if (!topic.says(direction < 0 ? EARLIER_TALK : LATER_TALK)) continue;
    const length = secondsOf(term) / 60;
    if (length < MINUTES_PER_DAY) {
      results.push(...minutes.map((start) => time(0, start + direction * length)));
    } else {
      const ends = days.map((start) => shift(start, term, direction));
      results.push(...ends.filter(({ isValid }) => isValid).map(dateOf));
    }
  }

  const lengths = terms.map(({ value }) => secondsOf(value));
  if (topic.says(TOTAL_TALK)) {
    results.push(...pairsOf(lengths).map(([first, second]) => duration(first + second, 'second')));
  }
  if (topic.says(INTERVAL_TALK)) {
    const intervals = pairsOf(days).map(([first, second]) => first.diff(second).as('seconds'));
    const rests = pairsOf([...lengths, ...intervals.map(Math.abs)]).map(([a, b]) => a - b);
    const waits = pairsOf(minutes).map(([first, second]) => (first - second) * 60);
    const all = [...intervals, ...rests, ...waits];
    results.push(...all.map((seconds) => duration(Math.abs(seconds), 'second')));
  }
  return results;
}
