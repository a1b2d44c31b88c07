import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { RESUME, SUSPENDED } from '../support/grants.js';
import { accept } from '../support/members.js';
import { serveProgram } from '../support/program.js';
import { newFolder } from '../support/server.js';
import { contentsOf, crivo, inDatabase, newFile, ownerSettings } from '../support/stored.js';
import { expectBusinessGoesOn, expectValuesOf, RELEASED, RELEASED_SETTINGS } from './released.js';

it('opens released data whole, moves it out of the embedded database, and goes on working', async () => {
  const embedded = { ...RELEASED_SETTINGS, CRIVO_DATA_DIR: await newFolder() };
  await crivo(embedded, 'restore', RELEASED, '--move');
  expect(await inDatabase(embedded, (query) => expectValuesOf(RELEASED, query))).toBe(55);

  const file = await newFile();
  const target = await ownerSettings(RELEASED_SETTINGS);
  await crivo(embedded, 'backup', file);
  await crivo(target, 'restore', file, '--move');
  const [moved, original] = [await contentsOf(target), await contentsOf(embedded)];
  // The move adds only itself to the lineage.
  moved.tables.restoration.pop();
  expect(moved).toEqual(original);

  const server = await serveProgram(target);
  await expectBusinessGoesOn(server.url);
  expect(await server.stop('SIGTERM')).toMatchObject({ exitCode: 0, stderr: '' });
});

/** The released data, as if a member had made the first key, and that key all the rest. */
async function restoreMadeBy(removedId?) {
  const lines = gunzipSync(readFileSync(RELEASED))
    .toString()
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const rowsOf = (name) => {
    const { columns, rows } = lines.find(({ table }) => table === name);
    const cell = (column) => columns.indexOf(column);
    return rows.map((row) => ({
      get: (column) => row[cell(column)],
      set: (column, value) => (row[cell(column)] = value),
    }));
  };
  const memberId = removedId ?? rowsOf('member')[0].get('id');
  const keyId = rowsOf('api_key')
    .find((key) => key.get('name') === 'Chave de teste')
    .get('id');
  for (const entry of rowsOf('audit_entry').filter((each) => each.get('actor_id') !== null)) {
    entry.set('actor_id', entry.get('subject_id') === keyId ? memberId : keyId);
  }
  rowsOf('event_webhook')[0].set('is_paused', 'false');
  rowsOf('conversation')
    .find((each) => each.get('channel_id'))
    .set('contact_token_hash', 'hash');
  const file = await newFile();
  writeFileSync(file, gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join('')));

  const settings = await ownerSettings(RELEASED_SETTINGS);
  await crivo(settings, 'restore', file, '--move');
  return { settings, memberId };
}

const makersIn = (query) => async (table) =>
  (await query(`select maker_id from ${table} order by 1`)).map((row) => row.maker_id);

it("finds who made the released keys and addresses, and ends a channel's contact token", async () => {
  const { settings, memberId } = await restoreMadeBy();

  await inDatabase(settings, async (query) => {
    const makers = makersIn(query);
    expect(await query('select id from api_key where suspended_at is not null')).toEqual([]);
    expect(await makers('api_key')).toEqual([memberId, memberId, null, null]);
    expect(await makers('event_webhook')).toEqual([memberId]);
    expect(await makers('external_settings')).toEqual([memberId]);
    expect(
      await query('select channel_id from conversation where contact_token_hash is not null'),
    ).toEqual([{ channel_id: null }]);
  });
});

it('suspends what a member left who was removed under the release, until an owner adopts it', async () => {
  const { settings } = await restoreMadeBy(randomUUID());
  const { url, stop } = await serveProgram(settings);
  const invite = ['member', 'invite', 'dona@loja.example', '--workspace', 'Loja de teste'];
  const owner = await accept(url, /#token=(\S+)/.exec(await crivo(settings, ...invite))[1]);

  const suspended = await owner.get(SUSPENDED);
  const kinds = suspended.map(({ kind }) => kind).sort();
  expect(kinds).toEqual(['API_KEY', 'API_KEY', 'EVENT_WEBHOOK', 'FORWARDING']);
  await owner.change(RESUME, { ids: suspended.map(({ id }) => id) });
  expect(await owner.get(SUSPENDED)).toEqual([]);
  await stop('SIGTERM');

  await inDatabase(settings, async (query) => {
    const makers = makersIn(query);
    expect(await makers('api_key')).toEqual([owner.id, owner.id, null, null]);
    expect(await makers('event_webhook')).toEqual([owner.id]);
    expect(await makers('external_settings')).toEqual([owner.id]);
  });
}, 400_000);
