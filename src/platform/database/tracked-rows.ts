/** The entities that a transaction has read or made through the store, and the writes that they need. */
import type { EntityProperty } from '@mikro-orm/core';
import { columnOf, prepare, tableOf, type Query, type Statement, type Table } from './statement.js';

type Fields = Record<string, unknown>;

interface Tracked {
  table: Table;
  entity: Fields;
  /** Each column's value as the database has it. Null until it is inserted. */
  stored: unknown[] | null;
}

/** By table and columns. The code that changes rows bounds how many there are. */
const statements = new Map<string, Statement>();

function cached(key: string, text: () => string): Statement {
  const found = statements.get(key) ?? prepare(text());
  statements.set(key, found);
  return found;
}

/** A JSON column may hold a list or a text, which `pg` would not send as JSON. */
function valuesOf(entity: Fields, columns: EntityProperty[]): unknown[] {
  return columns.map(({ name, columnTypes }) => {
    const value = entity[name] ?? null;
    return value !== null && columnTypes[0]?.startsWith('json') ? JSON.stringify(value) : value;
  });
}

function snapshotOf(table: Table, entity: Fields): unknown[] {
  return table.columns.map(({ name }) => entity[name]);
}

function insertOf({ table, entity }: Tracked): Query {
  const { name, columns } = table;
  const text = (): string =>
    `insert into "${name}" (${columns.map(columnOf).join(', ')})
     values (${columns.map((_, index) => `$${index + 1}`).join(', ')})`;
  return { statement: cached(name, text), values: valuesOf(entity, columns) };
}

function updateOf({ table, entity, stored }: Tracked): Query | null {
  const changed = table.columns.filter(({ name }, index) => entity[name] !== stored?.[index]);
  if (changed.length === 0) return null;
  const columns = [...changed, ...table.key];
  const text = (): string => {
    const pairs = columns.map((column, index) => `${columnOf(column)} = $${index + 1}`);
    const [set, where] = [pairs.slice(0, changed.length), pairs.slice(changed.length)];
    return `update "${table.name}" set ${set.join(', ')} where ${where.join(' and ')}`;
  };
  const key = `${table.name} ${changed.map(({ name }) => name).join()}`;
  return { statement: cached(key, text), values: valuesOf(entity, columns) };
}

/** A change is noticed by identity, so replace a list or an object, and never change it in place. */
export class TrackedRows {
  private readonly rows = new Map<string, Tracked>();

  /** Gives the instance that is tracked for this row, which may be an earlier one. */
  track<Entity extends object>(instance: Entity, isStored: boolean): Entity {
    const table = tableOf(instance.constructor);
    const entity = instance as Fields;
    const key = `${table.name} ${table.key.map(({ name }) => entity[name]).join()}`;
    const tracked = this.rows.get(key) ?? {
      table,
      entity,
      stored: isStored ? snapshotOf(table, entity) : null,
    };
    this.rows.set(key, tracked);
    return tracked.entity as Entity;
  }

  /** In the order in which the rows were first seen, so a row comes after those that it points to. */
  takeWrites(): Query[] {
    const writes: Query[] = [];
    for (const row of this.rows.values()) {
      const write = row.stored ? updateOf(row) : insertOf(row);
      if (!write) continue;
      writes.push(write);
      row.stored = snapshotOf(row.table, row.entity);
    }
    return writes;
  }
}
