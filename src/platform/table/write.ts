/** Writes CSV that Excel in Brazil opens unaided, and in which text stays text. */
import { stringify } from 'csv-stringify/sync';

/** A `day` is written as 2027-01-31, and opens as a date. */
export type Cell = string | number | { day: string } | null;

/** A formula's first character, also in full width, or an error value such as #N/A. */
const OPENS_FORMULA = /^[\s\p{C}]*[=+\-@#\uFF1D\uFF0B\uFF0D\uFF20]/u;
const TRUTH_VALUE = /^\s*(true|false|verdadeiro|falso)\s*$/i;
const MONTHS =
  'jan(eiro|uary)?|fev(ereiro)?|feb(ruary)?|mar(ço|ch)?|abr(il)?|apr(il)?|maio?|may|jun(ho|e)?|jul(ho|y)?|ago(sto)?|aug(ust)?|set(embro)?|sep(tember)?|out(ubro)?|oct(ober)?|nov(embro|ember)?|dez(embro)?|dec(ember)?';
/** The only words in what a spreadsheet reads as an amount, a power of ten, a date or a time. */
const WORD_OF_A_NUMBER = new RegExp(`^(r|e|t|de|[ap]m?|${MONTHS})$`, 'i');

/** What a spreadsheet keeps as text unaided, or reads as what it is. A mark would only spoil these. */
const READ_RIGHTLY = [
  // A phone with a hyphen, a CEP, a CPF and a CNPJ.
  /^(\d{1,3} )?(\d\d |\(\d\d\) ?)?\d{4,}-\d{4}$/,
  /^\d{5}-\d{3}$/,
  /^\d{2,3}\.\d{3}\.\d{3}(\/\d{4})?-\d\d$/,
  // A whole date.
  /^(\d{4}-\d\d-\d\d|\d\d\/\d\d\/\d{4})([ T]\d\d:\d\d(:\d\d)?)?$/,
  // A leading zero would be lost, and twelve digits would show as a power of ten.
  /^(0|[1-9]\d{0,10})$/,
];

function looksLikeNumber(cell: string): boolean {
  const words = cell.match(/\p{L}+/gu) ?? [];
  return /\d/.test(cell) && words.every((word) => WORD_OF_A_NUMBER.test(word));
}

/** Quotes do not keep a spreadsheet from computing or converting a cell. An apostrophe does. */
function keptAsText(cell: string): string {
  if (READ_RIGHTLY.some((shape) => shape.test(cell))) return cell;
  const isAtRisk = OPENS_FORMULA.test(cell) || TRUTH_VALUE.test(cell) || looksLikeNumber(cell);
  return isAtRisk ? `'${cell}` : cell;
}

/** With a byte-order mark, semicolons and decimal commas. */
export function writeTable(rows: Cell[][]): string {
  return stringify(rows, {
    bom: true,
    delimiter: ';',
    record_delimiter: 'windows',
    quoted_string: true,
    cast: {
      string: keptAsText,
      number: (value) => String(Number(value.toFixed(6))).replace('.', ','),
      object: (cell) => (cell as { day: string }).day.split('-').reverse().join('/'),
    },
  });
}
