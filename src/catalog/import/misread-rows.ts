/** Rows that are valid CSV, and yet not what their writer meant. Each check throws an InputError. */
import { invalid, type InputError } from '../../platform/errors.js';
import { splitCells } from '../../platform/table/cells.js';

const WHOLE_REAIS = /^(?:(?:R?\$|BRL)\s*)?\d{1,9}(?:[.\s]\d{3}){0,2}$/i;
/** What follows the comma in 29,90 or in 1,029.90. */
const REST_OF_AMOUNT = /^(?:\d\d?|\d{3}\.\d\d)(?:\s*(?:R\$|BRL|reais))?$/i;
const WITH_CENTAVOS = /\d[.,]\d\d$/;

/** How the file lays out its rows. */
export interface Layout {
  lines: string[];
  separator: string;
  /** How many cells the header has. */
  width: number;
  priceIndex: number;
  isIgnoredBeforePrice: boolean;
  isAvailabilityAfterPrice: boolean;
}

/** A stray quote runs on to the next one, and takes in the rows between them. */
export function checkNotMerged(field: string, cell: string | undefined, layout: Layout): void {
  if (!cell?.includes('\n') || !cell.includes(layout.separator)) return;
  const fix = 'Remove the quote that opens it, or write it on one line.';
  throw invalid([], `The ${field} spans lines, and seems to take in the rows below it. ${fix}`);
}

/**
 * Between commas, a bare 29,90 is two cells. A row may leave out its last cells, so even one that is
 * as wide as the header cannot be told from a price and a stock.
 */
export function checkPriceNotSplit(
  { line, nextLine }: { line: number; nextLine: number },
  price: string | undefined,
  layout: Layout,
): void {
  const { lines, separator, width, priceIndex } = layout;
  if (separator !== ',' || price === undefined || !WHOLE_REAIS.test(price)) return;

  const text = lines.slice(line - 1, nextLine - 1).join('\n');
  const cells = splitCells(text, separator).map((cell) => cell.trim());
  const [previous = '', next = ''] = [cells[priceIndex - 1], cells[priceIndex + 1]];
  // A quote or a space beside the comma shows that it divides two cells.
  const isOneAmount = (whole: string, rest: string): boolean =>
    WHOLE_REAIS.test(whole) && REST_OF_AMOUNT.test(rest) && text.includes(`${whole},${rest}`);

  const isYesOrNo =
    layout.isAvailabilityAfterPrice && cells.length === width && /^[01]$/.test(next);
  if (isOneAmount(price, next) && !isYesOrNo) throw splitError(price, next);
  // A cost that is split puts its centavos under the price, and the price in the next cell.
  if (layout.isIgnoredBeforePrice && isOneAmount(previous, price) && WITH_CENTAVOS.test(next)) {
    throw splitError(previous, price);
  }
}

function splitError(whole: string, rest: string): InputError {
  const fix = `Write "${whole},${rest}" in quotes if it is one amount, or "${whole}" if it is not.`;
  return invalid([], `The price seems to be split in two cells at its comma. ${fix}`);
}
