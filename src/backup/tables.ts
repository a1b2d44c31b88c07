export const MIGRATIONS_TABLE = 'mikro_orm_migrations';

export interface Column {
  name: string;
  type: string;
}

export interface Table {
  name: string;
  /** Without those that the database computes. */
  columns: Column[];
}

/**
 * Gives a `Table` per row. It asks the database and not the entities, which describe only the
 * newest migration. The job queue is in another schema, and is left out: pending work is rows
 * here, and the sweeps give them new jobs.
 */
export const LIST_TABLES = `
  select relname as name, json_agg(
    json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum
  ) as columns
  from pg_class join pg_attribute on attrelid = pg_class.oid
  where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> '${MIGRATIONS_TABLE}'
    and attnum > 0 and not attisdropped and attgenerated = ''
    and not exists (
      select from pg_depend
      where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e')
  group by relname order by relname`;

/** A server's limits are meant for requests, and would end the copy of a large table. */
export const LIFT_TIME_LIMITS = `
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0`;
