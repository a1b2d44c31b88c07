import type { EntityManager, Knex } from '@mikro-orm/postgresql';
import pg from 'pg';
import { SetupError } from '../platform/errors.js';
import type { Batch } from './backup-file.js';
import { LIST_TABLES, type Table } from './tables.js';

export interface Loaded {
  rows: number;
  /** Tables that shared the database, and that no migration makes. */
  foreignTables: string[];
}

/**
 * Rows come in any order, and triggers must not number events again. Only a superuser can switch
 * both off for a session, but an owner can take them away and put them back.
 */
const LIST_SUSPENSIONS = `
  select format('alter table %s drop constraint %I', conrelid::regclass, conname) as suspend,
    format('alter table %s add constraint %I %s',
      conrelid::regclass, conname, pg_get_constraintdef(oid)) as resume
  from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace
  union all
  select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
    format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
  from pg_trigger join pg_class on pg_class.oid = tgrelid
  where not tgisinternal and relnamespace = 'public'::regnamespace`;

async function insert(em: EntityManager, table: Table, { columns, rows }: Batch): Promise<void> {
  const values = columns.map((name, index) => {
    const column = table.columns.find((each) => each.name === name);
    if (!column) throw new SetupError(`No migration makes the column ${table.name}.${name}.`);
    return `(cells ->> ${index})::${column.type}`;
  });
  const sql = `
    insert into ${pg.escapeIdentifier(table.name)} (${columns.map(pg.escapeIdentifier).join(', ')})
    select ${values.join(', ')} from jsonb_array_elements(?::jsonb) as cells`;
  // Through knex, which sends the rows apart. MikroORM would write them into the statement.
  await (em.getTransactionContext() as Knex.Transaction).raw(sql, [JSON.stringify(rows)]);
}

/** Fills empty tables, inside the transaction of `em`. Every foreign key is checked at the end. */
export async function loadRows(em: EntityManager, batches: AsyncIterable<Batch>): Promise<Loaded> {
  const tables = await em.execute<Table[]>(LIST_TABLES);
  const suspensions = await em.execute<{ suspend: string; resume: string }[]>(LIST_SUSPENSIONS);
  const foreignTables = new Set<string>();
  let rows = 0;

  for (const { suspend } of suspensions) await em.execute(suspend);
  for await (const batch of batches) {
    const table = tables.find(({ name }) => name === batch.table);
    if (table) {
      await insert(em, table, batch);
      rows += batch.rows.length;
    } else {
      foreignTables.add(batch.table);
    }
  }
  // Before the checks and the later migrations, which would otherwise be planned for empty tables.
  await em.execute(`analyze ${tables.map(({ name }) => pg.escapeIdentifier(name)).join(', ')}`);
  for (const { resume } of suspensions) await em.execute(resume);
  return { rows, foreignTables: [...foreignTables] };
}
