import type { EntityManager, Knex, RequiredEntityData } from '@mikro-orm/postgresql';
import pLimit from 'p-limit';
import type pg from 'pg';
import { statement, type Query } from './statement.js';
import { TrackedRows } from './tracked-rows.js';

export const BEGIN = statement<[]>('begin')();
export const COMMIT = statement<[]>('commit')();
/** For a write that only a power cut could lose, and that the next commit flushes anyway. */
export const SKIP_DISK_WAIT = statement<[]>(
  `select set_config('synchronous_commit', 'off', true)`,
)();
/** A `commit` alone would roll back without a word if the work had swallowed a failed statement. */
const CHECK_NOT_FAILED = statement<[]>('select')();

/** One connection, lent to a transaction. */
export interface Session {
  client: pg.ClientBase;
  send(queries: Query[]): Promise<object[][]>;
  fork(): EntityManager;
}

interface RoundTrip {
  queries: Query[];
  results?: Promise<object[][]>;
}

/**
 * The store's statements and the ORM, on one connection. Statements run in the order of the calls,
 * and those of one tick share a round trip.
 */
export class Transaction {
  private next: RoundTrip = { queries: [] };
  /** `pg` takes one query at a time. */
  private readonly mutex = pLimit(1);
  private readonly tracked = new TrackedRows();
  private readonly lastWrites: (() => Promise<unknown>)[] = [];
  private readonly effects: (() => void)[] = [];
  private entityManager: EntityManager | undefined;
  private isOver = false;

  constructor(private readonly session: Session) {}

  /** Stock MikroORM. Its changes are written at the end, after the store's. */
  get em(): EntityManager {
    return (this.entityManager ??= this.joinedEntityManager());
  }

  /** It sees every earlier change that was made through the store. */
  async run<Row>(query: Query<Row>): Promise<Row[]> {
    this.queueChanges();
    const trip = this.next;
    const index = trip.queries.push(query) - 1;
    // After this tick's promises, so that lookups behind a few `await`s still come along.
    trip.results ??= Promise.resolve()
      .then(() => new Promise((resolve) => process.nextTick(resolve)))
      .then(() => this.mutex(() => this.sendQueued(trip)));
    return (await trip.results)[index] as Row[];
  }

  /** Goes along with the next round trip, ahead of changes to entities that are not yet sent. */
  write(query: Query): void {
    this.next.queries.push(query);
  }

  /** Like `run`, and changes to the entities are stored. */
  async find<Entity extends object>(query: Query<Entity>): Promise<Entity[]> {
    return (await this.run(query)).map((entity) => this.tracked.track(entity, true));
  }

  /** The row is inserted ahead of the next read or the commit, as it is by then. */
  create<Entity extends object>(
    type: new () => Entity,
    fields: RequiredEntityData<NoInfer<Entity>>,
  ): Entity {
    const entity = new type();
    for (const [name, value] of Object.entries(fields)) {
      if (value !== undefined) entity[name as keyof Entity] = value as Entity[keyof Entity];
    }
    return this.tracked.track(entity, false);
  }

  /** For a statement that locks a row which a whole workspace needs. It is sent with the commit. */
  beforeCommit(run: () => Promise<unknown>): void {
    this.lastWrites.push(run);
  }

  /** For what must wait until the rows are visible: signals and jobs. */
  afterCommit(effect: () => void): void {
    this.effects.push(effect);
  }

  /** Writes all that is pending, and then `ending`. Gives the effects that wait for the commit. */
  async finish(ending: Query[]): Promise<(() => void)[]> {
    if (this.entityManager) await this.entityManager.flush();
    this.queueChanges();
    await Promise.all([
      ...this.lastWrites.splice(0).map((run) => run()),
      ...[CHECK_NOT_FAILED, ...ending].map((query) => this.run(query)),
    ]);
    return this.effects.splice(0);
  }

  /** Work that outlives its transaction must not reach the connection, which is another's by then. */
  async close(): Promise<void> {
    this.isOver = true;
    await this.mutex(() => {});
  }

  private queueChanges(): void {
    this.next.queries.push(...this.tracked.takeWrites());
  }

  private sendQueued(trip: RoundTrip): Promise<object[][]> {
    if (this.isOver) throw new Error('The transaction has already ended.');
    if (this.next === trip) this.next = { queries: [] };
    return this.session.send(trip.queries);
  }

  /** Knex runs a transaction's queries on whatever connection the transaction's client lends. */
  private joinedEntityManager(): EntityManager {
    const em = this.session.fork();
    let release = (): void => {};
    const acquireConnection = async (): Promise<pg.ClientBase> => {
      this.queueChanges();
      while (this.next.queries.length > 0) await this.run(CHECK_NOT_FAILED);
      await new Promise<void>((acquired) => {
        void this.mutex(() => new Promise<void>((released) => acquired(void (release = released))));
      });
      if (!this.isOver) return this.session.client;
      release();
      throw new Error('The transaction has already ended.');
    };
    const client = Object.assign(Object.create(em.getKnex().client as object) as Knex.Client, {
      transacting: true,
      acquireConnection,
      releaseConnection: () => Promise.resolve(release()),
    });
    em.setTransactionContext({ client });
    return em;
  }
}
