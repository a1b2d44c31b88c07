import { foldText } from '../fold.js';
import { money, type Value } from './figure.js';
import { anyOf, DIGITS, mentions, parseNumber } from './grammar.js';
import { readJsonFields, type JsonField } from './json-fields.js';
import { isQuantityKey, meaningUnder } from './keys.js';
import { factsOfProse, impliedValues, type Fact } from './prose-facts.js';
import { readFigures } from './read-figures.js';
import { readUnixTime, takeTimestamps } from './timestamps.js';

/** What one piece of evidence states. */
export interface Statement {
  facts: Fact[];
  /** Values that ground their own mention, but take no part in arithmetic. */
  implied: Value[];
}

/** What an object's other fields say about its numbers. */
interface RecordDetails {
  names: string;
  unit: string;
  quantity?: number;
}

const JSON_START = /(?:\[\s{0,40})?\{\s{0,40}"/;
const PROSE_AFTER_JSON = /[}\]]\s+\p{L}/u;
const MAX_JSON_IN_JSON = 2;
const MAX_NAMES_LENGTH = 120;
const NUMERIC = new RegExp(`^-?(${DIGITS})$`);
const RANGE = /^(\d{1,4}) ?(?:-|a) ?(\d{1,4})$/;
const UNIT_KEY = /^(?:unidade|unit|tipo|type|moeda|currency)\b/;
const UNIT_NAME = mentions(
  anyOf('dias, days, horas, hours, meses, months, minutos, minutes, anos, centavos, percent[a-z]*'),
);
const GENERIC_KEY = /^(?:valor|value|quantidade|amount|min[a-z]*|max[a-z]*|de|ate)$/;
const TIME_KEY = mentions(
  anyOf('at, em, data, date, time, timestamp, inicio, fim, start, end, horario, previsao'),
);

function detailsOf(fields: JsonField[]): RecordDetails {
  const details: RecordDetails = { names: '', unit: '' };
  for (const { key, value } of fields) {
    if (isQuantityKey(key) && Number(value) > 0) details.quantity = Number(value);
    if (typeof value === 'number') continue;
    const words = foldText(value.slice(0, MAX_NAMES_LENGTH)).text.replaceAll('_', ' ');
    if (UNIT_KEY.test(key) && UNIT_NAME.test(words)) details.unit = words;
    if (details.names.length < MAX_NAMES_LENGTH) details.names += ` ${words}`;
  }
  return details;
}

/** The numbers of a field that holds nothing else: 49.9, "49,90" or "3-5". */
function numbersIn(value: string | number): number[] {
  if (typeof value === 'number') return [value];
  const digits = NUMERIC.exec(value)?.[1];
  return digits ? [parseNumber(digits)] : (RANGE.exec(value)?.slice(1).map(Number) ?? []);
}

function meaningOfField({ key, parentKey }: JsonField, unit: string, number: number): Value[] {
  // In `{"prazo": {"valor": 3, "unidade": "dias"}}`, "valor" is no price.
  const isGeneric = GENERIC_KEY.test(key);
  const keys = isGeneric ? [unit, parentKey, key] : [key, unit, parentKey];
  if (/\bcent(?:avo)?s\b/.test(parentKey)) keys.unshift(parentKey);
  const meanings = keys.map((words) => (words ? meaningUnder(words, number) : null));
  const meaning = meanings.find((values) => values && (!isGeneric || values.length > 0));
  return meaning ?? (meanings.some(Boolean) ? [] : [money(number)]);
}

/** Reads the operator's texts and the triggers' results: prose, JSON, or one inside the other. */
export function readDocument(text: string, timeZone: string): Statement {
  const statement: Statement = { facts: [], implied: [] };
  const details = new Map<JsonField[], RecordDetails>();

  function addProse(prose: string, about: string): void {
    const { values, rest } = takeTimestamps(prose, timeZone);
    const reading = readFigures(rest);
    for (const value of values) statement.facts.push({ value, subject: about });
    for (const fact of factsOfProse(reading, false)) {
      statement.facts.push({ ...fact, subject: `${about} ${fact.subject}` });
    }
    statement.implied.push(...impliedValues(reading));
  }

  function addField(field: JsonField, depth: number): void {
    const record = details.get(field.siblings) ?? detailsOf(field.siblings);
    details.set(field.siblings, record);
    const subject = `${field.key} ${field.parentKey}${record.names}`;
    const numbers = numbersIn(field.value);
    if (numbers.length === 0) return addText(String(field.value), subject, depth + 1);
    for (const number of numbers) {
      const moment = TIME_KEY.test(field.key) ? readUnixTime(number, timeZone) : [];
      for (const value of moment.length > 0 ? moment : meaningOfField(field, record.unit, number)) {
        statement.facts.push({ value, subject, quantity: record.quantity });
      }
    }
  }

  function addText(content: string, about: string, depth: number): void {
    const jsonStart = depth <= MAX_JSON_IN_JSON ? content.search(JSON_START) : -1;
    const isOnlyJson =
      jsonStart >= 0 &&
      content.slice(0, jsonStart).trim() === '' &&
      !PROSE_AFTER_JSON.test(content);
    if (!isOnlyJson) addProse(content, about);
    if (jsonStart < 0) return;
    for (const field of readJsonFields(content.slice(jsonStart))) addField(field, depth);
  }

  addText(text, '', 0);
  return statement;
}
