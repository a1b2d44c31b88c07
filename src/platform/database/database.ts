import { Migrator } from '@mikro-orm/migrations';
import {
  FlushMode,
  MikroORM,
  type EntityClass,
  type EntityManager,
  type MigrationObject,
} from '@mikro-orm/postgresql';
import { runMigrations as migrateBullmq } from 'bullmq';
import pg from 'pg';
import { DirectDriver, type DirectConnection } from './driver.js';
import { Pipeline } from './pipeline.js';
import { readBySql, type Clauses } from './rows.js';

export interface Transaction {
  /** Changes to its entities are written when the work returns. */
  em: EntityManager;
  /** A statement whose result is not needed. It goes along with the next one, ahead of `em`'s changes. */
  write(sql: string, parameters: unknown[]): void;
  /** For what must wait until the rows are visible: signals and jobs. */
  afterCommit(effect: () => void): void;
}

export interface DataModel {
  entities: EntityClass<object>[];
  migrations: MigrationObject[];
}

export class Database {
  private readonly pool: pg.Pool;
  /** Reads through one pipeline, which every request shares. */
  private readonly reader: EntityManager;

  private constructor(
    readonly orm: MikroORM,
    private readonly connection: pg.ClientConfig,
  ) {
    this.pool = (orm.em.getConnection() as DirectConnection).pool;
    // The busier the node, the more requests one turn of its event loop holds.
    this.reader = this.forkOn(new Pipeline(this.pool, setImmediate));
  }

  static async open(connection: pg.ClientConfig, model: DataModel): Promise<Database> {
    const orm = await MikroORM.init({
      driver: DirectDriver,
      entities: model.entities,
      // `connection` decides which database is reached, but the migrator creates any other named here.
      dbName: connection.database ?? new pg.Client(connection).database,
      driverOptions: { connection, log: { warn: () => {} } },
      pool: { min: 0 },
      ensureDatabase: false,
      flushMode: FlushMode.COMMIT,
      discovery: { inferDefaultValues: false },
      schemaGenerator: { ignoreSchema: ['bullmq'] },
      extensions: [Migrator],
      migrations: { migrationsList: model.migrations, snapshot: false, silent: true },
    });
    return new Database(orm, connection);
  }

  /** A unit of work of its own, outside any transaction. */
  fork(): EntityManager {
    return this.orm.em.fork({ disableContextResolution: true });
  }

  /**
   * Inside `work`, use only `tx.em`, and never await a model, an HTTP call or a job. The embedded
   * database has one session, so a query from outside would wait for this transaction for ever.
   */
  async transaction<Result>(work: (tx: Transaction) => Result | Promise<Result>): Promise<Result> {
    const effects: (() => void)[] = [];
    const afterCommit = (effect: () => void): void => void effects.push(effect);
    const result = await this.withPipeline(async (pipeline) => {
      const em = this.forkOn(pipeline);
      const write = (sql: string, parameters: unknown[]): void =>
        pipeline.defer(em.getPlatform().formatQuery(sql, parameters));
      pipeline.defer('begin');
      const result = await work({ em, write, afterCommit });

      pipeline.defersWrites = true;
      await em.flush();
      // A `commit` alone would roll back without a word if `work` had swallowed a failed statement.
      pipeline.defer('select');
      await em.execute('commit');
      return result;
    });
    for (const effect of effects) effect();
    return result;
  }

  /**
   * Reads entities that must not be changed. The lookups of one moment share a round trip and its
   * fate, so each must be quick, and take only values that cannot fail it, such as parsed ids.
   */
  lookUp<Entity extends object>(
    entity: EntityClass<Entity>,
    ...clauses: Clauses
  ): Promise<Entity[]> {
    return readBySql(this.reader, entity, ...clauses);
  }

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

  private forkOn(pipeline: Pipeline): EntityManager {
    const em = this.fork();
    em.setTransactionContext(pipeline);
    return em;
  }

  /** Lends one connection, and rolls back whatever a failure leaves open on it. */
  private async withPipeline<Result>(
    work: (pipeline: Pipeline) => Promise<Result>,
  ): Promise<Result> {
    const client = await this.pool.connect();
    const pipeline = new Pipeline(client);
    let isBroken = false;
    try {
      return await work(pipeline).finally(() => pipeline.close());
    } catch (error) {
      await client.query('rollback').catch(() => (isBroken = true));
      throw error;
    } finally {
      client.release(isBroken);
    }
  }
}
