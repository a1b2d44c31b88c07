import { setTimeout as sleep } from 'node:timers/promises';
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Database } from '../../platform/database/database.js';
import { newId } from '../../platform/ids.js';
import { FIRST_EDITION } from '../catalog.js';
import { lockCatalog } from '../product.js';

const LEASE_END = `clock_timestamp() + interval '15 seconds'`;
const POLL_MS = 200;
const LONGEST_REST_MS = 30;
const PRODUCTS_PER_CLEANUP = 200;

/** Whether an import is running, or died and left rows. Call it with the catalog locked. */
export async function hasOpenImport(em: EntityManager, workspaceId: string): Promise<boolean> {
  const where = 'where workspace_id = ? and import_id is not null';
  return (await em.execute<object[]>(`select from catalog ${where}`, [workspaceId])).length > 0;
}

/** The lease under which one import writes a catalog's next edition. */
export class NextEdition {
  private readonly importId = newId();
  number = 0;

  private constructor(
    private readonly db: Database,
    readonly workspaceId: string,
  ) {}

  /** Waits for any other import, and runs `work`. Rows that it does not publish are removed. */
  static async write<Result>(
    db: Database,
    workspaceId: string,
    work: (edition: NextEdition) => Promise<Result>,
  ): Promise<Result> {
    const edition = new NextEdition(db, workspaceId);
    await edition.claim();
    try {
      return await work(edition);
    } finally {
      // Only cleanup is left. If it fails, the lease expires and the next writer cleans up.
      await edition.release().catch(() => {});
    }
  }

  /** One short transaction. The pause after it lets other requests run several queries in a row. */
  async step<Result>(work: (em: EntityManager) => Promise<Result>): Promise<Result> {
    const startedAt = performance.now();
    const result = await this.db.transaction(async ({ em }) => {
      const held = await em.execute<object[]>(
        `update catalog set leased_until = ${LEASE_END}
         where workspace_id = ? and import_id = ? returning edition`,
        [this.workspaceId, this.importId],
      );
      if (held.length === 0) throw new Error('An import stalled, and its products were discarded.');
      return work(em);
    });
    await sleep(Math.min(performance.now() - startedAt, LONGEST_REST_MS));
    return result;
  }

  publish(): Promise<void> {
    return this.updateCatalog('edition = edition + 1');
  }

  private async updateCatalog(changes: string): Promise<void> {
    const sql = `update catalog set ${changes} where workspace_id = ?`;
    await this.step((em) => em.execute(sql, [this.workspaceId]));
  }

  private async claim(): Promise<void> {
    for (;;) {
      const { claimed, wasOpen } = await this.db.transaction(async ({ em }) => {
        await lockCatalog(em, this.workspaceId);
        const wasOpen = await hasOpenImport(em, this.workspaceId);
        const [claimed] = await em.execute<{ edition: number }[]>(
          `insert into catalog (workspace_id, edition, import_id, leased_until)
           values (?, ?, ?, ${LEASE_END})
           on conflict (workspace_id) do update
             set import_id = excluded.import_id, leased_until = excluded.leased_until
             where catalog.import_id is null or catalog.leased_until < clock_timestamp()
           returning edition`,
          [this.workspaceId, FIRST_EDITION, this.importId],
        );
        return { claimed, wasOpen };
      });
      if (claimed) {
        this.number = claimed.edition + 1;
        if (wasOpen) await this.removeOtherEditions();
        return;
      }
      await sleep(POLL_MS);
    }
  }

  private async release(): Promise<void> {
    await this.removeOtherEditions();
    await this.updateCatalog('import_id = null, leased_until = null');
  }

  /** It reads the edition again, since a commit whose answer was lost may have published one. */
  private async removeOtherEditions(): Promise<void> {
    const { workspaceId } = this;
    const present = '(select edition from catalog where workspace_id = ?)';
    const found = await this.step((em) =>
      em.execute<{ id: string }[]>(
        `select id from product
         where workspace_id = ? and (replaced_in is not null or edition > ${present})`,
        [workspaceId, workspaceId],
      ),
    );
    for (let start = 0; start < found.length; start += PRODUCTS_PER_CLEANUP) {
      const ids = found.slice(start, start + PRODUCTS_PER_CLEANUP).map(({ id }) => id);
      await this.step(async (em) => {
        await em.execute(
          `delete from product where id in (?) and not int4range(edition, replaced_in) @> ${present}`,
          [ids, workspaceId],
        );
        await em.execute(
          'update product set replaced_in = null where id in (?) and replaced_in is not null',
          [ids],
        );
      });
    }
  }
}
