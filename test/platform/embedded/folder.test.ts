import * as fs from 'node:fs';
import { join } from 'node:path';
import { deserialize } from 'node:v8';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { backUp } from '../../../src/backup/back-up.js';
import { readConfig } from '../../../src/platform/config.js';
import { openPostgres } from '../../../src/platform/database/connect.js';
import { RELEASED_TABLES } from '../../agents/released-tables.js';
import { callChannel, RELEASED, RELEASED_SETTINGS } from '../../backup/released.js';
import { Client } from '../../support/client.js';
import * as api from '../../support/generated/graphql.js';
import { POSTGRES_URL } from '../../support/postgres.js';
import { runProgram, serveProgram } from '../../support/program.js';
import { newFolder } from '../../support/server.js';
import { runSideBySide } from '../../support/side-by-side.js';
import { crivo, inDatabase, newFile } from '../../support/stored.js';
import { clinicSettings, serveClinic, textsIn } from './clinic.js';

runSideBySide();

/**
 * The data folder that release 0.1.0 left when it was killed, after it had restored
 * test/backup/release-0.1.0.backup and served it: pairs of a path and its bytes, or null for a
 * folder. Never make it again: add a file for a later release.
 */
async function releasedFolder() {
  const folder = await newFolder();
  const packed = fs.readFileSync(new URL('release-0.1.0.folder', import.meta.url));
  for (const [path, bytes] of deserialize(brotliDecompressSync(packed))) {
    if (bytes) fs.writeFileSync(join(folder, path), bytes);
    else fs.mkdirSync(join(folder, path));
  }
  return folder;
}

function releasedBatches(tables) {
  const lines = gunzipSync(fs.readFileSync(RELEASED)).toString().trim().split('\n');
  const batches = lines.map((line) => JSON.parse(line));
  return tables.map((name) => batches.find(({ table }) => table === name));
}

async function expectRefusal(args, settings, words) {
  const { exitCode, stderr } = await runProgram(args, settings);
  expect({ exitCode, stderr }).toEqual({ exitCode: 1, stderr: expect.stringMatching(words) });
}

describe.skipIf(POSTGRES_URL)('the data folder', () => {
  it('stays with a paused server, and is free as soon as that is killed', async () => {
    const settings = await clinicSettings();
    const { server, chat } = await serveClinic(settings);
    server.child.kill('SIGSTOP');
    await Promise.all([
      expectRefusal(['backup', await newFile()], settings, /server that does not answer/),
      expectRefusal(['serve'], settings, /in use by another Crivo process. A folder has one/),
    ]);
    // The lock is what keeps it, and not the socket.
    fs.rmSync(join(settings.CRIVO_DATA_DIR, 'commands'), { recursive: true });
    await expectRefusal(['backup', await newFile()], settings, /in use by another Crivo process/);

    server.child.kill('SIGCONT');
    await chat.send('Acordou?');
    await server.stop('SIGKILL');
    expect(await textsIn(await serveProgram(settings), chat)).toContain('Acordou?');
  });

  it('takes commands beside its server, even by a long path, and waits for none', async () => {
    const settings = await clinicSettings();
    const dataDir = join(await newFolder(), 'clínica '.repeat(20));
    fs.renameSync(settings.CRIVO_DATA_DIR, dataDir);
    settings.CRIVO_DATA_DIR = dataDir;
    const { server, chat } = await serveClinic(settings);
    await chat.send('Guardada');
    expect(fs.statSync(join(dataDir, 'commands')).mode & 0o777).toBe(0o700);

    const file = await newFile();
    const [, invited, migrated, resealed] = await Promise.all([
      crivo(settings, 'backup', file),
      crivo(settings, 'member', 'invite', 'dona@clinica.example'),
      crivo(settings, 'migrate'),
      crivo(settings, 'secrets', 'reseal'),
    ]);
    expect(invited).toContain('#token=');
    expect(migrated).toBe('The database is up to date.\n');
    expect(resealed).toContain('Resealed: 0');
    await crivo(settings, 'workspace', 'create', 'Outra');
    expect(await crivo(settings, 'workspace', 'list')).toContain('Outra');

    const key = fs.readFileSync(join(dataDir, 'secret.key'), 'utf8');
    await expectRefusal(['secrets', 'rotate'], settings, /Stop it first/);
    const otherKey = { ...settings, CRIVO_SECRET_KEY: 'k'.repeat(32) };
    await expectRefusal(['secrets', 'reseal'], otherKey, /server has another secret key/);
    expect(fs.readFileSync(join(dataDir, 'secret.key'), 'utf8')).toBe(key);
    await expectRefusal(['restore', file], settings, /not empty/);

    await inDatabase(settings, async (query, client) => {
      const ended = new Promise((resolve) => client.on('error', resolve));
      await query(`begin; update workspace set name = 'Pela metade'`);
      await chat.send('Enquanto o comando dorme');
      expect(await ended).toMatchObject({ message: expect.stringContaining('was undone') });
    });
    expect(await chat.team.get('{ workspace { name } }')).not.toEqual({ name: 'Pela metade' });
    expect(await server.stop('SIGTERM')).toMatchObject({ exitCode: 0, stderr: '' });

    const restored = await clinicSettings({ CRIVO_DATA_DIR: await newFolder() });
    await crivo(restored, 'restore', file, '--move');
    expect(await textsIn(await serveProgram(restored), chat)).toContain('Guardada');
  });

  it('is backed up as of one moment while its server goes on, and keeps no copy', async () => {
    const settings = await clinicSettings();
    const { chat } = await serveClinic(settings);
    await chat.send('Antes');
    const cursors = () => inDatabase(settings, (query) => query('select from pg_cursors'));

    /** The real backup, which does `meanwhile` before it reads its first row. */
    async function backUpAround(meanwhile) {
      const postgres = await openPostgres(readConfig(settings));
      const file = await newFile();
      const stream = () => {
        const socket = postgres.connection.stream();
        const write = socket.write.bind(socket);
        socket.write = (bytes, ...rest) => {
          if (!bytes.includes('fetch ')) return write(bytes, ...rest);
          socket.write = write;
          void meanwhile(socket).then(() => write(bytes, ...rest));
          return true;
        };
        // Connecting gives a socket its own `write` back.
        const watched = socket.write;
        return socket.once('connect', () => (socket.write = watched));
      };
      await backUp({ ...postgres, connection: { ...postgres.connection, stream } }, file);
      return gunzipSync(fs.readFileSync(file)).toString();
    }

    const written = await backUpAround(() => chat.send('Durante'));
    expect(written).toContain('Antes');
    expect(written).not.toContain('Durante');
    expect(await textsIn(chat.team, chat)).toContain('Durante');

    const killed = backUpAround(async (socket) => {
      expect(await cursors()).not.toEqual([]);
      socket.destroy();
    });
    await expect(killed).rejects.toThrow('Connection terminated');
    await expect.poll(cursors).toEqual([]);
  });

  it('of release 0.1.0 opens as it was left, once that release lets go of it', async () => {
    const dataDir = await releasedFolder();
    const settings = { ...RELEASED_SETTINGS, PORT: '0' };
    Object.assign(settings, { CRIVO_DATA_DIR: dataDir, CRIVO_LOG_LEVEL: 'error' });
    const lock = join(dataDir, 'lock');

    const touching = setInterval(() => fs.utimesSync(lock, new Date(), new Date()), 1_000);
    await expectRefusal(['migrate'], settings, /in use by another Crivo process/).finally(() =>
      clearInterval(touching),
    );
    fs.utimesSync(lock, 0, 0);

    const server = await serveProgram(settings);
    // How that release takes the folder, and how it breaks a lock.
    expect(() => fs.mkdirSync(lock)).toThrow();
    expect(() => fs.rmdirSync(lock)).toThrow();
    const input = { email: 'gerente@loja.example', password: 'uma senha comprida' };
    await new Client(server.url).change(api.SignInDocument, { input });
    expect(await callChannel(server.url)).toBe(200);
    await inDatabase(settings, async (query) => {
      for (const { table, columns, rows } of releasedBatches(['message', 'review', 'contact'])) {
        const values = columns.map((column) => `"${column}"::text`);
        const stored = await query(
          `select array[${values}] as row from ${RELEASED_TABLES[table] ?? table}`,
        );
        expect(
          stored.map(({ row }) => row),
          table,
        ).toEqual(expect.arrayContaining(rows));
      }
    });
    expect(await server.stop('SIGTERM')).toMatchObject({ exitCode: 0, stderr: '' });
    expect(fs.existsSync(lock)).toBe(false);
  });
});
