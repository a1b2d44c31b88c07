import pg from 'pg';
import { findServer, socketTo } from '../../src/platform/database/embedded/command-socket.js';
import { startNode } from '../support/rig/node.js';
import { runSql, scratchFolder, startPostgres, startRedis } from '../support/rig/own-servers.js';
import { CONTACT_RATE } from './scenes.js';
import { startWire } from './wire.js';

/** Short, so that a model that hangs does not use up the run. */
const MODEL_TIMEOUT_MS = '3000';
/** At a number's usual pace, a run would have few reminders. */
const TIMINGS = { outreachGapMs: 200 };
/** By default a background write that is cut off waits 75 s, and a reminder that fails 60 s. */
const SHORT_TIMINGS = { ...TIMINGS, maxOutboundMs: 10_000, backoffScale: 0.25 };

/** A `crivo serve` process and its successors. Its clients and its servers are behind wires. */
class Node {
  /** The queued jobs that the model has seen this node run. */
  jobsSeen = 0;
  /** How each process ended that nobody had stopped. */
  crashes = [];
  #processes = [];
  #isStopped = false;

  constructor(
    readonly name,
    readonly program,
  ) {}

  get #current() {
    return this.#processes.at(-1);
  }

  get log() {
    return this.#processes.map(({ output }) => output.stderr).join('');
  }

  /** Gives the settings that lead to PostgreSQL and Redis through this node's wires. */
  async wireTo(databaseUrl, redisUrl) {
    const portOf = (url) => () => Number(new URL(url).port);
    this.toDatabase = await startWire(portOf(databaseUrl));
    this.toRedis = await startWire(portOf(redisUrl));
    return {
      DATABASE_URL: Object.assign(new URL(databaseUrl), { host: this.toDatabase.host }).href,
      REDIS_URL: `redis://${this.toRedis.host}`,
    };
  }

  async setUp(storage, model, isShort) {
    this.fromClients = await startWire(() => Number(new URL(this.#current.url).port));
    this.modelServer = await model.serve(this);
    this.settings = {
      ...storage,
      CRIVO_TIMINGS: JSON.stringify(isShort ? SHORT_TIMINGS : TIMINGS),
      CRIVO_RATE_PER_CONTACT: String(CONTACT_RATE),
      OPENAI_BASE_URL: this.modelServer.baseUrl,
      OPENAI_API_KEY: this.modelServer.apiKey,
      CRIVO_MODEL_TIMEOUT_MS: MODEL_TIMEOUT_MS,
      CRIVO_JUDGE_TIMEOUT_MS: MODEL_TIMEOUT_MS,
      CRIVO_PUBLIC_URL: `http://${this.fromClients.host}`,
    };
  }

  async start() {
    const started = await startNode(this.settings, { program: this.program });
    this.#processes.push(started);
    this.#isStopped = false;
    started.child.once('close', (code, signal) => {
      if (!this.#isStopped) this.crashes.push(signal ?? `exit code ${code}`);
    });
  }

  get api() {
    return this.#current.api;
  }

  signal(name) {
    this.#current.child.kill(name);
  }

  kill() {
    this.#isStopped = true;
    return this.#current.stop('SIGKILL');
  }
}

export async function startCluster(model, { program, short }) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const databaseUrl = await postgres.newDatabase();
  const nodes = [new Node('A', program), new Node('B', program)];
  for (const node of nodes) {
    await node.setUp(await node.wireTo(databaseUrl, redis.url), model, short);
  }
  await Promise.all(nodes.map((node) => node.start()));

  async function stop() {
    await Promise.all(nodes.map((node) => node.kill()));
    await Promise.all([postgres.stop('SIGINT'), redis.stop()]);
  }
  const sql = (statement, values?) => runSql(databaseUrl, statement, values);
  return { postgres, redis, nodes, sql, stop };
}

/** One process with its database inside, which is read as a command reads it: through the server. */
export async function startEmbedded(model, { program, short }) {
  const dataDir = scratchFolder();
  const node = new Node('A', program);
  await node.setUp({ CRIVO_DATA_DIR: dataDir }, model, short);
  await node.start();

  async function sql(statement, values?) {
    const server = await findServer(dataDir);
    if (!server) throw new Error('The embedded server is not running.');
    const client = new pg.Client({ user: 'postgres', ssl: false, stream: () => socketTo(server) });
    // A lost connection also fails the query.
    client.on('error', () => {});
    try {
      await client.connect();
      return (await client.query(statement, values)).rows;
    } finally {
      await client.end();
      await server.forget();
    }
  }
  return { nodes: [node], sql, stop: () => node.kill() };
}
