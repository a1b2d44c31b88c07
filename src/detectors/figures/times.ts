import { DURATION_LEAD, DURATION_TAIL, HOURS, MINUTES } from './durations.js';
import { duration, time, type Value } from './figure.js';
import {
  anyOf,
  countsSomething,
  endsWith,
  isLabelled,
  NUMBER_END,
  NUMBER_START,
  rule,
  startsWith,
  WORD_END,
  WORD_START,
  type Phrase,
  type Rule,
} from './grammar.js';

const HOUR = String.raw`${NUMBER_START}(?<hour>\d{1,2})`;
const HOUR_MARK = String.raw`(?::| ?(?:hs?|hrs?):?|h (?=\d\d ?min))`;
const NOON = `${WORD_START}(?<noon>meio[ -]dia|meia[ -]noite)${WORD_END}`;
const PART_OF_DAY = '(?:da|de|pela|[aà]) (?:manha|tarde|noite|madrugada)';
const PERIOD = `(?: ?(?<period>${PART_OF_DAY}|[ap]m)${WORD_END})`;
/** The 15 of "às 14h e 15h" and of "às 9 e 15 reais" opens another figure. */
const OTHER_UNIT = String.raw` ?(?:${HOURS}|reais|dias?|de [a-z]+o)${WORD_END}|[:/%h]`;
const AND_MINUTES =
  String.raw`(?: e (?:(?<half>meia)${WORD_END}(?![ -](?:noite|hora))|` +
  String.raw`(?<minute>[0-5]?\d)${NUMBER_END}(?!${OTHER_UNIT})` +
  `(?<minuteUnit> ?${MINUTES}${WORD_END})?))`;

const CLOCK_LEAD = endsWith(anyOf('[aà]s, à, das, pelas, horarios?(?::| de| e)?'));
const CLOCK_TAIL = startsWith('(?:[aà]s \\d+[a-z\\d]*|em ponto)');
const RANGE_BEFORE = /\d(?:h|:\d\d|h\d\d) ?(?:-|a|ate) ?$/;
const RANGE_AFTER = /^ ?(?:-|a|ate) ?(?:1\d|2[0-3])(?:h|:\d\d)/;
const UNTIL_THE_AFTERNOON = /^ (?:[aà]s?|ate(?: [aà]s)?) (?:1[2-9]|2[0-4])(?!\d)/;

function minutesOf({ parts }: Phrase): number {
  return parts.half ? 30 : Number(parts.minute ?? 0);
}

function hourInPeriod(hour: number, period: string): number {
  if (hour > 12) return hour;
  if (period.endsWith('noite')) return hour === 12 || hour < 4 ? hour % 12 : hour + 12;
  return (hour % 12) + (period.endsWith('tarde') || period === 'pm' ? 12 : 0);
}

/**
 * "Às oito" may be in the evening, and so may "3h", since shops are shut at 3 in the morning.
 * "8h" and "03:00" mean what they say.
 */
function timesOfDay(phrase: Phrase): Value[] {
  const { text, parts, after, isSpelled } = phrase;
  const hour = Number(parts.hour);
  const minute = minutesOf(phrase);
  if (hour > 24) return [];
  if (parts.period) return [time(hourInPeriod(hour, parts.period), minute)];
  const isSpoken = (isSpelled || !/\d ?[h:]/.test(text)) && !UNTIL_THE_AFTERNOON.test(after);
  const mayBeLater = !text.startsWith('0') && hour <= (isSpoken ? 11 : 6);
  return mayBeLater ? [time(hour, minute), time(hour + 12, minute)] : [time(hour, minute)];
}

function hasClockWords({ parts, before, after }: Phrase): boolean {
  return parts.period !== undefined || CLOCK_LEAD.test(before) || CLOCK_TAIL.test(after);
}

/** "2h" and "duas horas" are a time of day or a length of time, as the words around them say. */
function readHours(phrase: Phrase): Value[] {
  const { text, parts, before, after, isSpelled } = phrase;
  const hour = Number(parts.hour);
  const minute = minutesOf(phrase);
  if (hasClockWords(phrase) && !/^ (?:uteis|de antecedencia)/.test(after)) {
    return timesOfDay(phrase);
  }
  // The duration rules know the idioms of "uma hora", and read "48 horas úteis" whole.
  if (minute === 0 && (hour >= 24 || (isSpelled && hour === 1))) return [];
  const length = minute === 0 ? duration(hour, 'hour') : duration(hour * 60 + minute, 'minute');
  if (DURATION_LEAD.test(before)) return [length];
  if (DURATION_TAIL.test(after) && !text.includes(':')) return [length];
  const isInRange = hour > 6 && (RANGE_BEFORE.test(before) || RANGE_AFTER.test(after));
  if (isInRange || (text.includes(':') && hour > 3)) return timesOfDay(phrase);
  return text.includes('hora') && hour <= 6
    ? [length, ...timesOfDay(phrase)]
    : [...timesOfDay(phrase), length];
}

const SURE_LEAD = endsWith(
  anyOf('às, à, pelas, (?:ate|apos|para) as, (?:partir|antes|depois|volta) das'),
);
const UNACCENTED_LEAD = endsWith('as');
const LARGEST_EVERYDAY_COUNT = 4;
const FROM_LEAD = endsWith('das');
const UNTIL_TAIL = /^ (?:[aà]s?|ao|ate(?: [aà]s| o)?) (?:\d|mei[ao])/;

/** "Às 9" and "duas e meia" are times. "As duas", "das 3 opções" and "à uma amiga" are not. */
function readHourWithoutUnit(phrase: Phrase): Value[] {
  const { text, parts, before, after, isSpelled } = phrase;
  if (parts.period) return timesOfDay(phrase);
  if (countsSomething(after) && !/^-\d/.test(after)) return [];
  const isArticle = isSpelled && text === '1' && /^ (?!em ponto|[aà]s )[a-z]/.test(after);
  const isTime =
    parts.half !== undefined ||
    SURE_LEAD.test(before) ||
    (UNACCENTED_LEAD.test(before) && Number(parts.hour) > LARGEST_EVERYDAY_COUNT) ||
    (FROM_LEAD.test(before) && (UNTIL_TAIL.test(after) || parts.minute !== undefined)) ||
    after.startsWith(' em ponto');
  return isTime && !isArticle ? timesOfDay(phrase) : [];
}

function noonHour({ parts }: Phrase): number {
  return parts.noon?.endsWith('dia') ? 12 : 0;
}

/** "Quinze para as três". */
function readMinutesToHour(phrase: Phrase): Value[] {
  const early = Number(phrase.parts.early);
  if (isLabelled(phrase.before) || /dia $/.test(phrase.before)) return [];
  if (phrase.parts.noon) return [time(noonHour(phrase), -early)];
  if (countsSomething(phrase.after) || Number(phrase.parts.hour) > 12) return [];
  return timesOfDay(phrase).flatMap((value) =>
    value.kind === 'TIME' ? [time(0, value.minuteOfDay - early)] : [],
  );
}

export const TIME_RULES: Rule[] = [
  rule(
    String.raw`${NUMBER_START}(?<early>5|10|15|20|25)(?: ${MINUTES})? ` +
      `(?:para|pras?|pro)(?: [aào]s?)? ` +
      `(?:(?<=[aào]s? )${HOUR}${NUMBER_END}(?: horas?)?${PERIOD}?|${NOON})`,
    readMinutesToHour,
  ),
  rule(`${NOON}${AND_MINUTES}?`, (phrase) => [time(noonHour(phrase), minutesOf(phrase))]),
  rule(
    String.raw`(?<![a-z\d]|\d:)(?<hour>\d{1,2})${HOUR_MARK}(?<minute>[0-5]\d)` +
      String.raw`(?::[0-5]\d)?(?!\d)(?: ?(?:${MINUTES}|${HOURS})${WORD_END}|m${WORD_END})?${PERIOD}?`,
    (phrase) => (phrase.text.startsWith('24') ? timesOfDay(phrase) : readHours(phrase)),
  ),
  rule(String.raw`${HOUR}\.(?<minute>00|15|30|45) ?${HOURS}${WORD_END}`, timesOfDay),
  rule(`${HOUR} ?${HOURS}${WORD_END}${AND_MINUTES}${PERIOD}?`, (phrase) => {
    const { parts, isSpelled, after } = phrase;
    const isNoHour = (isSpelled || minutesOf(phrase) >= 24) && !countsSomething(after);
    const isMinutes = parts.half ?? parts.minuteUnit ?? isNoHour;
    return isMinutes ? readHours(phrase) : [];
  }),
  rule(`${HOUR} ?${HOURS}${WORD_END}${PERIOD}?`, readHours),
];

/** They come after every rule with a unit, which may claim the number first. */
export const UNMARKED_TIME_RULES: Rule[] = [
  rule(`${HOUR}${AND_MINUTES}${PERIOD}?`, (phrase) => {
    const isRange = /entre (?:[aà]s )?$/.test(phrase.before) && !phrase.parts.half;
    // In digits, "às 9 e 10" lists two times unless the second cannot be an hour.
    const isList = !phrase.isSpelled && minutesOf(phrase) < 24;
    return isRange || isList ? [] : readHourWithoutUnit(phrase);
  }),
  rule(`${HOUR}${NUMBER_END}${PERIOD}?`, readHourWithoutUnit),
];
