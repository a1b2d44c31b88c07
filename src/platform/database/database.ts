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

export interface Transaction {
  /** Changes to its entities are written when the work returns. */
  em: EntityManager;
  /** For what must wait until the rows are visible: signals and jobs. */
  afterCommit(effect: () => void): void;
}

export interface DataModel {
  entities: EntityClass<object>[];
  migrations: MigrationObject[];
}

const POOL_SIZE = 16;

export class Database {
  private constructor(
    readonly orm: MikroORM,
    private readonly connection: pg.ClientConfig,
  ) {}

  static async open(connection: pg.ClientConfig, model: DataModel): Promise<Database> {
    const orm = await MikroORM.init({
      entities: model.entities,
      // `connection` decides which database is reached, but the migrator creates any other named here.
      dbName: connection.database ?? new pg.Client(connection).database,
      driverOptions: { connection, acquireConnectionTimeout: 10_000, log: { warn: () => {} } },
      pool: { min: 0, max: POOL_SIZE },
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
    const result = await this.fork().transactional((em) => work({ em, afterCommit }));
    for (const effect of effects) effect();
    return result;
  }

  query<Row extends object>(sql: string, parameters: unknown[] = []): Promise<Row[]> {
    return this.fork().execute<Row[]>(sql, parameters);
  }

  /** The `id` column of a query's rows. */
  async queryIds(sql: string, parameters: unknown[] = []): Promise<string[]> {
    const rows = await this.query<{ id: string }>(sql, parameters);
    return rows.map((row) => row.id);
  }

  /** Brings BullMQ's tables and Crivo's up to date. Returns the names of Crivo's new migrations. */
  async migrate(): Promise<string[]> {
    const client = new pg.Client(this.connection);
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
}
