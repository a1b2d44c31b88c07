import { readTable, type Table, type TableRow } from '../../platform/table/table.js';
import { MAX_PRODUCTS } from '../product.js';
import { CSV_FIELD, eachRow } from './each-row.js';
import type { Layout } from './misread-rows.js';

const HEADINGS = {
  code: ['código', 'code', 'cód', 'código do produto', 'cód produto', 'product code'],
  sku: ['sku', 'código sku'],
  reference: ['referência', 'ref', 'reference'],
  name: ['nome', 'name', 'nome do produto', 'nome produto', 'product name', 'título', 'title'],
  product: ['produto', 'produtos', 'product', 'serviço', 'service', 'mercadoria'],
  item: ['item'],
  description: ['descrição', 'description', 'descrição do produto', 'product description'],
  details: ['detalhes', 'details'],
  category: ['categoria', 'category'],
  group: ['grupo', 'group', 'seção', 'departamento'],
  'sale price': inReais('preço de venda', 'preço venda', 'valor de venda', 'valor venda'),
  'unit price': inReais(
    'preço unitário',
    'valor unitário',
    'preço unit',
    'valor unit',
    'unit price',
  ),
  price: inReais('preço', 'price'),
  value: inReais('valor', 'value'),
  available: ['disponível', 'available', 'is available', 'em estoque', 'in stock'],
  active: ['ativo', 'active'],
};
type Heading = keyof typeof HEADINGS;

/** A sheet may have several columns that could give a field. The first of these does. */
const SOURCES = {
  code: ['code', 'sku', 'reference'],
  // Many sheets call the name "Descrição", and number their rows under "Item".
  name: ['name', 'product', 'description', 'item'],
  description: ['description', 'details'],
  category: ['category', 'group'],
  price: ['sale price', 'unit price', 'price', 'value'],
  available: ['available', 'active'],
} satisfies Record<string, Heading[]>;
export type ProductColumn = keyof typeof SOURCES;

const SHAPE = {
  headings: HEADINGS,
  required: [SOURCES.name, SOURCES.price],
  maxRows: MAX_PRODUCTS,
  maxRowBytes: 100_000,
};

export interface ProductTable {
  columns: ProductColumn[];
  rows: TableRow<ProductColumn>[];
  layout: Layout;
}

function inReais(...headings: string[]): string[] {
  return headings.flatMap((heading) => [heading, `${heading} (R$)`, `${heading} (BRL)`]);
}

function layoutOf({ header, lines }: Table<Heading>, chosen: Map<ProductColumn, Heading>): Layout {
  const { separator, columns } = header;
  const priceIndex = columns.indexOf(chosen.get('price'));
  const next = columns[priceIndex + 1];
  const isDescriptionAfterPrice = next !== undefined && next === chosen.get('description');
  return { lines, separator, width: columns.length, priceIndex, isDescriptionAfterPrice };
}

export async function readProductTable(csv: string): Promise<ProductTable> {
  const table = await readTable(csv, SHAPE, CSV_FIELD);
  const unused = new Set(table.columns);
  const chosen = new Map<ProductColumn, Heading>();
  for (const [column, sources] of Object.entries<Heading[]>(SOURCES)) {
    const source = sources.find((heading) => unused.has(heading));
    if (source === undefined) continue;
    unused.delete(source);
    chosen.set(column as ProductColumn, source);
  }

  const rows = await eachRow(table.rows, ({ line, cells }) => ({
    line,
    cells: Object.fromEntries([...chosen].map(([column, source]) => [column, cells[source]])),
  }));
  return { columns: [...chosen.keys()], rows, layout: layoutOf(table, chosen) };
}
