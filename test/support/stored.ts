import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import pg from 'pg';
import { expect } from 'vitest';
import { readConfig } from '../../src/platform/config.js';
import { openPostgres } from '../../src/platform/database/connect.js';
import { onPostgres } from './postgres.js';
import { runProgram } from './program.js';
import { newFolder, serverSettings } from './server.js';
import { onTestFinished } from './side-by-side.js';

/** Gives `work` a way to query the database of a program. */
export async function inDatabase(settings, work) {
  const postgres = await openPostgres(readConfig(settings));
  const client = new pg.Client(postgres.connection);
  await client.connect();
  try {
    await client.query(`set timezone = utc`);
    return await work(async (sql, values) => (await client.query(sql, values)).rows, client);
  } finally {
    await client.end();
    await postgres.close();
  }
}

/** Each table's rows as sorted JSON texts, and the rules that the tables keep. */
export function contentsOf(settings) {
  return inDatabase(settings, async (query) => {
    const tables = {};
    for (const { tablename } of await query(
      `select * from pg_tables where schemaname = 'public'`,
    )) {
      const rows = await query(`select row_to_json(t)::text as row from ${tablename} t`);
      tables[tablename] = rows.map(({ row }) => row).sort();
    }
    const migrations = tables.mikro_orm_migrations?.map((row) => JSON.parse(row).name).sort();
    const rules = await query(
      `
      select conname || ' ' || pg_get_constraintdef(oid) as rule from pg_constraint
      where connamespace = 'public'::regnamespace and contype in ('f', 'p', 'u', 'c')
      union all select tgname || ' ' || tgenabled::text from pg_trigger
      where not tgisinternal and tgrelid::regclass::text = any ($1)`,
      [Object.keys(tables)],
    );
    return {
      tables: { ...tables, mikro_orm_migrations: migrations ?? [] },
      rules: rules.map(({ rule }) => rule).sort(),
    };
  });
}

/** For a database with no tables. On PostgreSQL its role owns it, and may do nothing more. */
export async function ownerSettings(more = {}) {
  const settings = { ...(await serverSettings({ isEmpty: true })), ...more };
  if (!settings.DATABASE_URL) return settings;

  const url = new URL(settings.DATABASE_URL);
  const name = url.pathname.slice(1);
  Object.assign(url, { username: name, password: randomBytes(8).toString('hex') });
  await onPostgres(`create role ${name} login password '${url.password}'`);
  await onPostgres(`alter database ${name} owner to ${name}`);
  onTestFinished(async () => {
    await onPostgres(`drop database ${name} with (force)`);
    await onPostgres(`drop role ${name}`);
  });
  return { ...settings, DATABASE_URL: url.href };
}

/** Runs a command that must succeed, and gives what it printed. */
export async function crivo(settings, ...args) {
  const { exitCode, stdout, stderr } = await runProgram(args, settings);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: '' });
  return stdout;
}

export async function newFile(name = 'crivo.backup') {
  return join(await newFolder(), name);
}
