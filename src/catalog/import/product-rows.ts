import { invalid } from '../../platform/errors.js';
import { MAX_WORD_LENGTH, readYesOrNo } from '../../platform/table/cells.js';
import { type TableRow } from '../../platform/table/table.js';
import { givenFields, parseInput } from '../../platform/validation.js';
import { keyOf, productFields, type ProductFields } from '../product.js';
import { readProductTable, type ProductColumn, type ProductTable } from './columns.js';
import { CSV_FIELD, eachRow } from './each-row.js';
import { checkNotMerged, checkPriceNotSplit } from './misread-rows.js';
import { decimalMarkOf, markShownBy, readCentavos, type DecimalMark } from './prices.js';

/** What a spreadsheet leaves of a barcode that it took for a number. */
const SCIENTIFIC = /^\d[.,]\d+E\+\d+$/i;
/** Some exporters write the code 101 as 101.0, which a re-import would take for a new product. */
const WHOLE_NUMBER_WITH_POINT = /^(\d+)\.0$/;
const SUM_ROW = /^(sub)?total( geral)?:?$/;
const STATUS_WORDS = new Map([
  ['ativo', true],
  ['disponivel', true],
  ['inativo', false],
  ['indisponivel', false],
  ['esgotado', false],
]);

const rowFields = productFields.partial().required({ name: true, priceCentavos: true });

export interface ProductRow {
  line: number;
  /** A field that is left out stays as it is in a product that exists. */
  fields: Partial<ProductFields> & Pick<ProductFields, 'name' | 'priceCentavos'>;
}

function readAvailable(cell: string): boolean {
  const isAvailable = readYesOrNo(cell) ?? STATUS_WORDS.get(keyOf(cell.slice(0, MAX_WORD_LENGTH)));
  if (isAvailable !== undefined) return isAvailable;
  throw invalid([], 'AVAILABILITY_UNCLEAR', { cell: cell.slice(0, 40) });
}

function readRow(
  { line, cells }: TableRow<ProductColumn>,
  { columns, layout }: ProductTable,
  mark: DecimalMark | undefined,
): ProductRow {
  const { code, name, price, available } = cells;
  for (const field of ['code', 'name', 'category'] as const) {
    checkNotMerged(field, cells[field], layout);
  }
  checkPriceNotSplit(line, price, layout);
  if (name === undefined) throw invalid([], 'PRODUCT_NAME_MISSING');
  if (price === undefined) throw invalid([], 'PRICE_MISSING');
  if (code === undefined && SUM_ROW.test(keyOf(name.slice(0, MAX_WORD_LENGTH)))) {
    throw invalid([], 'ROW_IS_A_SUM');
  }
  if (code !== undefined && SCIENTIFIC.test(code)) throw invalid([], 'PRODUCT_CODE_SHORTENED');
  if (Object.values(cells).some((cell) => cell?.includes('\uFFFD'))) {
    throw invalid([], 'LETTERS_LOST');
  }

  const orErased = (column: ProductColumn): string | null | undefined =>
    columns.includes(column) ? (cells[column] ?? null) : undefined;
  const fields = {
    code: code?.replace(WHOLE_NUMBER_WITH_POINT, '$1'),
    name: name.replace(/\s+/g, ' '),
    description: orErased('description'),
    category: orErased('category'),
    priceCentavos: readCentavos(price, mark),
    isAvailable: available === undefined ? undefined : readAvailable(available),
  };
  const given = givenFields(fields, ['description', 'category']);
  return { line, fields: parseInput(rowFields, given, []) };
}

/** Gives a check that throws for a row which cannot be told from an earlier one. */
function repeatCheck(): (row: ProductRow) => void {
  const byCode = new Map<string, ProductRow>();
  const byName = new Map<string, ProductRow>();
  return (row) => {
    const { code, name } = row.fields;
    const sameCode = code ? byCode.get(keyOf(code)) : undefined;
    if (sameCode) throw invalid([], 'ROW_REPEATS_CODE', { otherLine: sameCode.line });
    const sameName = byName.get(keyOf(name));
    if (sameName && !(code && sameName.fields.code)) {
      throw invalid([], 'ROW_REPEATS_NAME', { otherLine: sameName.line });
    }
    if (code) byCode.set(keyOf(code), row);
    byName.set(keyOf(name), row);
  };
}

/** Throws an InputError that names each bad row by its line. */
export async function readProductRows(csv: string): Promise<ProductRow[]> {
  const table = await readProductTable(csv);
  const { rows } = table;
  if (rows.length === 0) throw invalid(CSV_FIELD, 'NO_PRODUCT_ROWS');

  const mark = decimalMarkOf(await eachRow(rows, ({ cells }) => markShownBy(cells.price ?? '')));
  const checkNotRepeated = repeatCheck();
  return eachRow(rows, (tableRow) => {
    const row = readRow(tableRow, table, mark);
    checkNotRepeated(row);
    return row;
  });
}
