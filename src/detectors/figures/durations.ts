import { duration, type Duration, type DurationUnit, type Value } from './figure.js';
import {
  anyOf,
  endsWith,
  NUMBER,
  parseNumber,
  rule,
  startsWith,
  WORD_END,
  WORD_START,
  type Phrase,
  type Rule,
} from './grammar.js';

export const HOURS = anyOf('horas?, horinhas?, hrs?, hs?');
export const MINUTES = anyOf('minutos?, minutinhos?, mins?');

const UNITS: [names: string, unit: DurationUnit, length: number][] = [
  ['segundos?', 'second', 1],
  [MINUTES, 'minute', 1],
  [HOURS, 'hour', 1],
  [String.raw`dias?|d\.?u`, 'day', 1],
  ['semanas?', 'week', 1],
  ['quinzenas?', 'day', 15],
  ['mes(?:es)?', 'month', 1],
  ['bimestres?', 'month', 2],
  ['trimestres?', 'month', 3],
  ['semestres?', 'month', 6],
  ['anos?|aninhos?', 'year', 1],
];
const UNIT_TESTS = UNITS.map(([names, unit, length]) => ({
  names: new RegExp(`^(?:${names})$`),
  unit,
  length,
}));
const UNIT = `(?<unit>${UNITS.map(([names]) => names).join('|')})${WORD_END}`;
const AND_A_HALF = '(?<half> e mei[ao](?![ -](?:dia|noite|hora)))?';
const COUNTING = `(?: (?<counting>uteis|util|corridos?|corridas?)${WORD_END})?`;
/** Contracts repeat a number in words: "7 (sete) dias". */
const REPEATED = String.raw`(?: \(\d{1,4}\))?`;

const ABOUT = anyOf(`ate, cerca de, uns, umas, so, apenas, aproximadamente, mais ou menos, menos de,
  mais de, no maximo, no minimo, pelo menos, em media, em torno de, por volta de`);
const TERM = anyOf(
  'prazo, duracao, antecedencia, jejum, tolerancia, intervalo, espera, garantia, validade',
);
const LEAD = anyOf(`em, dentro de, daqui(?: a)?, ha, faz, por, durante, cada, com,
  leva(?:m|r|mos)?, dura(?:m|r)?, demora(?:m|r)?, faltam?, restam?, ultimas, proximas, primeiras,
  ${TERM}(?::| e| de| e de)?`);

/** Words before a number of hours that make it a length of time, not a time of day. */
export const DURATION_LEAD = endsWith(`${LEAD}(?: ${ABOUT}){0,2}`);
export const DURATION_TAIL = startsWith(
  anyOf(`uteis, util, corridas, antes, depois, apos, por dia, por semana, seguidas,
    de (?:antecedencia|duracao|jejum|espera|prazo|tolerancia|garantia|intervalo|carencia|atraso)`),
);

const UP_TO_OR_OF = endsWith(`(?:${ABOUT}|de|tem)`);
const WAITING_LEAD = endsWith(
  `${anyOf('so, aguarde, aguarda, aguardar, espere, espera, me da, me de')}(?: so| mais| por)?`,
);
const VAGUE_TAIL = startsWith('(?:dess[ae]s|qualquer|ou outr[ao])');
const CHOSEN_DAY_TAIL = startsWith(anyOf('de, da, que, em que, mais, melhor, diferente'));
const PERSON_OR_PET = anyOf(`filh[oa], net[oa], crianca, bebe, menin[oa], paciente, cao,
  cachorr[oa], gat[oa], pet, filhote`);
const AGE_LEAD = endsWith(`${PERSON_OR_PET} (?:de|tem)`);
const AGE_TAIL = startsWith('de (?:idade|vida)');

/** "Um minuto, por favor" and "um dia especial" promise nothing. "Em um dia útil" does. */
function isIdiom({ parts, before, after, isSpelled }: Phrase, unit: DurationUnit): boolean {
  const amount = parseNumber(parts.amount);
  if (unit === 'minute' && amount <= 2 && WAITING_LEAD.test(before)) return true;
  if (!isSpelled || amount !== 1 || parts.half || parts.counting) return false;
  if (unit === 'second' || parts.unit === 'minutinho' || VAGUE_TAIL.test(after)) return true;
  if (DURATION_TAIL.test(after)) return false;
  // "Em um dia de sua preferência" picks a day.
  if (unit === 'day' && CHOSEN_DAY_TAIL.test(after)) return true;
  return !DURATION_LEAD.test(before) && !UP_TO_OR_OF.test(before) && isEverydayUse(unit, before);
}

const WISH_OR_CHOICE = endsWith(anyOf('tenha, desejo, desejamos, escolh[a-z]+, marcar, agendar'));

function isEverydayUse(unit: DurationUnit, before: string): boolean {
  return unit === 'minute' || unit === 'day' || WISH_OR_CHOICE.test(before);
}

function countingOf({ parts }: Phrase): Duration['counting'] {
  if (parts.counting?.startsWith('c')) return 'calendar';
  return parts.counting || parts.unit?.endsWith('u') ? 'business' : undefined;
}

function readDuration(phrase: Phrase): Value[] {
  const { parts, before, after } = phrase;
  const found = UNIT_TESTS.find(({ names }) => names.test(parts.unit ?? ''));
  if (!found || isIdiom(phrase, found.unit)) return [];
  const mayBeAge = found.unit === 'year' || found.unit === 'month';
  if (mayBeAge && (AGE_LEAD.test(before) || AGE_TAIL.test(after))) return [];
  const amount = parseNumber(parts.amount) + (parts.half ? 0.5 : 0);
  return [duration(amount * found.length, found.unit, countingOf(phrase))];
}

export const DURATION_RULES: Rule[] = [
  rule(`(?<years>${NUMBER}) anos? e (?<months>\\d{1,2}) mes(?:es)?${WORD_END}`, ({ parts }) => [
    duration(parseNumber(parts.years) * 12 + Number(parts.months), 'month'),
  ]),
  rule(`(?<amount>${NUMBER})${REPEATED} ?${UNIT}${AND_A_HALF}${COUNTING}`, readDuration),
  rule(`${WORD_START}(?<half>mei[ao]) (?<unit>hora|horinha|ano|mes)${WORD_END}`, readDuration),
];
