import type { Database } from '../database/database.js';
import type { Log } from '../monitoring/log.js';
import { fromNow } from '../time/durations.js';
import type { Timings } from '../timings.js';
import type { SqlFragment } from './job.js';
import { repeat } from './repeat.js';

/** Where a table keeps its leases. `id`, `until` and `tries` are column names. */
export interface LeaseColumns {
  table: string;
  id: string;
  /** Once this time has passed, another worker may claim the row. */
  until: string;
  /** Goes up by one with each claim, which is what fences off the worker that had the last. */
  tries: string;
  /** A condition that stops being true when a try ends, such as `status = 'RUNNING'`. */
  isHeld: string;
  /**
   * The longest that the work's request to an outside service can take. The lease covers it even if
   * no renewal gets through, since another worker would overtake a request that is still under way.
   */
  requestMs?: number;
}

export interface Claim {
  id: string;
  tries: number;
}

/**
 * The fence, for a row read under a lock. A worker that stalled may wake up after another has ended
 * its try or begun the next. `heldStatus` is the row's status during a try, if it has one.
 */
export function isStillMine<Row extends { tries: number; status?: string }>(
  row: Row,
  claim: Pick<Claim, 'tries'>,
  heldStatus?: Row['status'],
): boolean {
  return row.tries === claim.tries && row.status === heldStatus;
}

/** A lease is short and is renewed while its work runs, so the work of a dead node is soon free. */
export class Leases {
  constructor(private readonly deps: { db: Database; log: Log; timings: Timings }) {}

  /** When a lease that is taken now ends. */
  newEnd({ requestMs = 0 }: Pick<LeaseColumns, 'requestMs'> = {}): Date {
    const { leaseMs, maxOutboundMs } = this.deps.timings;
    return fromNow(leaseMs + Math.min(requestMs, maxOutboundMs));
  }

  /** Null when the row is not due. Work that is claimed under a lock sets the two columns itself. */
  async claim(columns: LeaseColumns, id: string, isDue: SqlFragment): Promise<Claim | null> {
    const { table, until, tries } = columns;
    const [condition, ...parameters] = isDue;
    const [claimed] = await this.deps.db.query<{ tries: number }>(
      `update ${table} set ${tries} = ${tries} + 1, ${until} = ?
       where ${columns.id} = ? and ${condition} returning ${tries} as tries`,
      [this.newEnd(columns), id, ...parameters],
    );
    return claimed ? { id, tries: claimed.tries } : null;
  }

  /** Renews the lease until `work` ends. Work shorter than a quarter of a lease costs no query. */
  async keep<Result>(
    columns: LeaseColumns,
    claim: Claim,
    work: () => Promise<Result>,
  ): Promise<Result> {
    const { log, timings } = this.deps;
    const stop = repeat(`Renewing a ${columns.table} lease`, timings.leaseMs / 4, log, () =>
      this.setEnd(columns, claim, this.newEnd(columns)),
    );
    try {
      return await work();
    } finally {
      await stop();
    }
  }

  /** Does nothing unless the claim is still the latest. */
  async setEnd(columns: LeaseColumns, claim: Claim, end: Date | null): Promise<void> {
    const { table, id, until, tries, isHeld } = columns;
    await this.deps.db.query(
      `update ${table} set ${until} = ? where ${id} = ? and ${tries} = ? and ${isHeld}`,
      [end, claim.id, claim.tries],
    );
  }
}
