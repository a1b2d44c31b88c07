import { JOINED_LINES } from '../help-lines/lines.js';
import { anyOf } from './patterns.js';

const GAP = String.raw`[\s.-]{0,3}`;
const digitGroups = (...lengths: number[]): string =>
  lengths.map((length) => String.raw`\d{${length}}`).join(GAP);

const BANK_BOLETO = digitGroups(5, 5, 5, 6, 5, 6, 1, 14);
const UTILITY_BOLETO = `8${digitGroups(10, 1, 11, 1, 11, 1, 11, 1)}`;
const INVOICE_ACCESS_KEY = String.raw`\d{4}(?:[ .-]\d{4}){10}`;

const DAY = String.raw`(?:[0-2]?\d|3[01])`;
const MONTH = '(?:0?[1-9]|1[0-2])';
const YEAR = String.raw`(?:19|20)\d\d`;
const DATE = anyOf(
  `${DAY}[/.-]${MONTH}[/.-]${YEAR}`,
  `${YEAR}[/.-]${MONTH}[/.-]${DAY}`,
  String.raw`${DAY}/${MONTH}(?:/\d\d)?`,
  String.raw`${MONTH}/(?:${YEAR}|\d\d)`,
);
const TIME = String.raw`[0-2]?\d:[0-5]\d(?::[0-5]\d)?`;
const AMOUNT = String.raw`(?:\d{1,2}\.)?(?:\d{1,3}\.)?\d{1,5},\d\d`;

const WHOLE_NUMBER = [
  String.raw`(?<!\d|\d[./-])`,
  anyOf(BANK_BOLETO, UTILITY_BOLETO, INVOICE_ACCESS_KEY, DATE, TIME, AMOUNT),
  String.raw`(?![./-]?\d)`,
].join('');

const PRICE = String.raw`[$€] ?\d[\d.,]{0,20}`;
/** Next to a number that lacks no digit, stars are emphasis: "**CPF**-529.982.247-25". */
const NOT_WHOLE = String.raw`(?!(?:\d[ ./-]?){10}|\d{4,5}-\d{4})`;
const ALREADY_MASKED = anyOf(
  String.raw`(?:[*•]{2}|xx)[./-]${NOT_WHOLE}\d[\d./-]{0,16}`,
  String.raw`(?<![\d.]|\d[ -])${NOT_WHOLE}\d[\d.]{0,12}[./-](?:[*•]{3}|xxx)`,
);
export const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';

const LOOKALIKE = new RegExp(anyOf(UUID, WHOLE_NUMBER, PRICE, ALREADY_MASKED, JOINED_LINES), 'g');

export const BLANK = '~';

/**
 * Overwrites the numbers whose form alone says what they are, keeping every position, so that no
 * part of a boleto line is read as a document and a date does not lengthen the number before it.
 */
export function blankLookalikes(folded: string): string {
  return folded.replace(LOOKALIKE, (found) => BLANK.repeat(found.length));
}
