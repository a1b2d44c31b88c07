import { randomUUID } from 'node:crypto';
import { dirname } from 'node:path';
import pg from 'pg';
import type { Postgres } from '../platform/database/postgres.js';
import { SetupError } from '../platform/errors.js';
import { flushFolder } from '../platform/flush.js';
import { writeBackupFile, type Batch } from './backup-file.js';
import { LIFT_TIME_LIMITS, LIST_TABLES, MIGRATIONS_TABLE } from './tables.js';
import type { Column, Table } from './tables.js';

const BATCH_BYTES = 2 * 1024 * 1024;
const BATCH_ROWS = 1_000;

/** So that values are written exactly and unambiguously, whatever the server's defaults are. */
const FIX_TEXT_FORMS = `
  set local datestyle = iso;
  set local intervalstyle = postgres;
  set local timezone = utc;
  set local extra_float_digits = 3;
  set local bytea_output = hex`;

/** Neither function fetches a long value to measure it. */
function sizeOf({ name, type }: Column): string {
  const measure = type === 'text' || type === 'bytea' ? 'octet_length' : 'pg_column_size';
  return `coalesce(${measure}(${pg.escapeIdentifier(name)}), 0)`;
}

/** A thousand attachments would not fit in memory, so a table's widest row sets its batches. */
async function rowsPerBatch(client: pg.Client, { name, columns }: Table): Promise<number> {
  const { rows } = await client.query<{ widest: number | null }>(
    `select max(${columns.map(sizeOf).join(' + ')}) as widest from ${pg.escapeIdentifier(name)}`,
  );
  return Math.min(BATCH_ROWS, Math.ceil(BATCH_BYTES / (rows[0]?.widest ?? 1)));
}

interface Cursor {
  name: string;
  table: Table;
  rowsAtOnce: number;
}

/** A held cursor copies its rows at the commit, and is read from that copy afterwards. */
async function declareCursor(client: pg.Client, table: Table, isHeld: boolean): Promise<Cursor> {
  // Two backups beside one embedded server share its session.
  const name = pg.escapeIdentifier(randomUUID());
  const values = table.columns.map((column) => `${pg.escapeIdentifier(column.name)}::text`);
  await client.query(
    `declare ${name} no scroll cursor ${isHeld ? 'with' : 'without'} hold
     for select ${values.join(', ')} from ${pg.escapeIdentifier(table.name)}`,
  );
  return { name, table, rowsAtOnce: await rowsPerBatch(client, table) };
}

async function* batchesOf(client: pg.Client, cursors: Cursor[]): AsyncGenerator<Batch> {
  for (const { name, table, rowsAtOnce } of cursors) {
    const columns = table.columns.map((column) => column.name);
    const text = `fetch ${rowsAtOnce} from ${name}`;
    for (;;) {
      const { rows } = await client.query<(string | null)[]>({ text, rowMode: 'array' });
      if (rows.length === 0) break;
      yield { table: table.name, columns, rows };
    }
    await client.query(`close ${name}`);
  }
}

/** A table that a migration rewrites would look empty to an older snapshot, so migrations wait. */
async function beginSnapshot(client: pg.Client): Promise<void> {
  const { rows } = await client.query<Table>(LIST_TABLES);
  const names = rows.map(({ name }) => name);
  if (!names.includes('workspace')) throw new SetupError('The database holds no data of Crivo.');

  await client.query('begin isolation level repeatable read, read only');
  await client.query(`${LIFT_TIME_LIMITS}; ${FIX_TEXT_FORMS}`);
  await client.query(`lock ${names.map(pg.escapeIdentifier).join(', ')} in access share mode`);
}

/**
 * Writes every table as it was at one moment, and returns the number of rows. It migrates nothing,
 * so a new release can back up the database that it is about to upgrade.
 */
export async function backUp({ connection, lender }: Postgres, file: string): Promise<number> {
  const isBorrowed = lender !== null;
  const client = new pg.Client(connection);
  // A lost connection also fails the next query, which reports it.
  client.on('error', () => {});
  await client.connect();
  try {
    await beginSnapshot(client);
    const takenAt = new Date().toISOString();
    const tables = await client.query<Table>(LIST_TABLES);
    const applied = await client.query<{ name: string }>(
      `select name from ${MIGRATIONS_TABLE} order by id`,
    );
    const migrations = applied.rows.map(({ name }) => name);
    const cursors: Cursor[] = [];
    for (const table of tables.rows) cursors.push(await declareCursor(client, table, isBorrowed));
    // The server waits while the transaction lasts, so it must not last while the file is written.
    // The copy goes to temporary files, since memory that the embedded database takes, it keeps.
    if (isBorrowed) await client.query(`set local work_mem = '64kB'; commit`);

    const batches = batchesOf(client, cursors);
    const rows = await writeBackupFile(file, { takenAt, migrations, batches });
    flushFolder(dirname(file));
    return rows;
  } finally {
    await client.end();
  }
}
