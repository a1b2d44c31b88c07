import { callbackify } from 'node:util';
import { Migrator } from '@mikro-orm/migrations';
import {
  FlushMode,
  MikroORM,
  type EntityClass,
  type EntityManager,
  type Knex,
  type MigrationObject,
} from '@mikro-orm/postgresql';
import { runMigrations as migrateBullmq } from 'bullmq';
import DataLoader from 'dataloader';
import pg from 'pg';
import { sendBatch } from './batch.js';
import { isOutage } from './connect.js';
import { learnTables, type Query } from './statement.js';
import { BEGIN, COMMIT, Transaction } from './transaction.js';

export type { Transaction };

const POOL = { min: 0, max: 16, idleTimeoutMillis: 30_000, acquireTimeoutMillis: 10_000 };

export interface DataModel {
  entities: EntityClass<object>[];
  migrations: MigrationObject[];
}

type Work<Result> = (tx: Transaction) => Result | Promise<Result>;

/** There are two ways in: the store's statements for what every turn does, and stock MikroORM. */
export class Database {
  private readonly pool: Knex.Client;
  private readonly reads: DataLoader<Query, object[]>;

  private constructor(
    readonly orm: MikroORM,
    private readonly connection: pg.ClientConfig,
  ) {
    this.pool = orm.em.getKnex().client as Knex.Client;
    // The busier the node, the more requests one turn of its event loop holds.
    this.reads = new DataLoader((queries) => this.readTogether(queries), {
      cache: false,
      batchScheduleFn: setImmediate,
    });
  }

  static async open(connection: pg.PoolConfig, model: DataModel): Promise<Database> {
    // `pg.Pool` awaits this, whatever its type says, and so must knex's pool.
    const onConnect = connection.onConnect as
      ((client: pg.ClientBase) => Promise<unknown>) | undefined;
    const afterCreate = callbackify(
      async (client: pg.ClientBase) => void (await onConnect?.(client)),
    );
    const orm = await MikroORM.init({
      entities: model.entities,
      // `connection` decides which database is reached, but the migrator creates any other named here.
      dbName: connection.database ?? new pg.Client(connection).database,
      driverOptions: { connection, log: { warn: () => {} } },
      pool: { ...POOL, afterCreate },
      ensureDatabase: false,
      flushMode: FlushMode.COMMIT,
      discovery: { inferDefaultValues: false },
      schemaGenerator: { ignoreSchema: ['bullmq'] },
      extensions: [Migrator],
      migrations: { migrationsList: model.migrations, snapshot: false, silent: true },
    });
    learnTables(orm.getMetadata());
    return new Database(orm, connection);
  }

  /** A unit of work of its own, outside any transaction. */
  fork(): EntityManager {
    return this.orm.em.fork({ disableContextResolution: true });
  }

  /**
   * Inside `work`, use only `tx`, and never await a model, an HTTP call or a job. The embedded
   * database has one session, so a query from outside would wait for this transaction for ever.
   */
  async transaction<Result>(work: Work<Result>): Promise<Result> {
    const [result, effects] = await this.withConnection(async (client) => {
      const tx = this.transactionOn(client);
      try {
        tx.write(BEGIN);
        return [await work(tx), await tx.finish([COMMIT]).finally(() => tx.close())] as const;
      } catch (error) {
        await tx.close();
        // If this fails too, the connection has broken, and the pool drops it.
        await client.query('rollback').catch(() => client.emit('error', error));
        throw error;
      }
    });
    for (const effect of effects) effect();
    return result;
  }

  /** Joins a transaction that the ORM has opened, as a restore's. Nothing runs after its commit. */
  async within<Result>(em: EntityManager, work: Work<Result>): Promise<Result> {
    const { client } = em.getTransactionContext() as { client: Knex.Client };
    const tx = this.transactionOn((await client.acquireConnection()) as pg.ClientBase);
    const result = await work(tx);
    await tx.finish([]);
    return result;
  }

  /**
   * The reads of one moment, from any request, share a round trip, so each must be quick. Changes
   * to the rows are not stored.
   */
  read<Row>(query: Query<Row>): Promise<Row[]> {
    return this.reads.load(query) as Promise<Row[]>;
  }

  /** One round trip and one transaction. Gives the rows of the first query. */
  async run<Row>(query: Query<Row>, ...others: Query[]): Promise<Row[]> {
    const [rows] = await this.runTogether([query, ...others]);
    return rows as Row[];
  }

  /** The ORM's `execute`, with `?` for each parameter. */
  query<Row extends object>(sql: string, parameters: unknown[] = []): Promise<Row[]> {
    return this.orm.em.getDriver().execute<Row[]>(sql, parameters);
  }

  /** The `id` column of a query's rows. */
  async queryIds(sql: string, parameters: unknown[] = []): Promise<string[]> {
    const rows = await this.query<{ id: string }>(sql, parameters);
    return rows.map((row) => row.id);
  }

  /** Brings BullMQ's tables and Crivo's up to date. Returns the names of Crivo's new migrations. */
  async migrate(): Promise<string[]> {
    const client = new pg.Client(this.connection);
    // A lost connection also fails the next query, which reports it.
    client.on('error', () => {});
    await client.connect();
    try {
      // Held until this client ends, so that nodes which start together migrate one by one.
      await client.query(`select pg_advisory_lock(hashtext('crivo migrations'))`);
      await migrateBullmq(client);
      const applied = await this.orm.migrator.up();
      return applied.map((migration) => migration.name);
    } finally {
      await client.end();
    }
  }

  close(): Promise<void> {
    return this.orm.close();
  }

  /** One read that fails must not fail another request's. */
  private async readTogether(queries: readonly Query[]): Promise<(object[] | Error)[]> {
    try {
      return await this.runTogether(queries);
    } catch (error) {
      if (queries.length === 1 || isOutage(error)) throw error;
      const alone = (query: Query): Promise<object[] | Error> =>
        this.run(query as Query<object>).catch((failure: Error) => failure);
      return Promise.all(queries.map(alone));
    }
  }

  private runTogether(queries: readonly Query[]): Promise<object[][]> {
    return this.withConnection((client) => this.send(client, queries));
  }

  /** Throws the errors that the ORM would. */
  private send(client: pg.ClientBase, queries: readonly Query[]): Promise<object[][]> {
    return sendBatch(client, queries).catch((error: Error) => {
      throw this.orm.em.getDriver().convertException(error);
    });
  }

  private transactionOn(client: pg.ClientBase): Transaction {
    const send = (queries: Query[]): Promise<object[][]> => this.send(client, queries);
    return new Transaction({ client, send, fork: () => this.fork() });
  }

  private async withConnection<Result>(
    work: (client: pg.ClientBase) => Promise<Result>,
  ): Promise<Result> {
    const client = (await this.pool.acquireConnection()) as pg.ClientBase;
    try {
      return await work(client);
    } finally {
      await this.pool.releaseConnection(client);
    }
  }
}
