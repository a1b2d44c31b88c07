/**
 * MikroORM's PostgreSQL driver, with statements sent straight through `pg`. Running each through
 * knex, in a round trip of its own, was most of a turn's work. Migrations still run on knex.
 */
import {
  AbstractSqlDriver,
  PostgreSqlConnection,
  PostgreSqlPlatform,
  type Configuration,
  type EntityDictionary,
  type FilterQuery,
  type Knex,
  type NativeInsertUpdateOptions,
  type QueryResult,
} from '@mikro-orm/postgresql';
import pg from 'pg';
import { Pipeline } from './pipeline.js';

const POOL_SIZE = 16;
const ACQUIRE_TIMEOUT_MS = 10_000;
const IDLE_TIMEOUT_MS = 30_000;

const WRITE_WITHOUT_RESULT = /^(insert|update|delete) (?!.* returning )/s;

/** The query in progress reports a broken connection, and the pool drops it. */
function alreadyHandled(): void {}

export class DirectConnection extends PostgreSqlConnection {
  pool!: pg.Pool;

  /** Called once the ORM's settings are complete. */
  override createKnex(): void {
    super.createKnex();
    const { connection } = this.config.get<'driverOptions', { connection: pg.PoolConfig }>(
      'driverOptions',
    );
    this.pool = new pg.Pool({
      ...connection,
      types: (this.getConnectionOptions() as pg.ClientConfig).types,
      max: POOL_SIZE,
      connectionTimeoutMillis: ACQUIRE_TIMEOUT_MS,
      idleTimeoutMillis: IDLE_TIMEOUT_MS,
    });
    this.pool.on('error', alreadyHandled);
    this.pool.on('connect', (client) => client.on('error', alreadyHandled));
  }

  override async execute<Result>(
    query: string | Knex.QueryBuilder | Knex.Raw,
    parameters: unknown[] = [],
    method: 'all' | 'get' | 'run' = 'all',
    context?: unknown,
  ): Promise<Result> {
    // A query that knex built may carry a migration's transaction within it.
    const isOurs = context instanceof Pipeline || (!context && typeof query === 'string');
    if (!isOurs) return (await super.execute(query, parameters, method, context)) as Result;

    const { sql, bindings } =
      typeof query === 'string' ? { sql: query, bindings: parameters } : query.toSQL();
    const statement = this.platform.formatQuery(sql, bindings);
    if (!(context instanceof Pipeline)) {
      return this.transformRawResult(await this.pool.query(statement), method);
    }
    if (context.defersWrites && WRITE_WITHOUT_RESULT.test(sql)) {
      context.defer(statement);
      return this.transformRawResult({ rows: [] }, method);
    }
    return this.transformRawResult(await context.send(statement), method);
  }

  override async close(force?: boolean): Promise<void> {
    await Promise.all([super.close(force), this.pool.end()]);
  }
}

export class DirectDriver extends AbstractSqlDriver<DirectConnection> {
  constructor(config: Configuration) {
    super(config, new PostgreSqlPlatform(), DirectConnection, ['knex', 'pg']);
  }

  /** A flush updates by primary key, which the driver's other method writes without knex. */
  override nativeUpdate<Entity extends object>(
    entityName: string,
    where: FilterQuery<Entity>,
    data: EntityDictionary<Entity>,
    options: NativeInsertUpdateOptions<Entity> = {},
  ): Promise<QueryResult<Entity>> {
    const isFlush = options.ctx instanceof Pipeline && options.ctx.defersWrites;
    return isFlush
      ? this.nativeUpdateMany(entityName, [where], [data], options)
      : super.nativeUpdate(entityName, where, data, options);
  }
}
