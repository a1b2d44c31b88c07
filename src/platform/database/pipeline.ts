import DataLoader from 'dataloader';
import type pg from 'pg';

/**
 * Sends the statements of one tick in one round trip, which costs far more than a statement does.
 * They run in order, and if one fails, all do.
 */
export class Pipeline {
  /** While set, a write is not waited for: it goes along with the next statement that is. */
  defersWrites = false;
  private isClosed = false;
  private readonly deferred: string[] = [];
  private readonly statements: DataLoader<string, pg.QueryResult>;

  /** `schedule` can widen the moment whose statements go together. */
  constructor(
    private readonly target: pg.Pool | pg.PoolClient,
    schedule?: (send: () => void) => void,
  ) {
    this.statements = new DataLoader((statements) => this.sendTogether(statements), {
      cache: false,
      batchScheduleFn: schedule,
    });
  }

  /** One statement, with its values already in it. */
  send(statement: string): Promise<pg.QueryResult> {
    return this.statements.load(statement);
  }

  defer(statement: string): void {
    this.deferred.push(statement);
  }

  /** Work that outlives its transaction must not reach the connection, which is another's by then. */
  close(): void {
    this.isClosed = true;
  }

  private async sendTogether(statements: readonly string[]): Promise<pg.QueryResult[]> {
    if (this.isClosed) throw new Error('The transaction has already ended.');
    const ahead = this.deferred.splice(0);
    const results = await this.target.query([...ahead, ...statements].join('\n;'));
    // `pg` gives a list only for several statements.
    return [results].flat().slice(ahead.length);
  }
}
