import type { Database } from '../database/database.js';
import { ago } from '../time/durations.js';
import type { Job, JobHandler, JobName } from './job.js';

/** Finds every handler's left-behind work in one query. */
export async function findLeftBehind(
  db: Database,
  handlers: JobHandler[],
  sweepAfterMs: number,
): Promise<(Job & { name: JobName })[]> {
  const times = { now: new Date(), overdue: ago(sweepAfterMs) };
  const selects: string[] = [];
  const parameters: unknown[] = [];
  for (const handler of handlers) {
    if (!handler.leftBehind) continue;
    const [sql, ...own] = handler.leftBehind(times);
    selects.push(`select '${handler.name}' as name, * from (${sql}) as job (key, "workspaceId")`);
    parameters.push(...own);
  }
  return selects.length === 0 ? [] : db.query(selects.join(' union '), parameters);
}
