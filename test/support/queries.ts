import { vi } from 'vitest';
import { sharedServer } from './server.js';

/** The SQL that the shared server sends while `work` runs, its workers' included. */
export async function queriesDuring(work) {
  const { db } = (await sharedServer()).services;
  const { em } = db.orm;
  const byOrm = vi.spyOn(em.getConnection(), 'execute');
  const byStore = vi.spyOn(db, 'send');
  try {
    await work();
    return [
      ...byOrm.mock.calls.map(([query, parameters = []]) =>
        typeof query === 'string'
          ? em.getPlatform().formatQuery(query, parameters)
          : query.toQuery(),
      ),
      ...byStore.mock.calls
        .flatMap(([, queries]) => queries)
        .map(({ statement, values }) => `${statement.text} -- ${JSON.stringify(values)}`),
    ];
  } finally {
    byOrm.mockRestore();
    byStore.mockRestore();
  }
}
