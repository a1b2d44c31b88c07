/** Rows that are valid CSV, and yet not what their writer meant. Each check throws an InputError. */
import { invalid } from '../../platform/errors.js';
import { splitCells } from '../../platform/table/cells.js';

const WHOLE_REAIS = /^(?:R\$\s*)?\d{1,9}(?:\.\d{3}){0,2}$/;
const CENTAVOS = /^\d\d?$/;

/** How the file lays out its rows. */
export interface Layout {
  lines: string[];
  separator: string;
  /** How many cells the header has. */
  width: number;
  priceIndex: number;
  isDescriptionAfterPrice: boolean;
}

/** A stray quote runs on to the next one, and takes in the rows between them. */
export function checkNotMerged(field: string, cell: string | undefined, layout: Layout): void {
  if (!cell?.includes('\n') || !cell.includes(layout.separator)) return;
  const fix = 'Remove the quote that opens it, or write it on one line.';
  throw invalid([], `The ${field} spans lines, and seems to take in the rows below it. ${fix}`);
}

/**
 * Between commas, a bare 29,90 is two cells. It may also be a price and a stock, so it takes another
 * sign: a row that is not as wide as the header, or a description of nothing but those digits.
 */
export function checkPriceNotSplit(line: number, price: string | undefined, layout: Layout): void {
  const { lines, separator, width, priceIndex, isDescriptionAfterPrice } = layout;
  if (separator !== ',' || price === undefined || !WHOLE_REAIS.test(price)) return;

  const cells = splitCells(lines[line - 1] ?? '', separator);
  const next = cells[priceIndex + 1]?.trim() ?? '';
  if (!CENTAVOS.test(next) || (cells.length === width && !isDescriptionAfterPrice)) return;
  const fix = `Write it in quotes, as "${price},${next}" or "${price},00".`;
  throw invalid([], `The price seems to be split in two cells at its comma. ${fix}`);
}
