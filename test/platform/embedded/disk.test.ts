import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { POSTGRES_URL } from '../../support/postgres.js';
import { serveProgram } from '../../support/program.js';
import { newFolder } from '../../support/server.js';
import { runSideBySide } from '../../support/side-by-side.js';
import { inDatabase, newFile } from '../../support/stored.js';
import { clinicSettings, serveClinic, textsIn, works } from './clinic.js';

runSideBySide();

const OWN_MOUNTS = ['unshare', '--user', '--map-root-user', '--mount'];

/** The calls in the order in which they ended. strace writes one in two lines if another cuts in. */
function callsIn(file) {
  const begun = new Map();
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line) => {
      const [, thread, call] = /^(\d+) +(.*)/.exec(line) ?? [];
      if (call?.endsWith('<unfinished ...>')) return (begun.set(thread, call), []);
      return call?.startsWith('<...') ? begun.get(thread) + call : (call ?? []);
    });
}

function expectInOrder(calls, ...patterns) {
  let after = -1;
  for (const pattern of patterns) {
    after = calls.findIndex((call, index) => index > after && pattern.test(call));
    expect(after, String(pattern)).toBeGreaterThan(-1);
  }
}

async function healthOf({ url }) {
  const ask = async (path) => {
    const response = await fetch(url + path, { signal: AbortSignal.timeout(20_000) });
    return `${response.status} ${(await response.json()).status}`;
  };
  return Promise.all(['/healthz', '/readyz'].map(ask));
}

/** Writes until it is refused, sees the cause named, frees the room, and finds everything there. */
async function expectSurvival({ server, chat, send }, { fill, free }) {
  const acknowledged = ['Antes'];
  await chat.send('Antes');
  await fill();
  let errors;
  while (!errors) {
    const text = randomBytes(24_000).toString('base64');
    ({ errors } = await send(text));
    if (!errors) acknowledged.push(text);
  }

  expect(errors[0].extensions).toEqual({ code: 'UNAVAILABLE', retryable: true });
  expect(await healthOf(server)).toEqual(Array(2).fill("503 The database's disk is full."));
  await expect.poll(() => server.output.stderr).toContain('The disk of CRIVO_DATA_DIR is full');

  free();
  await expect.poll(() => healthOf(server), { timeout: 90_000 }).toEqual(['200 ok', '200 ready']);
  await chat.send('Depois');
  expect(await textsIn(server, chat)).toEqual(expect.arrayContaining([...acknowledged, 'Depois']));
  // The workers are back too. With no model, the agent's turn ends in its holding message.
  expect(await (await chat.another()).contactSays('Oi')).toHaveLength(1);
  expect((await server.stop('SIGTERM')).exitCode).toBe(0);
}

describe.skipIf(POSTGRES_URL)('the embedded database', () => {
  it.runIf(works('strace', '-o', '/dev/null', 'true'))(
    'flushes a message before it is acknowledged, and a checkpoint before its log is reused',
    async () => {
      const [settings, trace] = [await clinicSettings(), await newFile('trace')];
      const traced = 'trace=read,write,writev,pwrite64,fsync,/^rename';
      // One write of the log may hold many pages, and a page's header may cut the text in two.
      const strace = ['strace', '-Dfy', '--seccomp-bpf', '-s', '131072', '-e', traced, '-o', trace];
      const { server, chat } = await serveClinic(settings, strace);
      await chat.send('pode-confirmar pode-confirmar');

      const arrival = /^read\(\d+<socket.*pode-confirmar/;
      const untilAcknowledged = () => {
        const all = callsIn(trace);
        const arrived = all.findIndex((call) => arrival.test(call));
        const isAnswer = (call, index) => index > arrived && /^write.*HTTP\/1.1 200/.test(call);
        return arrived < 0 ? [] : all.slice(0, all.findIndex(isAnswer) + 1);
      };
      await expect.poll(() => untilAcknowledged().length).toBeGreaterThan(0);
      const calls = untilAcknowledged();
      expectInOrder(
        calls,
        arrival,
        /^pwrite64\(.*pg_wal.*pode-confirmar/,
        /^fsync\(.*pg_wal\/\w{24}>.* = 0/,
      );
      expectInOrder(calls, /^rename.*secret\.key"/, /^fsync\(\d+<[^>]*\/data-\w+>/);

      const [{ file }] = await inDatabase(settings, async (query) => {
        await query('select pg_switch_wal()');
        await query('checkpoint');
        return query(`select pg_relation_filepath('message') as file`);
      });
      await server.stop('SIGTERM');
      expectInOrder(
        callsIn(trace).slice(calls.length),
        new RegExp(`^fsync\\(.*${file}>`),
        /^fsync\(.*pg_control>/,
        /^rename.*pg_wal/,
        /^fsync\(.*pg_wal>/,
      );
    },
  );

  it.runIf(works('prlimit', '--version'))('survives a log that cannot be written', async () => {
    const settings = await clinicSettings();
    const clinic = await serveClinic(settings);
    const limitFiles = (bytes) =>
      execFileSync('prlimit', ['--pid', String(clinic.server.child.pid), `--fsize=${bytes}:`]);
    async function fill() {
      limitFiles(4_096);
      // A table that cannot grow only fails its statement. This stops PostgreSQL itself.
      const logged = inDatabase(settings, (query, client) => {
        client.on('error', () => {});
        return query(`select pg_logical_emit_message(true, '', '')`);
      });
      await expect(logged).rejects.toThrow('disk is full');
    }

    await expectSurvival(clinic, { fill, free: () => limitFiles('unlimited') });
    expect(clinic.server.output.stderr).toMatch(/could not write to log file.*No space left/);
  });

  it.runIf(works(...OWN_MOUNTS, 'mount', '-t', 'tmpfs', 'none', '/tmp'))(
    'survives a full filesystem',
    async () => {
      const [settings, disk] = [await clinicSettings(), await newFolder()];
      const mount = `mount -t tmpfs -o size=160m none "$0" && cp -r "$1"/. "$0" && shift && exec "$@"`;
      const under = [...OWN_MOUNTS, 'sh', '-c', mount, disk, settings.CRIVO_DATA_DIR];
      const clinic = await serveClinic({ ...settings, CRIVO_DATA_DIR: disk }, under);
      const filler = `/proc/${clinic.server.child.pid}/root${disk}/filler`;
      const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(170e6))).toThrow('ENOSPC');

      await expectSurvival(clinic, { fill, free: () => rmSync(filler) });
    },
  );

  it('starts after an interrupted first start, reuses its log, and clears out dead rows', async () => {
    const dataDir = await newFolder();
    const settings = await clinicSettings({ CRIVO_DATA_DIR: dataDir });
    const unfinished = join(dataDir, 'database.partial');
    writeFileSync(unfinished, 'half');
    await serveProgram(settings);
    expect(existsSync(unfinished)).toBe(false);

    await inDatabase(settings, async (query) => {
      await query('create table litter as select generate_series(1, 5000)');
      await query('delete from litter');
      for (let segment = 0; segment < 10; segment++) {
        await query(`select pg_logical_emit_message(true, '', ''), pg_switch_wal()`);
      }
      const litter = async () => (await query(`select pg_relation_size('litter')::int as n`))[0].n;
      await expect.poll(litter).toBe(0);
    });
    const segments = () =>
      readdirSync(join(dataDir, 'database/pg_wal')).filter((name) => /^[\dA-F]{24}$/.test(name));
    await expect.poll(() => segments().length).toBeLessThan(7);
  });
});
