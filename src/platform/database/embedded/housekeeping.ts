/** PGlite has no checkpointer and no autovacuum, so its log and its tables would only ever grow. */
import pg from 'pg';

/** One segment of the log. It bounds both a checkpoint's pause and the recovery from a crash. */
const CHECKPOINT_BYTES = 16 * 1024 * 1024;

const LOG_IS_LONG = `
  select from pg_control_checkpoint() where pg_current_wal_insert_lsn() - redo_lsn > ${CHECKPOINT_BYTES}`;

/** Autovacuum's own rule, with a higher floor, since nothing else runs meanwhile. */
const MOST_DEAD_ROWS = `
  select oid::regclass::text as name from pg_class
  where relkind = 'r' and pg_stat_get_dead_tuples(oid) > 500 + 0.2 * greatest(reltuples, 0)
  order by pg_stat_get_dead_tuples(oid) desc limit 1`;

export async function keepHouse(connection: pg.ClientConfig): Promise<void> {
  const client = new pg.Client(connection);
  // A lost connection also fails the next query, which reports it.
  client.on('error', () => {});
  await client.connect();
  try {
    const { rows } = await client.query<{ table: string | null; isLogLong: boolean }>(
      `select (${MOST_DEAD_ROWS}) as "table", exists (${LOG_IS_LONG}) as "isLogLong"`,
    );
    const [due] = rows;
    // Skipping the indexes would leave the rows counted as dead, and the table due again.
    if (due?.table) await client.query(`vacuum (index_cleanup on) ${due.table}`);
    if (due?.isLogLong) await client.query('checkpoint');
  } finally {
    await client.end();
  }
}
