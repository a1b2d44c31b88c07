import { sql } from '../support/server.js';

const COLUMNS = `
  select format('%I.%I', nspname, relname) as source, relname::text as name,
    json_agg(format(
      case when atttypid = 'bytea'::regtype then 'encode(%I, ''escape'')' else '%I::text' end,
      attname)) as texts
  from pg_class
  join pg_namespace on pg_namespace.oid = relnamespace
  join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped
  where relkind in ('r', 'p', 'm') and nspname not in ('pg_catalog', 'information_schema')
  group by 1, 2 order by 2`;

/** Every table of every schema, with the SQL that reads each of its columns as text. */
export function allTables() {
  return sql(COLUMNS);
}

/** The names of the tables in which any column holds any of these letters and digits. */
export async function tablesHolding(...needles) {
  const found = [];
  for (const { source, name, texts } of await allTables()) {
    const holds = `select from ${source} where concat_ws(' ', ${texts.join(', ')}) ~* ? limit 1`;
    if ((await sql(holds, [needles.join('|')])).length > 0) found.push(name);
  }
  return found;
}

/** The tables whose foreign keys lead to a contact, in any number of steps. */
export async function tablesUnderContact() {
  const rows = await sql(`
    with recursive under (id) as (
      select 'contact'::regclass::oid
      union
      select conrelid from pg_constraint join under on confrelid = under.id where contype = 'f')
    select relname::text as name from pg_class join under on under.id = pg_class.oid order by 1`);
  return rows.map(({ name }) => name);
}
