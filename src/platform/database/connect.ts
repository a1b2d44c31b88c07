import pg from 'pg';
import type { Config } from '../config.js';
import { codeOf, messageOf, SetupError } from '../errors.js';
import { DISK_FULL } from './embedded/disk.js';
import { openEmbeddedPostgres } from './embedded/open.js';
import { LostConnections } from './lost-connections.js';
import { elsewhere, type OpenOptions, type Postgres } from './postgres.js';

const CONNECT_TIMEOUT_MS = 5_000;
/** The system's own default is two hours. */
const KEEP_ALIVE_AFTER_MS = 30_000;
/**
 * A frozen node would otherwise keep its conversations locked for as long as it stays frozen. It is
 * a statement because poolers refuse start-up parameters that they do not know.
 */
const END_IDLE_TRANSACTIONS = `set_config('idle_in_transaction_session_timeout', '15s', false)`;
/** The process's id is asked for, since a pooler makes up the one that it gives at the start. */
const START_SESSION = `select pg_backend_pid() as pid, ${END_IDLE_TRANSACTIONS}`;

/** The server that DATABASE_URL names, or else the embedded one. */
export async function openPostgres(config: Config, options?: OpenOptions): Promise<Postgres> {
  if (config.databaseUrl === undefined) {
    return openEmbeddedPostgres(config.dataDir, options);
  }

  const connection = {
    connectionString: config.databaseUrl,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_AFTER_MS,
  };
  const probe = new pg.Client(connection);
  try {
    await probe.connect();
  } catch (error) {
    throw new SetupError(`DATABASE_URL cannot be reached: ${messageOf(error)}.`);
  }
  await probe.end();

  const lostConnections = new LostConnections(connection);
  const onConnect = async (client: pg.ClientBase): Promise<void> => {
    const start = async (): Promise<number | undefined> =>
      (await client.query<{ pid: number }>(START_SESSION)).rows[0]?.pid;
    await lostConnections.watch(client, start);
  };
  const forPools = { ...connection, onConnect };
  return elsewhere(forPools);
}

// Node's socket errors, then PostgreSQL's: connection, resources, shutdown, a failover's replica,
// a transaction that sat idle for too long.
const OUTAGE_CODE =
  /^(ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|08|53|57P|25006|25P03)/;
// `pg` and knex give these no code.
const OUTAGE_MESSAGE =
  /Connection terminated|not queryable|timeout expired|timeout exceeded when trying to connect|Timeout acquiring a connection/;

/** True when the database is away, so that the same request may succeed later. */
export function isOutage(error: unknown): boolean {
  return OUTAGE_CODE.test(codeOf(error) ?? '') || OUTAGE_MESSAGE.test(messageOf(error));
}

/** The one outage that waiting does not end. */
export function isDiskFull(error: unknown): boolean {
  return codeOf(error) === DISK_FULL;
}
