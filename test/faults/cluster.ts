import { startNode } from '../support/rig/node.js';
import { runSql, startPostgres, startRedis } from '../support/rig/own-servers.js';
import { startWire } from './wire.js';

/** Short, so that a model that hangs does not use up the run. */
const MODEL_TIMEOUT_MS = '3000';

/** A `crivo serve` process and its successors. Its clients and its database are behind wires. */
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

  async connect({ databaseUrl, redisUrl, model }) {
    const database = new URL(databaseUrl);
    const databasePort = Number(database.port);
    this.toDatabase = await startWire(() => databasePort);
    this.fromClients = await startWire(() => Number(new URL(this.#current.url).port));
    this.modelServer = await model.serve(this);
    database.host = this.toDatabase.host;
    this.settings = {
      DATABASE_URL: database.href,
      REDIS_URL: redisUrl,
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

export async function startCluster(model, program) {
  const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
  const databaseUrl = await postgres.newDatabase();
  const nodes = [new Node('A', program), new Node('B', program)];
  for (const node of nodes) await node.connect({ databaseUrl, redisUrl: redis.url, model });
  await Promise.all(nodes.map((node) => node.start()));

  async function stop() {
    await Promise.all(nodes.map((node) => node.kill()));
    await Promise.all([postgres.stop('SIGINT'), redis.stop()]);
  }
  const sql = (statement, values?) => runSql(databaseUrl, statement, values);
  return { postgres, redis, nodes, sql, stop };
}
