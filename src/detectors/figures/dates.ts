import { date, type Value } from './figure.js';
import {
  anyOf,
  countsSomething,
  endsWith,
  isLabelled,
  measuresSomething,
  NUMBER_END,
  NUMBER_START,
  rule,
  startsWith,
  STREET_NAME_FOLLOWS,
  WORD_END,
  WORD_START,
  type Phrase,
  type Rule,
} from './grammar.js';

const MONTH_NAMES = `janeiro, fevereiro, marco, abril, maio, junho, julho, agosto, setembro,
  outubro, novembro, dezembro`;
const ABBREVIATIONS = MONTH_NAMES.split(/,\s+/).map((name) => name.slice(0, 3));

const MONTH_NAME = `(?<month>${anyOf(MONTH_NAMES)}|${ABBREVIATIONS.join('|')})${WORD_END}`;
const DAY = String.raw`(?<day>\d{1,2}|primeiro)[o°]?`;
const OF_MONTH = String.raw`(?: do (?:mes )?|[.-](?=\d\d))`;
const FULL_YEAR = String.raw`(?:19|20)\d\d`;
const DATE_START = String.raw`(?<![a-z\d/]|\d\.)`;
const DATE_END = String.raw`(?![/.]?\d|[a-z])`;

function readDate({ parts }: Phrase): Value[] {
  const day = parts.day === 'primeiro' ? 1 : optionalNumber(parts.day);
  const named = ABBREVIATIONS.indexOf(parts.month?.slice(0, 3) ?? '') + 1;
  const month = named > 0 ? named : optionalNumber(parts.month);
  const year = optionalNumber(parts.year?.padStart(4, '20'));
  if (day !== undefined && (day < 1 || day > 31)) return [];
  if (month !== undefined && (month < 1 || month > 12)) return [];
  return [date(day, month, year)];
}

function optionalNumber(digits: string | undefined): number | undefined {
  return digits === undefined ? undefined : Number(digits);
}

const WEEKDAY = anyOf('segunda, terca, quarta, quinta, sexta, feira, sabado, domingo');
const DATE_LEAD = endsWith(
  `(?:${anyOf('dias?, data, em, ate, para, desde, hoje, amanha, previsao')}|${WEEKDAY})[,:]? ?\\(?`,
);
const COUNTING_LEAD = endsWith(anyOf('parcela, pagina, foto, sessao, pressao, mensagem, parte'));
const PORTION_TAIL = startsWith(anyOf('d[oa]s? (?!manha|tarde|noite)[a-z]+, hora, xicara, colher'));

/** "12/03" is a date, unlike "1/2 kg", "tamanho 10/12", "parcela 2/10" and "24/7". */
function readDayAndMonth(phrase: Phrase): Value[] {
  const { text, parts, before, after } = phrase;
  if (isLabelled(before) || COUNTING_LEAD.test(before) || measuresSomething(after)) return [];
  if (parts.month?.length === 2) return readDate(phrase);
  if (PORTION_TAIL.test(after)) return [];
  const isUnlikeAFraction = parts.day?.length === 2 && text !== '24/7';
  return isUnlikeAFraction || DATE_LEAD.test(before) ? readDate(phrase) : [];
}

export const DATE_RULES: Rule[] = [
  rule(
    String.raw`${DATE_START}(?<year>${FULL_YEAR})[-/](?<month>\d\d)[-/](?<day>\d\d)(?!\d)`,
    readDate,
  ),
  rule(
    String.raw`${DATE_START}${DAY}(?<mark>[/.-])(?<month>\d{1,2})\k<mark>` +
      String.raw`(?<year>${FULL_YEAR}|\d\d)${DATE_END}`,
    (phrase) => (isLabelled(phrase.before) ? [] : readDate(phrase)),
  ),
  rule(
    String.raw`${DATE_START}${DAY}(?: de |[ /-])${MONTH_NAME}` +
      String.raw`(?:(?:\.? de |[ /-]|/(?=\d\d\b))(?<year>${FULL_YEAR}|(?<=/)\d\d)${NUMBER_END})?`,
    (phrase) => (STREET_NAME_FOLLOWS.test(phrase.before) ? [] : readDate(phrase)),
  ),
  rule(String.raw`${DATE_START}${DAY}/(?<month>\d{1,2})${DATE_END}`, readDayAndMonth),
  rule(String.raw`(?<=${WORD_START}dia )${DAY}${OF_MONTH}(?<month>\d{1,2})${DATE_END}`, readDate),
  rule(`${WORD_START}${MONTH_NAME}(?: de |/| )(?<year>${FULL_YEAR})${NUMBER_END}`, readDate),
  rule(String.raw`${DATE_START}(?<month>\d\d)/(?<year>${FULL_YEAR})${DATE_END}`, (phrase) =>
    isLabelled(phrase.before) ? [] : readDate(phrase),
  ),
];

const EARLIER_DAYS = String.raw`(?:\d{1,2}(?:,| e| ou| a| ao| ate) ){0,6}`;
const DAY_LEAD = String.raw`(?<!(?:bom|por|\d) )dias? ${EARLIER_DAYS}`;

/** "Dia 12" and "dias 24 e 25". They come after the rules that read "dia 12, 14h". */
export const DAY_OF_MONTH_RULES: Rule[] = [
  rule(`${NUMBER_START}(?<=${WORD_START}${DAY_LEAD})${DAY}${NUMBER_END}`, (phrase) => {
    const isArticle = phrase.isSpelled && phrase.text === '1' && !phrase.before.endsWith('dia ');
    return isArticle || countsSomething(phrase.after) ? [] : readDate(phrase);
  }),
];
