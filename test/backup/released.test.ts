import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { serveProgram } from '../support/program.js';
import { newFolder } from '../support/server.js';
import { contentsOf, crivo, inDatabase, newFile, ownerSettings } from '../support/stored.js';
import { expectBusinessGoesOn, RELEASED, RELEASED_SETTINGS } from './released.js';

/** A migration that means to change a released value says so here. */
async function expectReleasedValues(query) {
  const lines = gunzipSync(readFileSync(RELEASED)).toString().trim().split('\n').slice(1, -1);
  expect(lines).toHaveLength(55);
  for (const { table, columns, rows } of lines.map((line) => JSON.parse(line))) {
    const values = columns.map((column) => `"${column}"::text`);
    const stored = await query(`select array[${values}] as row from ${table}`);
    expect(stored.map(({ row }) => row).sort(), table).toEqual(rows.sort());
  }
}

it('opens released data whole, moves it out of the embedded database, and goes on working', async () => {
  const embedded = { ...RELEASED_SETTINGS, CRIVO_DATA_DIR: await newFolder() };
  await crivo(embedded, 'restore', RELEASED, '--move');
  await inDatabase(embedded, expectReleasedValues);

  const file = await newFile();
  const target = await ownerSettings(RELEASED_SETTINGS);
  await crivo(embedded, 'backup', file);
  await crivo(target, 'restore', file, '--move');
  expect(await contentsOf(target)).toEqual(await contentsOf(embedded));

  const server = await serveProgram(target);
  await expectBusinessGoesOn(server.url);
  expect(await server.stop('SIGTERM')).toMatchObject({ exitCode: 0, stderr: '' });
});
