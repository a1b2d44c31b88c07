/** A restore changes rows while no node is running, so there is nobody to tell. */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Transaction } from '../platform/database/database.js';

/** The first node's sweeps find what is to do. */
function ignore(): void {}

export const NOBODY = { signals: { publish: ignore }, jobs: { wake: ignore, wakeApart: ignore } };

/** The restore's open transaction as a `Transaction`. `sendWrites` runs what `tx.write` has kept. */
export function asTransaction(em: EntityManager): {
  tx: Transaction;
  sendWrites: () => Promise<void>;
} {
  const statements: Parameters<Transaction['write']>[] = [];
  return {
    tx: { em, write: (...each) => statements.push(each), afterCommit: ignore },
    async sendWrites() {
      for (const [sql, parameters] of statements.splice(0)) await em.execute(sql, parameters);
    },
  };
}
