import type { EntityClass } from '@mikro-orm/core';
import DataLoader from 'dataloader';
import type { Database } from './database.js';
import { columnOf, selectFrom, tableOf } from './statement.js';

export type Load<Value> = (key: string) => Promise<Value>;

/**
 * Joins the lookups of one tick into one query, across requests and subscribers. Nothing is
 * cached, so a long-lived subscription never reads stale rows. Callers share what they get back
 * and must not change it.
 */
export function batched<Value>(
  fetch: (keys: string[]) => Promise<(key: string) => Value>,
): Load<Value> {
  const loader = new DataLoader<string, Value>(
    async (keys) => keys.map(await fetch([...new Set(keys)])),
    { cache: false },
  );
  return (key) => loader.load(key);
}

/** For work that cannot be joined: callers that ask for one key in the same tick share one run. */
export function oncePerTick<Value>(work: Load<Value>): Load<Value> {
  const loadRun = batched((keys) => {
    const runs = new Map(keys.map((key) => [key, { result: work(key) }]));
    return Promise.resolve((key) => runs.get(key));
  });
  return async (key) => (await loadRun(key))?.result as Promise<Value>;
}

export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): (key: string) => Item[] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return (key) => groups.get(key) ?? [];
}

/** In the order of their primary keys. */
export function loadManyBy<Entity extends object>(
  db: Database,
  entity: EntityClass<Entity>,
  property: keyof Entity & string,
): Load<Entity[]> {
  const { columns, key } = tableOf(entity);
  const [column] = columns.filter(({ name }) => name === property).map(columnOf);
  const order = `order by ${key.map(columnOf).join(', ')}`;
  // PostgreSQL plans a statement with a list again each time, and most lists have one key.
  const selectOne = selectFrom(entity, `where ${column} = $1 ${order}`);
  const selectMany = selectFrom(entity, `where ${column} = any($1) ${order}`);
  return batched(async (keys) => {
    const rows = await db.read(keys.length === 1 ? selectOne(keys[0]) : selectMany(keys));
    return groupBy<Entity>(rows, (row) => row[property] as string);
  });
}

export function loadOneBy<Entity extends object>(
  db: Database,
  entity: EntityClass<Entity>,
  property: keyof Entity & string,
): Load<Entity | null> {
  const loadMany = loadManyBy(db, entity, property);
  return async (key) => (await loadMany(key))[0] ?? null;
}
