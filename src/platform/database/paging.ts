import type { EntityClass, EntityDictionary, FilterQuery, OrderDefinition } from '@mikro-orm/core';
import { COUNT_SHAPE, decodeCursor, encodeCursor, UUID_SHAPE } from '../graphql/cursors.js';
import { invalid, limitExceeded } from '../errors.js';
import { batched, groupBy } from './batching.js';
import type { Database } from './database.js';

export const MAX_PAGE_SIZE = 200;
export const DEFAULT_PAGE_SIZE = 50;

export interface PageRequest {
  first?: number | null;
  after?: string | null;
  last?: number | null;
  before?: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  pageInfo: {
    hasNextPage: boolean;
    hasPreviousPage: boolean;
    startCursor: string | null;
    endCursor: string | null;
  };
}

export function pageSize({ first, last }: PageRequest): number {
  if (first != null && last != null) throw invalid(['last'], 'PAGE_FIRST_AND_LAST');
  const field = [last == null ? 'first' : 'last'];
  const size = last ?? first ?? DEFAULT_PAGE_SIZE;
  if (size < 0) throw invalid(field, 'NUMBER_NEGATIVE');
  if (size > MAX_PAGE_SIZE) throw limitExceeded(field, 'PAGE_TOO_LARGE', { max: MAX_PAGE_SIZE });
  return size;
}

/** `rows` come in the direction of paging, with one more than the page holds if there is more. */
export function toPage<Node>(
  rows: Node[],
  request: PageRequest,
  cursorOf: (node: Node) => string,
): Page<Node> {
  const size = pageSize(request);
  const isBackwards = request.last != null;
  const hasMore = rows.length > size;
  const nodes = isBackwards ? rows.slice(0, size).reverse() : rows.slice(0, size);
  const [start, end] = [nodes.at(0), nodes.at(-1)];
  return {
    nodes,
    pageInfo: {
      hasNextPage: isBackwards ? request.before != null : hasMore,
      hasPreviousPage: isBackwards ? hasMore : request.after != null,
      startCursor: start === undefined ? null : cursorOf(start),
      endCursor: end === undefined ? null : cursorOf(end),
    },
  };
}

/** Pages in the order of creation, which is the order of ids. */
export async function pageById<Entity extends { id: string }>(
  db: Database,
  entity: EntityClass<Entity>,
  where: FilterQuery<NoInfer<Entity>>,
  request: PageRequest,
  order: 'oldest first' | 'newest first' = 'oldest first',
): Promise<Page<Entity>> {
  const conditions: object[] = [where as object];
  if (request.after != null) {
    const id = decodeCursor(entity.name, UUID_SHAPE, request.after, 'after');
    conditions.push({ id: order === 'oldest first' ? { $gt: id } : { $lt: id } });
  }
  const rows = await db.fork().find(entity, { $and: conditions } as FilterQuery<Entity>, {
    orderBy: { id: order === 'oldest first' ? 'asc' : 'desc' } as OrderDefinition<Entity>,
    limit: pageSize(request) + 1,
  });
  return toPage<Entity>(rows, request, (row) => encodeCursor(entity.name, row.id));
}

/** A conversation's rows, numbered by a `position` column. */
interface Positioned {
  conversationId: string | null;
  position: number | null;
}

export type PageOfConversation<Entity> = (
  conversationId: string,
  request: PageRequest,
) => Promise<Page<Entity>>;

/** Pages a list nested in each of many conversations, with one query for all of them. */
export function pageByPosition<Entity extends Positioned>(
  db: Database,
  entity: EntityClass<Entity>,
  list: string,
): PageOfConversation<Entity> {
  const { tableName } = db.orm.getMetadata(entity);

  async function fetchWindow(window: string, conversationIds: string[]): Promise<Entity[]> {
    const [after, before, direction, limit] = window.split(' ');
    const order = direction === 'backwards' ? 'desc' : 'asc';
    const em = db.fork();
    const rows = await em.execute<EntityDictionary<Entity>[]>(
      `select item.* from unnest(array[?]::uuid[]) as parent (id)
       cross join lateral (
         select * from ${tableName}
         where conversation_id = parent.id and position > ? and position < ?
         order by position ${order} limit ?
       ) as item
       order by item.position ${order}`,
      [conversationIds, Number(after), Number(before), Number(limit)],
    );
    return rows.map((row) => em.map(entity, row));
  }

  const load = batched(async (keys) => {
    const wanted = keys.map((key) => key.split('|') as [window: string, conversationId: string]);
    const found: { key: string; row: Entity }[] = [];
    for (const window of new Set(wanted.map(([window]) => window))) {
      const ids = wanted.filter(([other]) => other === window).map(([, id]) => id);
      for (const row of await fetchWindow(window, ids)) {
        found.push({ key: `${window}|${row.conversationId}`, row });
      }
    }
    return groupBy(found, ({ key }) => key);
  });

  function positionOf(cursor: string | null | undefined, field: string): string | null {
    return cursor == null ? null : decodeCursor(list, COUNT_SHAPE, cursor, field);
  }

  return async (conversationId, request) => {
    const window = [
      positionOf(request.after, 'after') ?? 0,
      positionOf(request.before, 'before') ?? Number.MAX_SAFE_INTEGER,
      request.last == null ? 'forwards' : 'backwards',
      pageSize(request) + 1,
    ].join(' ');
    const rows = (await load(`${window}|${conversationId}`)).map(({ row }) => row);
    return toPage(rows, request, (row) => encodeCursor(list, row.position ?? 0));
  };
}
