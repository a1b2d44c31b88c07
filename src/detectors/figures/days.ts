/** The days that a text names, and which of them each of its times belongs to. */
import { DateTime } from 'luxon';
import { spanOf, type Span } from '../scanning/spans.js';
import { date, isKind, type Figure, type PartialDate } from './figure.js';
import { anyOf, WORD_END, WORD_START } from './grammar.js';
import type { Reading } from './read-figures.js';

/** With neither field it is unknown, as "amanhã" is in an old message. */
export interface Day {
  date?: PartialDate;
  /** From 1, Monday. */
  weekday?: number;
  /** Its date comes from the clock. */
  isRelative?: boolean;
}

export interface DayMention extends Span {
  /** Several for "de segunda a sexta". */
  days: Day[];
  /** Two names for it that cannot both be right, whatever the calendar: "amanhã, 05/01". */
  isContradictory?: boolean;
}

const WEEKDAYS = 'seg ter qua qui sex sab dom'.split(' ');
const NEAR_DAYS = ['anteontem', 'ontem', 'hoje', 'amanha', 'depois de amanha'];
const ORDINAL_OF = anyOf(`via, opcao, vez, parcela, dose, sessao, consulta, etapa, parte, unidade,
  peca, compra, semana, quinzena, aula, data`);
const NAME = anyOf(`(?:segunda|terca|quarta|quinta|sexta)s?(?:[ -]feiras?)?(?! ${ORDINAL_OF}),
  sabados?, domingos?`);
const SHORT = `(?:${WEEKDAYS.join('|')})`;
const ANY_NAME = `(?:${NAME}|${SHORT}\\.?)`;
const DAY_WORD = new RegExp(
  `${WORD_START}(?:(?<first>${ANY_NAME})(?: (?:[aà]|ate) | ?- ?)(?<last>${ANY_NAME})|` +
    `(?<near>${NEAR_DAYS.join('|')})|${NAME}|(?!ter \\d+[^\\d/])${SHORT}(?=[.,:]? \\(?\\d))${WORD_END}`,
  'g',
);
/** What stands between two names of one day. */
const SAME_DAY =
  /^\.?(?:,| -|:)? ?\(?(?:(?:que )?(?:e|sera|cai) )?(?:(?:n[oa]|n?uma?) )?(?:dia )?$/;
const TIME_THEN_ITS_DAY = /^(?: (?:d[aeo]|n[ao]|em|nest[ae]|on)| -)? \(?(?:proxim[oa] )?(?:dia )?$/;
const ENDS_PASSAGE = /(?<!\b(?:dra?|sra?|\d))\.\s|[!?;]\s|(?<!:)\n ?\n/;

function dateOf({ day, month, year }: DateTime): PartialDate {
  return date(day, month, year);
}

/** What a date with no year, or no month, may mean: the next one, or one just past. */
export function datesNear(now: DateTime, { day, month }: PartialDate): PartialDate[] {
  const [unit, period] = month ? ['years', 366] : ['months', 31];
  return [-1, 0, 1]
    .map((step) => now.plus({ [unit]: step }).set({ month, day }))
    .filter((each) => each > now.minus({ days: period / 2 }) && each < now.plus({ days: period }))
    .map(dateOf);
}

export function weekdayOf({ date, weekday }: Day): number | undefined {
  const { year, month, day } = date ?? {};
  return weekday ?? (year && month && day ? DateTime.utc(year, month, day).weekday : undefined);
}

export function mayBeSameDay(first: Day, second: Day): boolean {
  const agree = (a?: number, b?: number): boolean => !a || !b || a === b;
  if (!first.date || !second.date) return agree(weekdayOf(first), weekdayOf(second));
  return first.date.day === second.date.day && agree(first.date.month, second.date.month);
}

function readDayWord({ 0: name, groups = {} }: RegExpExecArray, now?: DateTime): Day[] {
  if (groups.near) {
    const day = now?.plus({ days: NEAR_DAYS.indexOf(groups.near) - NEAR_DAYS.indexOf('hoje') });
    return [{ date: day && dateOf(day), isRelative: true }];
  }
  const [first = 0, last = 0] = [groups.first, groups.last].map((each = name) =>
    WEEKDAYS.indexOf(each.slice(0, 3)),
  );
  const length = ((last - first + 7) % 7) + 1;
  return Array.from({ length }, (_, step) => ({ weekday: ((first + step) % 7) + 1 }));
}

/** In order. A weekday and the date beside it are one mention. */
export function readDays({ plain, figures }: Reading, now?: DateTime): DayMention[] {
  const words = [...plain.text.matchAll(DAY_WORD)].map((match): DayMention => {
    return { ...spanOf(match), days: readDayWord(match, now) };
  });
  const dates = figures.flatMap(({ start, end, readings: [value] }): DayMention[] =>
    value?.kind === 'DATE' && value.day ? [{ start, end, days: [{ date: value }] }] : [],
  );
  const mentions: DayMention[] = [];
  for (const mention of [...words, ...dates].sort((a, b) => a.start - b.start)) {
    const last = mentions.at(-1);
    const [earlier, later, third] = [...(last?.days ?? []), ...mention.days];
    const joint = last ? plain.text.slice(last.end, mention.start) : '';
    // "Segunda, quarta" and "05/01, 06/01" are lists, as is "hoje e sexta".
    const isWord = (span: Span): boolean => !/\d/.test(plain.text.slice(span.start, span.end));
    const isOneDay =
      last && earlier && later && !third && SAME_DAY.test(joint) && !/^,? e /.test(joint);
    if (!isOneDay || isWord(last) === isWord(mention) || (earlier.weekday && earlier.date)) {
      mentions.push(mention);
      continue;
    }
    const [named, dated] = isWord(last) ? [earlier, later] : [later, earlier];
    last.isContradictory = named.date !== undefined && !mayBeSameDay(named, dated);
    last.days = [{ ...dated, ...named, date: named.date ?? dated.date }];
    last.end = mention.end;
  }
  return mentions;
}

/**
 * A passage gives its days before their times ("terça às 9h, quarta às 14h") or after them
 * ("9h na terça, 14h na quarta"), and whichever it opens with tells which.
 */
export function daysOfTimes(reading: Reading, mentions: DayMention[]): Map<Figure, Day[]> {
  const { text } = reading.plain;
  const times = reading.figures.filter(({ readings }) => readings.some((v) => isKind(v, 'TIME')));
  const passages: { items: (Figure | DayMention)[]; isDays: boolean }[][] = [];
  let end = 0;
  for (const item of [...times, ...mentions].sort((a, b) => a.start - b.start)) {
    if (passages.length === 0 || ENDS_PASSAGE.test(text.slice(end, item.start))) passages.push([]);
    const run = passages.at(-1)?.at(-1);
    const isDays = 'days' in item;
    if (run?.isDays === isDays) run.items.push(item);
    else passages.at(-1)?.push({ items: [item], isDays });
    end = item.end;
  }

  const daysOf = new Map<Figure, Day[]>();
  for (const runs of passages) {
    runs.forEach(({ items, isDays }, index) => {
      if (isDays) return;
      const [before = [], after = []] = [runs[index - 1]?.items, runs[index + 1]?.items];
      const isBound = TIME_THEN_ITS_DAY.test(text.slice(items.at(-1)?.end, after[0]?.start));
      const takesNext = !runs[0]?.isDays || isBound || index + 2 === runs.length;
      const takesPrevious = runs[0]?.isDays || after.length === 0;
      const near = [...(takesPrevious ? before : []), ...(takesNext ? after : [])];
      const days = (near as DayMention[]).slice(0, 7).flatMap((mention) => mention.days);
      for (const time of items) daysOf.set(time as Figure, days);
    });
  }
  return daysOf;
}
