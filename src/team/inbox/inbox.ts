import type { EntityDictionary, FilterQuery } from '@mikro-orm/core';
import { decodeCursor, encodeCursor } from '../../platform/graphql/cursors.js';
import type { Database } from '../../platform/database/database.js';
import { pageSize, toPage, type Page, type PageRequest } from '../../platform/database/paging.js';
import type { Staff } from '../../workspaces/actor.js';
import type { Condition } from '../../conversations/contacts/contact-query.js';
import type { ConversationFilter } from '../../conversations/conversation.inputs.js';
import { Conversation, type ConversationStatus } from '../../conversations/conversation.js';
import { conditionsOf, readFilter, type Filter } from './inbox-filter.js';
import { foundByIndexes, foundByReading, readCommonMatches } from './inbox-search.js';
import { searchOf } from './search-terms.js';

export const WITH_TEAM: ConversationStatus[] = ['WAITING_TEAM', 'TEAM'];

const SEARCH_FIELD = ['filter', 'search'];

const LONGEST_WAIT_FIRST = { by: 'statusSince', direction: 'asc' } as const;
const LATEST_ACTIVITY_FIRST = { by: 'lastActivityAt', direction: 'desc' } as const;

/** Milliseconds, then an id to break ties. */
const PLACE_SHAPE = /^\d{1,13} [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

type Row = EntityDictionary<Conversation>;
type Order = typeof LONGEST_WAIT_FIRST | typeof LATEST_ACTIVITY_FIRST;

function pastCursor({ by, direction }: Order, cursor?: string | null): FilterQuery<Conversation>[] {
  if (cursor == null) return [];
  const [milliseconds, id] = decodeCursor(by, PLACE_SHAPE, cursor, 'after').split(' ');
  const time = new Date(Number(milliseconds));
  const [beyond, from] = direction === 'asc' ? ['$gt', '$gte'] : ['$lt', '$lte'];
  return [
    { [by]: { [from]: time } },
    { $or: [{ [by]: { [beyond]: time } }, { id: { [beyond]: id } }] },
  ];
}

function orderOf({ status }: ConversationFilter): Order {
  return status === 'WAITING_TEAM' ? LONGEST_WAIT_FIRST : LATEST_ACTIVITY_FIRST;
}

export interface View {
  staff: Staff;
  filter: Filter;
  after?: string | null;
  fields: (keyof Conversation | '*')[];
}

function viewSql(db: Database, view: View, found: FilterQuery<Conversation> = {}): Condition {
  const { staff, filter, after, fields } = view;
  const order = orderOf(filter);
  const query = db
    .fork()
    .createQueryBuilder(Conversation)
    .select(fields)
    .where({ $and: [...conditionsOf(staff, filter), ...pastCursor(order, after), found] })
    .orderBy([{ [order.by]: order.direction }, { id: order.direction }]);
  const { sql, bindings } = query.getKnexQuery().toSQL();
  return { sql, parameters: [...bindings] };
}

/** For the team's queues, which stay short enough to search row by row. */
export function queueSql(db: Database, view: View): Condition {
  const search = searchOf(view.filter.search, SEARCH_FIELD);
  return viewSql(db, view, search ? foundByReading(search) : {});
}

/** The first `wanted` rows of a view, in the inbox's order. */
export async function readView(db: Database, view: View, wanted: number): Promise<Row[]> {
  const read = ({ sql, parameters }: Condition): Promise<Row[]> =>
    db.query<Row>(`${sql} limit ?`, [...parameters, wanted]);

  const { staff, filter } = view;
  const search = searchOf(filter.search, SEARCH_FIELD);
  if (!search) return read(viewSql(db, view));
  if (filter.status && WITH_TEAM.includes(filter.status)) return read(queueSql(db, view));
  const common = await readCommonMatches<Row>(db, search, viewSql(db, view), wanted);
  return common ?? read(viewSql(db, view, foundByIndexes(search, staff.workspaceId)));
}

export async function listConversations(
  db: Database,
  staff: Staff,
  given: ConversationFilter,
  request: PageRequest,
): Promise<Page<Conversation>> {
  const filter = await readFilter(db, staff, given);
  const view: View = { staff, filter, after: request.after, fields: ['*'] };
  const rows = await readView(db, view, pageSize(request) + 1);
  const em = db.fork();
  const { by } = orderOf(filter);
  return toPage<Conversation>(
    rows.map((row) => em.map(Conversation, row)),
    request,
    (row) => encodeCursor(by, `${row[by].getTime()} ${row.id}`),
  );
}
