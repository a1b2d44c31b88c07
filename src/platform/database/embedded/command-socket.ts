/** How a command reaches the database of a running server: a socket that only its owner can open. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { connect, createServer, Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Lender } from '../postgres.js';
import { EmbeddedLink, type Session } from './link.js';
import { queryMessage, type Fatal } from './wire.js';

const IS_WINDOWS = process.platform === 'win32';
/** macOS allows 103 and Linux 107, and Node cuts a longer path short without a word. */
const MAX_PATH_BYTES = 100;
/** How long in all one transaction of a command may keep the server waiting for its next word. */
const PATIENCE_MS = 5_000;
const TOO_SLOW: Fatal = {
  code: '25P03',
  message: `The command kept the server waiting for ${PATIENCE_MS / 1_000} s, and its change was undone`,
};

interface Address {
  path: string;
  forget(): Promise<void>;
}

export interface Server extends Address {
  lender: Lender;
}

const folderIn = (dataDir: string): string => resolve(dataDir, 'commands');

/** On Windows it is a named pipe, and the folder keeps its name. */
async function addressIn(folder: string): Promise<Address> {
  const forget = (): Promise<void> => Promise.resolve();
  const path = join(folder, 'socket');
  if (IS_WINDOWS) return { path: await readFile(path, 'utf8'), forget };
  if (Buffer.byteLength(path) <= MAX_PATH_BYTES) return { path, forget };

  const shortcut = await mkdtemp(join(tmpdir().length > 60 ? '/tmp' : tmpdir(), 'crivo-'));
  await symlink(folder, join(shortcut, 'to'));
  return {
    path: join(shortcut, 'to', 'socket'),
    forget: () => rm(shortcut, { recursive: true, force: true }),
  };
}

/** The server that has this folder, even a paused one, or null if there is none. */
export async function findServer(dataDir: string): Promise<Server | null> {
  const folder = folderIn(dataDir);
  if (!existsSync(join(folder, 'socket'))) return null;
  const address = await addressIn(folder);
  const socket = connect(address.path);
  try {
    await once(socket, 'connect');
    return { ...address, lender: { keyProof: await readFile(join(folder, 'key-proof'), 'utf8') } };
  } catch {
    await address.forget();
    return null;
  } finally {
    socket.destroy();
  }
}

/** For `pg`, which would connect to a host and a port. */
export function socketTo({ path }: Address): Socket {
  const socket = new Socket();
  const connectTo = socket.connect.bind(socket);
  return Object.assign(socket, { connect: () => connectTo(path) });
}

/** While a command's transaction is open, the server can do nothing else. */
function limitWaiting(link: EmbeddedLink): void {
  let [leftMs, since] = [PATIENCE_MS, 0];
  let timer: NodeJS.Timeout | undefined;
  const stopCounting = (): void => {
    if (timer) leftMs -= performance.now() - since;
    clearTimeout(timer);
    timer = undefined;
  };
  link.on('request', stopCounting).on('close', stopCounting);
  link.on('response', (isInTransaction: boolean) => {
    stopCounting();
    if (!isInTransaction) return void (leftMs = PATIENCE_MS);
    since = performance.now();
    timer = setTimeout(() => link.onFatal(TOO_SLOW), Math.max(leftMs, 0));
  });
}

/** A backup that is killed leaves its cursors, and their copy of the data, in the session. */
function closeCursors(session: Session): void {
  const ignore = (): void => {};
  const link = session.join({ onResponse: ignore, onNotification: ignore, onFatal: ignore });
  if (typeof link !== 'number') return;
  session.request(link, queryMessage('close all'));
  session.leave(link);
}

export interface CommandSocket {
  /** Commands that are connected go on. */
  stopListening(): Promise<void>;
  disconnectAll(): void;
}

/** The caller holds the folder's lock, so any socket there is a dead server's. */
export async function listenForCommands(
  dataDir: string,
  session: Session,
  { keyProof }: Lender,
): Promise<CommandSocket> {
  const folder = folderIn(dataDir);
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { mode: 0o700 });
  await writeFile(join(folder, 'key-proof'), keyProof);
  if (IS_WINDOWS) await writeFile(join(folder, 'socket'), `\\\\.\\pipe\\crivo-${randomUUID()}`);
  const address = await addressIn(folder);

  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    const link = new EmbeddedLink(session);
    limitWaiting(link);
    sockets.add(socket);
    socket.pipe(link).pipe(socket);
    // A command that is killed resets its socket, which then closes like any other.
    socket.on('error', () => {});
    link.on('error', () => socket.destroy());
    socket.on('close', () => {
      link.destroy();
      sockets.delete(socket);
      if (sockets.size === 0) closeCursors(session);
    });
  });
  await once(server.listen(address.path), 'listening');

  return {
    async stopListening() {
      server.close();
      await address.forget();
      await rm(folder, { recursive: true, force: true });
    },
    disconnectAll: () => sockets.forEach((socket) => socket.destroy()),
  };
}
