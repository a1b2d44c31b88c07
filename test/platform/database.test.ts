import { setTimeout as sleep } from 'node:timers/promises';
import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { describe, expect, it, vi } from 'vitest';
import { DATA_MODEL } from '../../src/app/data-model.js';
import { selectFrom, statement } from '../../src/platform/database/statement.js';
import { newId } from '../../src/platform/ids.js';
import { Workspace } from '../../src/workspaces/workspace.js';
import { furnishWorkspace } from '../support/furnished.js';
import { sharedServer, sql } from '../support/server.js';

const database = async () => (await sharedServer()).services.db;

it('names no database but its own, which the migrator would otherwise try to create', async () => {
  const { orm } = await database();
  expect(await sql('select current_database() as name')).toEqual([
    { name: orm.config.get('dbName') },
  ]);
});

it('serves a request while the database is busy with another', async () => {
  const { url } = await sharedServer();
  const query = sql('select pg_sleep(4)').then(() => 'the query');
  const request = sleep(100).then(() => fetch(`${url}/healthz`).then(() => 'the request'));

  expect(await Promise.race([query, request])).toBe('the request');
  await query;
});

it('reads the same entities through the store as with the ORM', async () => {
  await furnishWorkspace();
  const db = await database();
  let compared = 0;

  // One snapshot, since workers go on changing rows.
  await db.transaction(async (tx) => {
    const { em } = tx;
    await tx.run(statement('set transaction isolation level repeatable read')());
    for (const entity of DATA_MODEL.entities) {
      const { primaryKeys } = em.getMetadata(entity);
      for (const plain of await tx.run(selectFrom(entity, 'limit 3')())) {
        const key = Object.fromEntries(primaryKeys.map((name) => [name, plain[name]]));
        expect(plain).toBeInstanceOf(entity);
        expect({ ...plain }).toEqual({ ...(await em.findOne(entity, key)) });
        compared += 1;
      }
    }
  });
  expect(compared).toBeGreaterThan(30);
});

describe('a transaction', () => {
  const RENAME = 'update workspace set name = ? where id = ?';
  const rename = statement('update workspace set name = $1 where id = $2');
  const selectWorkspace = selectFrom(Workspace, 'where id = $1');
  const nameOf = async (id) =>
    (await sql('select name from workspace where id = ?', [id]))[0]?.name;

  async function storedWorkspace() {
    const { workspace } = await (await sharedServer()).services.workspaces.create('Antes');
    return workspace.id;
  }

  it('stores text that looks like SQL as it was written', async () => {
    const id = await storedWorkspace();
    const name = `a'); commit; -- ? ?? \\' \\? returning $1`;
    await (await database()).transaction((tx) => tx.write(rename(name, id)));
    expect(await nameOf(id)).toBe(name);
  });

  it('stores nothing and tells nobody when a write that went with its commit fails', async () => {
    const id = await storedWorkspace();
    const tell = vi.fn();
    const failing = (await database()).transaction((tx) => {
      tx.write(rename('Depois', id));
      tx.create(Workspace, { id, name: 'Repetido', timeZone: 'UTC' });
      tx.afterCommit(tell);
    });
    await expect(failing).rejects.toThrow(UniqueConstraintViolationException);
    expect(await nameOf(id)).toBe('Antes');
    expect(tell).not.toHaveBeenCalled();
  });

  it('fails when its work swallowed a failed statement', async () => {
    const swallowing = (await database()).transaction(({ em }) =>
      em.execute('select 1 / 0').catch(() => 'stored'),
    );
    await expect(swallowing).rejects.toThrow('current transaction is aborted');
  });

  it("shows the store's changes to the ORM, and undoes both together", async () => {
    const id = await storedWorkspace();
    const failing = (await database()).transaction(async (tx) => {
      const [workspace] = await tx.find(selectWorkspace(id));
      workspace.name = 'Depois';
      const seen = await tx.em.findOneOrFail(Workspace, id);
      await tx.em.execute(RENAME, [`${seen.name} de novo`, id]);
      throw new Error((await tx.run(selectWorkspace(id)))[0].name);
    });
    await expect(failing).rejects.toThrow('Depois de novo');
    expect(await nameOf(id)).toBe('Antes');
  });

  it('stores what changes in a row after it was made or found, and nothing else of it', async () => {
    const id = newId();
    await (
      await database()
    ).transaction(async (tx) => {
      const made = tx.create(Workspace, { id, name: 'Antes', timeZone: 'UTC' });
      expect(await tx.find(selectWorkspace(id))).toEqual([made]);
      tx.write(rename('Por fora', id));
      made.timeZone = 'America/Manaus';
    });
    expect(await sql('select name, time_zone from workspace where id = ?', [id])).toEqual([
      { name: 'Por fora', time_zone: 'America/Manaus' },
    ]);
  });

  it('keeps a statement usable on every connection after one failed while preparing it', async () => {
    const db = await database();
    const double = statement('select $1::int * 2 as result');
    const onSeveralConnections = () => Promise.all([1, 2, 3].map((n) => db.run(double(n))));
    await db.run(double(0));
    const inFailedTransactions = [1, 2, 3].map(() =>
      db.transaction(async (tx) => {
        await tx.em.execute('select 1 / 0').catch(() => {});
        await tx.run(double(1));
      }),
    );
    const outcomes = await Promise.allSettled(inFailedTransactions);
    expect(outcomes.map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
    await expect(db.run(double('many'), double(1))).rejects.toThrow('invalid input syntax');
    expect((await onSeveralConnections()).flat()).toEqual([2, 4, 6].map((result) => ({ result })));
  });

  it('refuses a statement from work that outlives it', async () => {
    const id = await storedWorkspace();
    let straggler;
    const failing = (await database()).transaction(({ em }) => {
      // Settled here, as it can fail while the rollback is still under way.
      straggler = Promise.allSettled([sleep(10).then(() => em.execute(RENAME, ['Depois', id]))]);
      throw new Error('refused');
    });
    await expect(failing).rejects.toThrow('refused');
    const [{ reason }] = await straggler;
    expect(reason?.message).toContain('already ended');
    expect(await nameOf(id)).toBe('Antes');
  });
});

it('gives each of the lookups that share a round trip its own rows', async () => {
  const db = await database();
  const [first] = await sql('select id from workspace limit 1');
  const found = await Promise.all(
    [newId(), first.id, newId()].map((id) => db.read(selectFrom(Workspace, 'where id = $1')(id))),
  );
  expect(found.map((rows) => rows.map(({ id }) => id))).toEqual([[], [first.id], []]);
});

it('fails only the read that is at fault, of those that share a round trip', async () => {
  const db = await database();
  const divide = statement('select 6 / $1::int as result');
  const outcomes = await Promise.allSettled([2, 0, 3].map((by) => db.read(divide(by))));
  expect(outcomes.map(({ value, reason }) => value?.[0].result ?? reason.code)).toEqual([
    3,
    '22012',
    2,
  ]);
});
