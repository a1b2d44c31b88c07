import type { Database } from '../../platform/database/database.js';
import { Field, Int, ObjectType } from '../../platform/graphql/decorators.js';
import type { Staff } from '../../workspaces/actor.js';
import type { ConversationFilter } from '../../conversations/conversation.inputs.js';
import { readFilter } from './inbox-filter.js';
import { UNREAD_BY_READER, UNREAD_BY_TEAM, UNREAD_FIELDS } from './inbox-unread.js';
import { queueSql, readView, WITH_TEAM, type View } from './inbox.js';

/** The team's queues stay short, while the others can pile up. */
const MAX_COUNT = 1_000;

@ObjectType('How many conversations each queue has.')
export class ConversationCounts {
  @Field(() => Int, 'In the queue: in status `WAITING_TEAM`, or with a `teamBackAt`.')
  waitingTeam!: number;

  @Field(() => Int, 'In status `TEAM`, whoever has them.')
  team!: number;

  @Field(() => Int, 'In status `TEAM`, and assigned to you.')
  mine!: number;

  @Field(() => Int, 'In status `AGENT`. Counting stops at 1,000.')
  agent!: number;

  @Field(() => Int, 'With an `unreadCount` above 0.')
  unread!: number;

  @Field(() => Int, 'With a `myUnreadCount` above 0.')
  myUnread!: number;

  @Field(() => Int, 'With something in `attention`, in any status. Counting stops at 1,000.')
  needsAttention!: number;
}

export async function countConversations(
  db: Database,
  staff: Staff,
  given: ConversationFilter,
): Promise<ConversationCounts> {
  const filter = await readFilter(db, staff, given);
  const viewOf = (queue: ConversationFilter, fields: View['fields']): View => ({
    staff,
    filter: { ...filter, status: null, assigneeId: null, needsAttention: null, ...queue },
    fields,
  });

  const count = async (queue: ConversationFilter): Promise<number> =>
    (await readView(db, viewOf(queue, ['id', 'contactId']), MAX_COUNT)).length;

  const agent = await count({ status: 'AGENT' });
  const needsAttention = await count({ needsAttention: true });
  const queues = WITH_TEAM.map((status) =>
    queueSql(db, viewOf({ status }, ['status', 'assignee', ...UNREAD_FIELDS])),
  );
  const withTeam = await db.fork().execute<Omit<ConversationCounts, 'agent' | 'needsAttention'>>(
    `select
       count(*) filter (where status <> 'TEAM')::int as "waitingTeam",
       count(*) filter (where status = 'TEAM')::int as team,
       count(*) filter (where status = 'TEAM' and assignee ->> 'id' = reader.id)::int as mine,
       count(*) filter (where ${UNREAD_BY_TEAM} > 0)::int as unread,
       count(*) filter (where ${UNREAD_BY_READER} > 0)::int as "myUnread"
     from (select ?::text as id) as reader, (${queues.map(({ sql }) => `(${sql})`).join(' union all ')}) as c`,
    [staff.id, ...queues.flatMap(({ parameters }) => parameters)],
    'get',
  );
  return { ...withTeam, agent, needsAttention };
}
