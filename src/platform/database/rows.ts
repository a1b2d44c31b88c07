/** Entities read with plain SQL, for the paths where building a query costs more than running it. */
import type { EntityClass, EntityDictionary, EntityManager } from '@mikro-orm/postgresql';

/** What follows `from <table>`, with `?` for each parameter. */
export type Clauses = [sql: string, ...parameters: unknown[]];

export function selectFrom(em: EntityManager, entity: EntityClass<object>): string {
  const { props, tableName } = em.getMetadata(entity);
  const columns = props.some(({ lazy }) => lazy)
    ? props.filter(({ lazy }) => !lazy).map(({ fieldNames }) => `"${fieldNames[0]}"`)
    : ['*'];
  return `select ${columns.join(', ')} from "${tableName}"`;
}

/** Like `em.find`: changes to the entities are stored. One that `em` already has is kept as it is. */
export async function findBySql<Entity extends object>(
  em: EntityManager,
  entity: EntityClass<Entity>,
  ...[clauses, ...parameters]: Clauses
): Promise<Entity[]> {
  const sql = `${selectFrom(em, entity)} ${clauses}`;
  const rows = await em.execute<EntityDictionary<Entity>[]>(sql, parameters);
  const meta = em.getMetadata(entity);
  return rows.map((row) => {
    const data = em.getDriver().mapResult(row, meta) as EntityDictionary<Entity>;
    return em.getEntityFactory().create(entity, data, { merge: true, convertCustomTypes: true });
  });
}

/** Entities that no unit of work tracks, at a fraction of the cost. Changes are not stored. */
export async function readBySql<Entity extends object>(
  em: EntityManager,
  entity: EntityClass<Entity>,
  ...[clauses, ...parameters]: Clauses
): Promise<Entity[]> {
  const rows = await em.execute<object[]>(`${selectFrom(em, entity)} ${clauses}`, parameters);
  const { props, className, prototype } = em.getMetadata(entity);
  const toProperties = em.getComparator().getResultMapper<Entity>(className);
  // `pg` gives a bigint as text.
  const bigints = props.filter(({ columnTypes }) => columnTypes[0] === 'bigint');
  return rows.map((row) => {
    const fields = toProperties(row) as Record<string, unknown>;
    for (const { name } of bigints) fields[name] &&= Number(fields[name]);
    return Object.setPrototypeOf(fields, prototype) as Entity;
  });
}
