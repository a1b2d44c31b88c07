import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { codeOf, messageOf, SetupError } from '../../errors.js';
import { repeat } from '../../jobs/repeat.js';
import { elsewhere, type OpenOptions, type Postgres } from '../postgres.js';
import { findServer, listenForCommands, socketTo } from './command-socket.js';
import type { CommandSocket, Server } from './command-socket.js';
import { tryLockFolder } from './folder-lock.js';
import { keepHouse } from './housekeeping.js';
import { EmbeddedLink } from './link.js';
import { DatabaseThread } from './thread.js';

const LOGIN = { user: 'postgres', database: 'postgres', ssl: false };
/** For a command to end, or a server to finish starting or stopping. */
const WAIT_FOR_FOLDER_MS = 15_000;
const LOOK_AGAIN_MS = 200;
const ANSWER_MS = 10_000;
const HOUSEKEEPING_MS = 3_000;

async function own(dataDir: string, unlock: () => void): Promise<Postgres> {
  const thread = new DatabaseThread(dataDir);
  await thread.start().catch((error: unknown) => {
    unlock();
    throw error;
  });
  const connection = { ...LOGIN, stream: () => new EmbeddedLink(thread) };
  let commands: CommandSocket | void;

  return {
    connection,
    lender: null,
    trouble: () => thread.trouble()?.message ?? null,
    async serve(log, self) {
      thread.log = log;
      commands = await listenForCommands(dataDir, thread, self).catch((err: unknown) =>
        log.warn({ err }, 'CRIVO_DATA_DIR cannot hold a socket, so commands need a stopped server'),
      );
      const stopHousekeeping = repeat("The database's housekeeping", HOUSEKEEPING_MS, log, () =>
        thread.trouble() ? Promise.resolve() : keepHouse(connection),
      );
      return async () => void (await Promise.all([commands?.stopListening(), stopHousekeeping()]));
    },
    async close() {
      commands?.disconnectAll();
      await thread.close();
      unlock();
    },
  };
}

async function borrow(dataDir: string, server: Server): Promise<Postgres> {
  const stream = (): ReturnType<typeof socketTo> => socketTo(server);
  const connection = { ...LOGIN, stream, connectionTimeoutMillis: ANSWER_MS };
  const probe = new pg.Client(connection);
  try {
    await probe.connect();
  } catch (error) {
    await server.forget();
    const cause = codeOf(error) ? `cannot answer. ${messageOf(error)}` : 'does not answer.';
    throw new SetupError(`CRIVO_DATA_DIR (${dataDir}) is in use by a Crivo server that ${cause}`);
  }
  await probe.end();
  return { ...elsewhere(connection), lender: server.lender, close: () => server.forget() };
}

/** Opens the folder, or reaches its database through the server that has it. */
export async function openEmbeddedPostgres(
  dataDir: string,
  { aloneBecause }: OpenOptions = {},
): Promise<Postgres> {
  const inUse = `CRIVO_DATA_DIR (${dataDir}) is in use by another Crivo process.`;
  const unusable = (error: unknown): never => {
    throw new SetupError(`CRIVO_DATA_DIR cannot be used: ${messageOf(error)}.`);
  };

  for (let waitedMs = 0; waitedMs < WAIT_FOR_FOLDER_MS; waitedMs += LOOK_AGAIN_MS) {
    const server = await findServer(dataDir).catch(unusable);
    if (server && aloneBecause === undefined) return borrow(dataDir, server);
    if (server) {
      await server.forget();
      throw new SetupError(`${inUse} ${aloneBecause}`);
    }
    const unlock = await tryLockFolder(dataDir).catch(unusable);
    if (unlock) return own(dataDir, unlock);
    await sleep(LOOK_AGAIN_MS);
  }
  throw new SetupError(inUse);
}
