import type { Database } from '../platform/database/database.js';
import { Field, Int, ObjectType } from '../platform/graphql/decorators.js';
import type { Staff } from '../workspaces/actor.js';
import type { Condition } from './contacts/contact-query.js';
import type { ConversationFilter } from './conversation.inputs.js';
import { Conversation, type ConversationStatus } from './conversation.js';
import { conditionsOf } from './inbox.js';

/** The team's queues stay short, while the agent's conversations pile up. */
const MAX_AGENT_COUNT = 1_000;

export const WITH_TEAM: ConversationStatus[] = ['WAITING_TEAM', 'TEAM'];

/** The unread messages of the conversation that the outer query calls `c`. */
export const UNREAD_MESSAGES = `message
  where conversation_id = c.id and position > c.read_up_to and author = 'CONTACT'`;

@ObjectType('How many conversations each queue has.')
export class ConversationCounts {
  @Field(() => Int, 'In status `WAITING_TEAM`.')
  waitingTeam!: number;

  @Field(() => Int, 'In status `TEAM`, whoever has them.')
  team!: number;

  @Field(() => Int, 'In status `TEAM`, and assigned to you.')
  mine!: number;

  @Field(() => Int, 'In status `AGENT`. Counting stops at 1,000.')
  agent!: number;

  @Field(() => Int, 'With an `unreadCount` above 0.')
  unread!: number;
}

export async function countConversations(
  db: Database,
  staff: Staff,
  filter: ConversationFilter,
): Promise<ConversationCounts> {
  const em = db.fork();
  function rowsIn(statuses: ConversationStatus[]): Condition {
    const conditions = conditionsOf(staff, { ...filter, status: null, assigneeId: null });
    const query = em
      .createQueryBuilder(Conversation)
      .select(['id', 'status', 'assignee', 'readUpTo'])
      .where({ $and: [...conditions, { status: { $in: statuses } }] });
    const { sql, bindings } = query.getKnexQuery().toSQL();
    return { sql, parameters: [...bindings] };
  }

  const withAgent = rowsIn(['AGENT']);
  const withTeam = rowsIn(WITH_TEAM);
  return em.execute<ConversationCounts>(
    `select
       count(*) filter (where status = 'WAITING_TEAM')::int as "waitingTeam",
       count(*) filter (where status = 'TEAM')::int as team,
       count(*) filter (where status = 'TEAM' and assignee ->> 'id' = ?)::int as mine,
       count(*) filter (where exists (select from ${UNREAD_MESSAGES}))::int as unread,
       (select count(*)::int from (${withAgent.sql} limit ${MAX_AGENT_COUNT}) as capped) as agent
     from (${withTeam.sql}) as c`,
    [staff.id, ...withAgent.parameters, ...withTeam.parameters],
    'get',
  );
}
