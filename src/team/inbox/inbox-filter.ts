/** A `ConversationFilter` as conditions, all but its search. */
import { raw, type FilterQuery } from '@mikro-orm/core';
import { DateTime } from 'luxon';
import { z } from 'zod';
import type { ConversationFilter } from '../../conversations/conversation.inputs.js';
import type { Conversation } from '../../conversations/conversation.js';
import type { Database } from '../../platform/database/database.js';
import { invalid } from '../../platform/errors.js';
import { parseOptionalId } from '../../platform/ids.js';
import { messageFor, parseInput } from '../../platform/validation.js';
import { withinReach, type Staff } from '../../workspaces/actor.js';
import { Workspace } from '../../workspaces/workspace.js';
import { spellingsOf } from './inbox-tags.js';

type Where = FilterQuery<Conversation>;

/** With what had to be looked up. */
export interface Filter extends ConversationFilter {
  spellings: string[] | null;
  /** `end` is the first instant after it. */
  period: { start: Date; end: Date } | null;
}

const FIRST_DAY = '1970-01-01';
const LAST_DAY = '9998-12-31';
/** A message is stamped just after its conversation's `lastActivityAt`. */
const STAMP_GAP_MS = 1_000;

const optionalDay = z.iso
  .date(messageFor('FILTER_DAY_INVALID'))
  .refine((day) => day >= FIRST_DAY && day <= LAST_DAY, messageFor('FILTER_DAY_INVALID'))
  .nullish();

async function periodOf(
  db: Database,
  { workspaceId }: Staff,
  filter: ConversationFilter,
): Promise<Filter['period']> {
  if (filter.from == null && filter.to == null) return null;
  const from = parseInput(optionalDay, filter.from, ['filter', 'from']) ?? FIRST_DAY;
  const to = parseInput(optionalDay, filter.to, ['filter', 'to']) ?? LAST_DAY;
  if (to < from) throw invalid(['filter', 'to'], 'FILTER_DAYS_REVERSED');
  const { timeZone: zone } = await db.fork().findOneOrFail(Workspace, workspaceId);
  return {
    start: DateTime.fromISO(from, { zone }).toJSDate(),
    end: DateTime.fromISO(to, { zone }).plus({ days: 1 }).startOf('day').toJSDate(),
  };
}

export async function readFilter(
  db: Database,
  staff: Staff,
  filter: ConversationFilter,
): Promise<Filter> {
  return {
    ...filter,
    period: await periodOf(db, staff, filter),
    spellings: filter.tag == null ? null : await spellingsOf(db, staff, filter.tag),
  };
}

/**
 * A WhatsApp contact has one conversation for life, so its messages say whether it belongs to a
 * period. The first two conditions follow from the third, and are there for the list's indexes.
 */
function activeDuring({ start, end }: NonNullable<Filter['period']>): Where[] {
  const wasActive = (alias: string): string => `(${alias}.created_at >= ? or exists (
    select from message
    where conversation_id = ${alias}.id and created_at >= ? and created_at < ? offset 0))`;
  return [
    { lastActivityAt: { $gte: new Date(start.getTime() - STAMP_GAP_MS) } },
    { createdAt: { $lt: end } },
    { [raw(wasActive, [start, start, end])]: [] },
  ];
}

/** The result serves one query, as the ORM forgets raw SQL once it has used it. */
export function conditionsOf(staff: Staff, filter: Filter): Where[] {
  const agentId = parseOptionalId(filter.agentId, ['filter', 'agentId']);
  const assigneeId = parseOptionalId(filter.assigneeId, ['filter', 'assigneeId']);
  const aboutId = parseOptionalId(filter.aboutConversationId, ['filter', 'aboutConversationId']);
  const mode = filter.mode ?? (aboutId ? 'COPILOT' : 'LIVE');
  const conditions: Where[] = [withinReach(staff), { mode }];
  if (mode === 'COPILOT') conditions.push({ ownerId: staff.id });
  if (mode === 'TEST') conditions.push({ discardAt: null });
  if (aboutId) conditions.push({ aboutId });
  if (assigneeId) conditions.push({ status: 'TEAM', assignee: { id: assigneeId } });
  if (agentId) conditions.push({ agentId });
  if (filter.status === 'WAITING_TEAM') {
    conditions.push({ $or: [{ status: filter.status }, { teamBackAt: { $ne: null } }] });
  } else if (filter.status) conditions.push({ status: filter.status });
  if (filter.needsAttention != null) {
    const test = filter.needsAttention ? 'exists' : 'not exists';
    const items = (alias: string): string =>
      `${test} (select from attention_item where conversation_id = ${alias}.id)`;
    conditions.push({ [raw(items)]: [] });
  }
  if (filter.spellings) {
    // conversation_tags_index is partial, and the planner needs its condition spelled out.
    const hasTags = { [raw((alias) => `${alias}.tags <> '[]'`)]: [] };
    const hasTag = filter.spellings.map((tag) => ({ tags: { $contains: [tag] } }));
    conditions.push(hasTags, { $or: hasTag });
  }
  if (filter.period) conditions.push(...activeDuring(filter.period));
  return conditions;
}
