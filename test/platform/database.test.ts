import { expect, it } from 'vitest';
import { sharedServer, sql } from '../support/server.js';

it('names no database but its own, which the migrator would otherwise try to create', async () => {
  const { orm } = (await sharedServer()).services.db;
  expect(await sql('select current_database() as name')).toEqual([
    { name: orm.config.get('dbName') },
  ]);
});
