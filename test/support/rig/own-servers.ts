/** A PostgreSQL and a Redis that belong to one run, so that it may stop and restart them. */
import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { freePort, startProcess } from './processes.js';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian and Ubuntu keep the server's programs off the PATH. */
export function postgresProgram(name) {
  if (!existsSync(DEBIAN_POSTGRES)) return name;
  const newest = Math.max(...readdirSync(DEBIAN_POSTGRES).map(Number));
  return join(DEBIAN_POSTGRES, String(newest), 'bin', name);
}

/** PostgreSQL refuses to run as root. */
function databaseOwner() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

const scratchFolders = [];
process.on('exit', () => {
  for (const folder of scratchFolders) {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'crivo-rig-'));
  scratchFolders.push(folder);
  return folder;
}

async function restartable(start) {
  let running = await start();
  return {
    pid: () => running.child.pid,
    stop: (signal?) => running.stop(signal),
    start: async () => void (running = await start()),
  };
}

/** With PostgreSQL's own defaults, `fsync` included. SIGINT stops it fast, and SIGQUIT as a crash. */
export async function startPostgres(settings = {}) {
  const owner = databaseOwner();
  const folder = scratchFolder();
  if (owner.uid) chownSync(folder, owner.uid, owner.gid);
  const options = { ...owner, cwd: folder };
  const cluster = ['-U', 'crivo', '-A', 'trust', '-E', 'UTF8', '--locale', 'C.UTF-8', '--no-sync'];
  execFileSync(postgresProgram('initdb'), ['-D', 'data', ...cluster], options);

  const port = await freePort();
  const flags = Object.entries({ max_connections: 200, ...settings }).flatMap(([name, value]) => [
    '-c',
    `${name}=${value}`,
  ]);
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', folder, ...flags];
  const ready = /ready to accept connections/;
  const server = await restartable(() =>
    startProcess(postgresProgram('postgres'), args, { ...options, ready }),
  );

  const urlOf = (database) => `postgres://crivo@127.0.0.1:${port}/${database}`;
  async function newDatabase() {
    const name = `crivo_${randomBytes(4).toString('hex')}`;
    await runSql(urlOf('postgres'), `create database ${name}`);
    return urlOf(name);
  }
  return { ...server, newDatabase };
}

export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  const options = { cwd: scratchFolder(), ready: /Ready to accept connections/ };
  const server = await restartable(() => startProcess('redis-server', args, options));
  return { ...server, url: `redis://127.0.0.1:${port}` };
}

export async function runSql(databaseUrl, statement, values = []) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  try {
    return (await client.query(statement, values)).rows;
  } finally {
    await client.end();
  }
}
