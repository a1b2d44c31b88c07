import { vi } from 'vitest';
import { sharedServer } from './server.js';

/** The SQL that the shared server sends while `work` runs, its workers' included. */
export async function queriesDuring(work) {
  const { orm } = (await sharedServer()).services.db;
  const execute = vi.spyOn(orm.em.getConnection(), 'execute');
  try {
    await work();
    return execute.mock.calls.map(([query, parameters = []]) =>
      typeof query === 'string'
        ? orm.em.getPlatform().formatQuery(query, parameters)
        : query.toQuery(),
    );
  } finally {
    execute.mockRestore();
  }
}
