import type { EntityDictionary } from '@mikro-orm/core';
import { batched, groupBy, loadOneBy, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';
import { TriggerRun } from './trigger-run.js';

const WRITES_SHOWN = 20;

/** No access check: for ids that come from a row which the actor may read. */
export class RunReader {
  readonly load: Load<TriggerRun | null>;
  readonly loadLatestWrites: Load<TriggerRun[]>;

  constructor(db: Database) {
    this.load = loadOneBy(db, TriggerRun, 'id');
    this.loadLatestWrites = batched(async (conversationIds) => {
      const em = db.fork();
      const rows = await em.execute<EntityDictionary<TriggerRun>[]>(
        `select run.* from unnest(array[?]::uuid[]) as parent (id)
         cross join lateral (
           select * from trigger_run where conversation_id = parent.id and effect = 'WRITE'
           order by id desc limit ${WRITES_SHOWN}
         ) as run
         order by run.id`,
        [conversationIds],
      );
      const runs = rows.map((row) => em.map(TriggerRun, row));
      return groupBy(runs, (run) => run.conversationId);
    });
  }
}
