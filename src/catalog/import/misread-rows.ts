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
export function checkNotMerged(column: string, cell: string | undefined, layout: Layout): void {
  if (!cell?.includes('\n') || !cell.includes(layout.separator)) return;
  throw invalid([], 'CELL_TAKES_IN_ROWS', { column });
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
  throw invalid([], 'PRICE_SPLIT', { reais: price, centavos: next });
}
