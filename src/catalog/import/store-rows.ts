import type { EntityManager } from '@mikro-orm/postgresql';
import { groupBy } from '../../platform/database/batching.js';
import { invalid, limitExceeded } from '../../platform/errors.js';
import { newId } from '../../platform/ids.js';
import {
  CATALOG_IS_FULL,
  keyOf,
  MAX_PRODUCTS,
  PRODUCT_DEFAULTS,
  withSearchColumns,
  type ProductFields,
} from '../product.js';
import { CSV_FIELD, eachRow } from './each-row.js';
import type { ProductRow } from './product-rows.js';

const ROWS_PER_STATEMENT = 500;

export interface ImportCounts {
  created: number;
  updated: number;
  unchanged: number;
}

/** Plain rows, since tracking a whole catalog as entities costs more than writing it. */
type Stored = ProductFields & { id: string };

function readCatalog(em: EntityManager, workspaceId: string): Promise<Stored[]> {
  return em.execute<Stored[]>(
    `select id, code, name, description, category,
       price_centavos as "priceCentavos", is_available as "isAvailable"
     from product where workspace_id = ?`,
    [workspaceId],
  );
}

async function write(em: EntityManager, workspaceId: string, products: Stored[]): Promise<void> {
  const rows = products.map(({ id, ...fields }) => ({ id, ...withSearchColumns(fields) }));
  await em.execute(
    `insert into product (workspace_id, id, code, name, description, category,
       price_centavos, is_available, code_key, name_key, name_words, words)
     select ?, * from json_to_recordset(?) as given (
       id uuid, code text, name text, description text, category text, "priceCentavos" int,
       "isAvailable" boolean, "codeKey" text, "nameKey" text, "nameWords" text[], words text[])
     on conflict (id) do update set
       code = excluded.code, name = excluded.name, description = excluded.description,
       category = excluded.category, price_centavos = excluded.price_centavos,
       is_available = excluded.is_available, code_key = excluded.code_key,
       name_key = excluded.name_key, name_words = excluded.name_words, words = excluded.words`,
    [workspaceId, JSON.stringify(rows)],
  );
}

/** Gives the product that a row updates: the one with its code, or else with its name. */
function matcherOf(catalog: Stored[]): (row: ProductRow) => Stored | undefined {
  const withCode = groupBy(catalog, ({ code }) => keyOf(code ?? ''));
  const withName = groupBy(catalog, ({ name }) => keyOf(name));
  const lineOf = new Map<Stored, number>();

  function find({ code, name }: ProductRow['fields']): Stored | undefined {
    const [namesake, another] = withName(keyOf(name));
    if (!code) {
      if (another) throw invalid([], 'Several products have this name. Give its code.');
      return namesake;
    }
    // A product without a code shares its name with no other, so it can only be the first.
    const codeless = namesake?.code === null ? namesake : undefined;
    const [sameCode] = withCode(keyOf(code));
    if (sameCode && codeless) {
      throw invalid([], 'Another product has this name and no code. Give that one a code first.');
    }
    return sameCode ?? codeless;
  }

  return ({ line, fields }) => {
    const product = find(fields);
    if (!product) return undefined;
    const earlierLine = lineOf.get(product);
    if (earlierLine === undefined) lineOf.set(product, line);
    // A second code under the same name is a new product: the first took the one without a code.
    else if (product.code === null) return undefined;
    else throw invalid([], `Line ${earlierLine} updates the same product.`);
    return product;
  };
}

function changes(product: Stored, { fields }: ProductRow): boolean {
  return Object.entries(fields).some(([field, value]) => product[field as keyof Stored] !== value);
}

/** Call it with the catalog locked. Products that the rows do not name stay as they are. */
export async function storeProductRows(
  em: EntityManager,
  workspaceId: string,
  rows: ProductRow[],
): Promise<ImportCounts> {
  const catalog = await readCatalog(em, workspaceId);
  const matchOf = matcherOf(catalog);
  const matches = eachRow(rows, (row) => ({ row, product: matchOf(row) }));

  const created = matches.filter(({ product }) => !product).length;
  if (catalog.length + created > MAX_PRODUCTS) throw limitExceeded(CSV_FIELD, CATALOG_IS_FULL);

  const toWrite = matches
    .filter(({ row, product }) => !product || changes(product, row))
    .map(({ row, product }) => ({
      ...(product ?? { id: newId(), ...PRODUCT_DEFAULTS }),
      ...row.fields,
    }));
  for (let start = 0; start < toWrite.length; start += ROWS_PER_STATEMENT) {
    await write(em, workspaceId, toWrite.slice(start, start + ROWS_PER_STATEMENT));
  }
  return { created, updated: toWrite.length - created, unchanged: rows.length - toWrite.length };
}
