/**
 * When a network drops packets in silence, or a database moves to another machine, a query's answer
 * never comes and nothing says so. Such connections would fill the pool, and keep the node down
 * long after the network is back. A time limit on queries would also end the slow ones, so a new
 * connection asks PostgreSQL whether it is still working on them.
 */
import type { Socket } from 'node:net';
import pg from 'pg';

const LOOK_EVERY_MS = 4_000;
const STILL_WORKING = `
  select pid from pg_stat_activity where pid = any($1) and wait_event_type is distinct from 'Client'`;

/** `pg` has both, and declares neither. */
type Client = pg.ClientBase & { readyForQuery: boolean; connection: { stream: Socket } };

class Watched {
  /** Of its process in PostgreSQL. */
  pid: number | undefined;
  private bytesSeen = -1;

  constructor(private readonly client: Client) {}

  get awaitsAnswer(): boolean {
    return !this.client.readyForQuery;
  }

  /** Since `mark`. */
  get isSilent(): boolean {
    return this.bytes === this.bytesSeen;
  }

  mark(): void {
    this.bytesSeen = this.bytes;
  }

  drop(): void {
    const error = new Error('PostgreSQL no longer answers on this connection.');
    this.client.connection.stream.destroy(Object.assign(error, { code: 'ETIMEDOUT' }));
  }

  private get bytes(): number {
    const { bytesRead, bytesWritten } = this.client.connection.stream;
    return bytesRead + bytesWritten;
  }
}

export class LostConnections {
  private readonly watched = new Set<Watched>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly connection: pg.ClientConfig,
    private readonly lookEveryMs = LOOK_EVERY_MS,
  ) {}

  /** For a client that has just connected. `start` makes its first query, and gives its process's id. */
  async watch(client: pg.ClientBase, start: () => Promise<number | undefined>): Promise<void> {
    const watched = new Watched(client as Client);
    this.watched.add(watched);
    client.once('end', () => this.watched.delete(watched));
    this.lookLater();
    watched.pid = await start();
  }

  private lookLater(): void {
    this.timer ??= setTimeout(() => {
      void this.look().finally(() => {
        for (const each of this.watched) each.mark();
        this.timer = undefined;
        if (this.watched.size > 0) this.lookLater();
      });
    }, this.lookEveryMs).unref();
  }

  private async look(): Promise<void> {
    const silent = [...this.watched].filter((each) => each.isSilent);
    if (!silent.some((each) => each.awaitsAnswer)) return;

    const working = await this.workingAmong(silent.flatMap(({ pid }) => pid ?? []));
    const unheard = silent.filter((each) => each.isSilent && !working.includes(each.pid ?? 0));
    // The idle ones most likely shared its fate, and the one that listens would never find out.
    if (unheard.some((each) => each.awaitsAnswer)) for (const each of unheard) each.drop();
  }

  private async workingAmong(pids: number[]): Promise<number[]> {
    const timeoutMs = this.connection.connectionTimeoutMillis;
    const probe = new pg.Client({ ...this.connection, query_timeout: timeoutMs });
    // A lost connection also fails the query.
    probe.on('error', () => {});
    try {
      await probe.connect();
      const { rows } = await probe.query<{ pid: number }>(STILL_WORKING, [pids]);
      return rows.map(({ pid }) => pid);
    } catch (error) {
      // A refusal, as for too many connections, shows that the network works.
      return error instanceof pg.DatabaseError ? pids : [];
    } finally {
      void probe.end();
    }
  }
}
