/** Sends several prepared statements in one round trip, which `pg` cannot do by itself. */
import pg from 'pg';
import pgUtils from 'pg/lib/utils.js';
import type { Query, Statement } from './statement.js';

type Parser = (text: string) => unknown;
type Column = [name: string, parse: Parser];

const { INT8 } = pg.types.builtins;

const preparedOn = new WeakMap<pg.Connection, Set<string>>();
/** Asked for only the first time, since a statement's columns never change. */
const columnsOf = new WeakMap<Statement, Column[]>();

function parserOf(type: number): Parser {
  return type === Number(INT8) ? Number : (pg.types.getTypeParser(type) as Parser);
}

/** One Sync ends the batch, so after a failure PostgreSQL skips the rest. */
class Batch implements pg.Submittable {
  private readonly results: object[][] = [];
  private rows: object[] = [];
  private prepared = new Set<string>();
  private readonly preparing = new Set<string>();

  constructor(
    private readonly queries: readonly Query[],
    private readonly values: readonly unknown[][],
    private readonly resolve: (results: object[][]) => void,
    readonly handleError: (error: Error) => void,
  ) {}

  submit(connection: pg.Connection): void {
    this.prepared = preparedOn.get(connection) ?? this.prepared;
    preparedOn.set(connection, this.prepared);
    connection.stream.cork();
    for (const [index, { statement }] of this.queries.entries()) {
      const { name } = statement;
      if (!this.prepared.has(name) && !this.preparing.has(name)) this.parse(connection, statement);
      connection.bind({ statement: name, values: this.values[index] as string[] }, true);
      if (!columnsOf.has(statement)) connection.describe({ type: 'P' }, true);
      connection.execute({}, true);
    }
    connection.sync();
    connection.stream.uncork();
  }

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const columns = fields.map(({ name, dataTypeID }): Column => [name, parserOf(dataTypeID)]);
    columnsOf.set(this.current, columns);
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { current } = this;
    const row = Object.create(current.prototype) as Record<string, unknown>;
    columnsOf.get(current)?.forEach(([name, parse], index) => {
      const text = fields[index] ?? null;
      row[name] = text === null ? null : parse(text);
    });
    this.rows.push(row);
  }

  handleCommandComplete(): void {
    if (!columnsOf.has(this.current)) columnsOf.set(this.current, []);
    this.results.push(this.rows);
    this.rows = [];
  }

  handleReadyForQuery(): void {
    for (const name of this.preparing) this.prepared.add(name);
    this.resolve(this.results);
  }

  private get current(): Statement {
    return (this.queries[this.results.length] as Query).statement;
  }

  /**
   * The name may be taken: by a batch that failed, or by another connection to the embedded
   * database's one session. So it is closed first. The unnamed statement fails in a transaction
   * that has failed, where the name would be closed and then left without its statement.
   */
  private parse(connection: pg.Connection, { name, text }: Statement): void {
    this.preparing.add(name);
    connection.parse({ name: '', text: 'show port', types: [] }, true);
    connection.close({ type: 'S', name }, true);
    connection.parse({ name, text, types: [] }, true);
  }
}

/** The rows of each query. Outside a transaction, they are one: if one fails, all do. */
export function sendBatch(client: pg.ClientBase, queries: readonly Query[]): Promise<object[][]> {
  return new Promise((resolve, reject) => {
    // Beforehand, since a throw with half a batch written would leave the connection waiting.
    const values = queries.map((query) => query.values.map((each) => pgUtils.prepareValue(each)));
    client.query(new Batch(queries, values, resolve, reject));
  });
}
