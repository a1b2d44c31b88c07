import type { EntityDictionary } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { isInPresentEdition } from '../catalog.js';
import { keyOf, Product } from '../product.js';
import { mayBeMistyped, nearWordsIn } from './near-words.js';
import { wordsOf } from './words.js';

export interface ProductSearch {
  workspaceId: string;
  /** With no word in it, every product matches. */
  text: string;
  onlyAvailable: boolean;
  maxCentavos?: number;
  limit: number;
  offset?: number;
}

export interface Matches {
  /** Best first. */
  products: Product[];
  /** False when even the best match lacks a word, or has only one like it. */
  isExact: boolean;
}

interface Sql {
  sql: string;
  parameters: unknown[];
}

type Row = EntityDictionary<Product> & { is_exact: boolean };

function scopeOf({ workspaceId, onlyAvailable }: ProductSearch): Sql {
  const sql = `workspace_id = ? and ${isInPresentEdition('product', '?')}`;
  return {
    sql: onlyAvailable ? `${sql} and is_available` : sql,
    parameters: [workspaceId, workspaceId],
  };
}

/** For each word, the catalog's words that count as it: itself, or failing that those near it. */
async function readingsOf(em: EntityManager, scope: Sql, words: string[]): Promise<string[][]> {
  const doubtful = words.filter(mayBeMistyped);
  const missing = await em.execute<{ word: string }[]>(
    `select word from unnest(string_to_array(?, ' ')) as word
     where not exists (select from product where ${scope.sql} and words @> array[word])`,
    [doubtful.join(' '), ...scope.parameters],
  );
  if (missing.length === 0) return words.map((word) => [word]);

  const vocabulary = await em.execute<{ word: string }[]>(
    `select word from (select distinct unnest(words) as word from product where ${scope.sql}) as known
     where word !~ '^[0-9]' order by word`,
    scope.parameters,
  );
  const nearTo = nearWordsIn(vocabulary.map(({ word }) => word));
  const unknown = new Set(missing.map(({ word }) => word));
  return words.map((word) => (unknown.has(word) ? [word, ...nearTo(word)] : [word]));
}

/**
 * A word counts 1 anywhere, 3 in the name, and 4 as the name's first word, which in Portuguese
 * says what the thing is: "café" means "Café torrado" before "Filtro de café".
 */
function scoreOf(readings: string[][]): Sql {
  const ofWord = `case when name_words[1:1] && array[?] then 4
    when name_words && array[?] then 3 when words && array[?] then 1 else 0 end`;
  return {
    sql: readings.map(() => ofWord).join(' + '),
    parameters: readings.flatMap((reading) => [reading, reading, reading]),
  };
}

async function matchWords(
  em: EntityManager,
  search: ProductSearch,
  words: string[],
): Promise<Row[]> {
  const scope = scopeOf(search);
  const readings = await readingsOf(em, scope, words);
  const score = scoreOf(readings);
  const code = keyOf(search.text);
  return em.execute<Row[]>(
    `select *, words @> array[?] as is_exact from product
     where ${scope.sql} and words && array[?] and price_centavos <= coalesce(?, price_centavos)
     order by code_key is not distinct from ? desc, ${score.sql} desc,
       cardinality(name_words), name_key, id
     limit ? offset ?`,
    [
      words,
      ...scope.parameters,
      readings.flat(),
      search.maxCentavos ?? null,
      code,
      ...score.parameters,
      search.limit,
      search.offset ?? 0,
    ],
  );
}

function matchAll(em: EntityManager, search: ProductSearch): Promise<Row[]> {
  const scope = scopeOf(search);
  return em.execute<Row[]>(
    `select *, true as is_exact from product
     where ${scope.sql} and price_centavos <= coalesce(?, price_centavos)
     order by name_key, id limit ? offset ?`,
    [...scope.parameters, search.maxCentavos ?? null, search.limit, search.offset ?? 0],
  );
}

/** Finds products whatever the accents and plurals, and through a typo. */
export async function searchProducts(em: EntityManager, search: ProductSearch): Promise<Matches> {
  const words = wordsOf(search.text);
  const rows = await (words.length > 0 ? matchWords(em, search, words) : matchAll(em, search));
  return { products: rows.map((row) => em.map(Product, row)), isExact: rows[0]?.is_exact ?? true };
}
