/** The store's statements: SQL with `$1` parameters, which each connection plans only once. */
import { createHash } from 'node:crypto';
import type { EntityClass, EntityProperty, MetadataStorage } from '@mikro-orm/core';

export interface Statement {
  /** Made from the text, so that one name never stands for two statements. */
  name: string;
  text: string;
  /** What its rows inherit from. */
  prototype: object;
}

/** A statement with its values. `Row` has the selected columns, under their names or aliases. */
export interface Query<Row = unknown> {
  statement: Statement;
  values: unknown[];
  /** Never set. It carries the type. */
  row?: Row;
}

export interface Table {
  name: string;
  columns: EntityProperty[];
  key: EntityProperty[];
}

const tables = new Map<string, Table>();

/** Called as a database opens, since only then does the ORM know the columns. */
export function learnTables(metadata: MetadataStorage): void {
  for (const { className, tableName, props } of Object.values(metadata.getAll())) {
    const key = props.filter(({ primary }) => primary);
    tables.set(className, { name: tableName, columns: props, key });
  }
}

export function tableOf({ name }: { name: string }): Table {
  const table = tables.get(name);
  if (!table) throw new Error(`${name} is not in the data model.`);
  return table;
}

export function columnOf({ fieldNames }: EntityProperty): string {
  return `"${fieldNames[0]}"`;
}

export function prepare(text: string, prototype: object = Object.prototype): Statement {
  const name = `crivo_${createHash('sha256').update(text).digest('hex').slice(0, 24)}`;
  return { name, text, prototype };
}

/** Declare it once, at the top of a module. An array is sent as an array, and an object as JSON. */
export function statement<Values extends unknown[], Row = object>(
  text: string,
): (...values: Values) => Query<Row> {
  const prepared = prepare(text);
  return (...values) => ({ statement: prepared, values });
}

/**
 * A statement that reads entities. `clauses` is what follows `from <table>`. A lazy column is left
 * out unless `lazy` names it.
 */
export function selectFrom<Entity extends object>(
  entity: EntityClass<Entity>,
  clauses: string,
  lazy: (keyof Entity)[] = [],
): (...values: unknown[]) => Query<Entity> {
  let prepared: Statement | undefined;
  const build = (): Statement => {
    const table = tableOf(entity);
    const columns = table.columns
      .filter((column) => !column.lazy || lazy.includes(column.name as keyof Entity))
      .map((column) => `"${table.name}".${columnOf(column)} as "${column.name}"`);
    const text = `select ${columns.join(', ')} from "${table.name}" ${clauses}`;
    return prepare(text, entity.prototype as object);
  };
  return (...values) => ({ statement: (prepared ??= build()), values });
}
