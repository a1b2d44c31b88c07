import type { FilterQuery } from '@mikro-orm/core';
import { decodeCursor, encodeCursor } from '../platform/cursors.js';
import type { Database } from '../platform/database/database.js';
import { pageSize, toPage, type Page, type PageRequest } from '../platform/database/paging.js';
import { parseOptionalId } from '../platform/ids.js';
import { withinReach, type Staff } from '../workspaces/actor.js';
import type { ConversationFilter } from './conversation.inputs.js';
import { Conversation } from './conversation.js';
import { foundBy } from './inbox-search.js';

const LONGEST_WAIT_FIRST = { by: 'statusSince', direction: 'asc' } as const;
const LATEST_ACTIVITY_FIRST = { by: 'lastActivityAt', direction: 'desc' } as const;

/** Milliseconds, then an id to break ties. */
const PLACE_SHAPE = /^\d{1,13} [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** The result serves one query, as the ORM forgets a piece of raw SQL once it has used it. */
export function conditionsOf(
  staff: Staff,
  filter: ConversationFilter,
): FilterQuery<Conversation>[] {
  const agentId = parseOptionalId(filter.agentId, ['filter', 'agentId']);
  const assigneeId = parseOptionalId(filter.assigneeId, ['filter', 'assigneeId']);
  const aboutId = parseOptionalId(filter.aboutConversationId, ['filter', 'aboutConversationId']);
  const mode = filter.mode ?? (aboutId ? 'COPILOT' : 'LIVE');
  const conditions: FilterQuery<Conversation>[] = [withinReach(staff), { mode }];
  if (mode === 'COPILOT') conditions.push({ ownerId: staff.id });
  if (mode === 'TEST') conditions.push({ discardAt: null });
  if (aboutId) conditions.push({ aboutId });
  if (assigneeId) conditions.push({ status: 'TEAM', assignee: { id: assigneeId } });
  if (agentId) conditions.push({ agentId });
  if (filter.status) conditions.push({ status: filter.status });
  if (filter.tag != null) conditions.push({ tags: { $contains: [filter.tag] } });
  if (filter.search?.trim()) conditions.push(foundBy(staff.workspaceId, filter.search));
  return conditions;
}

export async function listConversations(
  db: Database,
  staff: Staff,
  filter: ConversationFilter,
  request: PageRequest,
): Promise<Page<Conversation>> {
  const { by, direction } =
    filter.status === 'WAITING_TEAM' ? LONGEST_WAIT_FIRST : LATEST_ACTIVITY_FIRST;
  const conditions = conditionsOf(staff, filter);

  if (request.after != null) {
    const [milliseconds, id] = decodeCursor(by, PLACE_SHAPE, request.after, 'after').split(' ');
    const time = new Date(Number(milliseconds));
    const [beyond, from] = direction === 'asc' ? ['$gt', '$gte'] : ['$lt', '$lte'];
    conditions.push(
      { [by]: { [from]: time } },
      { $or: [{ [by]: { [beyond]: time } }, { id: { [beyond]: id } }] },
    );
  }

  const rows = await db
    .fork()
    .find(
      Conversation,
      { $and: conditions },
      { orderBy: [{ [by]: direction }, { id: direction }], limit: pageSize(request) + 1 },
    );
  return toPage<Conversation>(rows, request, (row) =>
    encodeCursor(by, `${row[by].getTime()} ${row.id}`),
  );
}
