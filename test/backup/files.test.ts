import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { readBackupFile, writeBackupFile } from '../../src/backup/backup-file.js';
import { runProgram } from '../support/program.js';
import { sql } from '../support/server.js';
import { contentsOf, crivo, inDatabase, newFile, ownerSettings } from '../support/stored.js';
import { RELEASED, RELEASED_SETTINGS } from './released.js';

const WHOLE = readFileSync(RELEASED);
const edited = (edit) => gzipSync(edit(gunzipSync(WHOLE).toString()));
const without = (table) =>
  edited((text) => text.replace(new RegExp(`{"table":"${table}".*\n`), ''));

async function fileOf(bytes) {
  const file = await newFile();
  writeFileSync(file, bytes);
  return file;
}

async function readAll(file) {
  for await (const batch of (await readBackupFile(file)).batches)
    expect(batch.rows).not.toEqual([]);
}

async function expectRefusal(settings, args, line) {
  const { exitCode, stdout, stderr } = await runProgram(args, settings);
  expect({ exitCode, stdout }).toEqual({ exitCode: 1, stdout: '' });
  expect(stderr.split('\n')).toEqual([expect.stringContaining(line), '']);
}

it.each([
  ['is plain text', Buffer.from('-- PostgreSQL database dump\n'), 'is not a Crivo backup'],
  ['is some other gzip', gzipSync('{"format":"other"}\n'), 'is not a Crivo backup'],
  ['is empty', Buffer.alloc(0), 'is cut short or damaged'],
  ['is cut in half', WHOLE.subarray(0, WHOLE.length / 2), 'is cut short or damaged'],
  [
    'has a wrong checksum',
    Buffer.from(WHOLE).fill(0, WHOLE.length - 8, WHOLE.length - 4),
    'damaged',
  ],
  ['lacks its last line', edited((text) => text.replace(/.*\n$/, '')), 'damaged'],
  ['lacks a table', without('cart'), 'damaged'],
  ['has a later format', edited((text) => text.replace('"version":1', '"version":2')), 'later'],
])('refuses a file that %s', async (_what, bytes, message) => {
  await expect(readAll(await fileOf(bytes))).rejects.toThrow(message);
});

it('leaves no file when the database goes away in the middle of a backup', async () => {
  const file = await newFile();
  async function* batches() {
    yield { table: 'workspace', columns: ['id'], rows: [['1']] };
    expect(existsSync(file)).toBe(false);
    throw new Error('Connection terminated');
  }
  const backup = { takenAt: new Date().toISOString(), migrations: [], batches: batches() };
  await expect(writeBackupFile(file, backup)).rejects.toThrow('Connection terminated');
  expect(readdirSync(dirname(file))).toEqual([]);
});

it('restores whole or not at all, and replaces neither data nor a file', async () => {
  const settings = await ownerSettings(RELEASED_SETTINGS);
  const restoring = async (bytes) => ['restore', await fileOf(bytes)];
  const file = await newFile();
  const later = edited((text) => text.replace('"0017-inbox"', '"0017-inbox","9999-next"'));
  const orphans = edited((text) =>
    text.replace(/("table":"workspace".*)/, (line) => line.replaceAll('["01', '["02')),
  );

  await expectRefusal({}, ['backup', file], 'CRIVO_DATA_DIR (.crivo) does not exist');
  await expectRefusal(settings, ['restore', file], 'cannot be read: ENOENT');
  await expectRefusal(settings, await restoring(later), 'later release of Crivo: migration 9999');
  await expectRefusal(settings, await restoring(without('cart')), 'is cut short or damaged');
  await expectRefusal(settings, await restoring(orphans), 'is not present in table "workspace"');
  await expectRefusal(settings, ['backup', file], 'holds no data of Crivo');

  await crivo(settings, 'restore', RELEASED, '--move');
  const restored = await contentsOf(settings);
  await expectRefusal(settings, ['restore', RELEASED], 'The database is not empty');
  expect(await contentsOf(settings)).toEqual(restored);

  await crivo(settings, 'backup', file);
  const written = readFileSync(file);
  await expectRefusal(settings, ['backup', file], 'exists, and a backup replaces no file');
  expect(readFileSync(file)).toEqual(written);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(readdirSync(dirname(file))).toEqual(['crivo.backup']);
  expect(gunzipSync(written).toString()).not.toContain(settings.CRIVO_SECRET_KEY);
});

it("copies large files a few at a time, and says what it leaves of others' tables and of secrets", async () => {
  const [source, target] = [await ownerSettings(RELEASED_SETTINGS), await ownerSettings()];
  const file = await newFile();
  await crivo(source, 'restore', RELEASED, '--move');
  await inDatabase(source, async (query) => {
    await query(`create table "Anotações" as select 'de outro programa' as texto`);
    await query(`
      insert into attachment (message_id, tries, bytes)
      select id, 0, convert_to(repeat(id::text, 40000), 'utf8') from message
      where author = 'AGENT' on conflict do nothing`);
  });
  await crivo(source, 'backup', file);
  for await (const { table, rows } of (await readBackupFile(file)).batches) {
    if (table === 'attachment') expect(rows.length).toBeLessThanOrEqual(2);
  }

  expect(await runProgram(['restore', file, '--move'], target)).toMatchObject({
    exitCode: 2,
    stdout: expect.stringContaining("Left out Anotações, which is not Crivo's table."),
    stderr: expect.stringContaining('the secret key does not open 4 of its secrets'),
  });
  const digests = (query) => query('select md5(bytes) from attachment order by message_id');
  expect(await inDatabase(target, digests)).toEqual(await inDatabase(source, digests));
});

it('has no sequence, whose place a backup would have to keep', async () => {
  expect(await sql(`select sequencename from pg_sequences where schemaname = 'public'`)).toEqual([
    { sequencename: 'mikro_orm_migrations_id_seq' },
  ]);
});
