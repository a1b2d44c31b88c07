/** Pending work, read from its own rows. A job can be lost, and then it is the row that waits. */
import { CHANNEL_QUIET_MS, MAX_QUIET_PERIODS } from '../../engine/claim.js';
import type { Database } from '../../platform/database/database.js';
import type { JobName } from '../../platform/jobs/job.js';

const QUIET = `interval '1 ms' *
  coalesce(a.quiet_ms, case when c.channel_id is null then 0 else ${CHANNEL_QUIET_MS} end)`;

/** Each gives a row for each piece of work, with the time from which it counts as waiting. */
const WAITING_SINCE = {
  // As `dueSince` in engine/claim.ts.
  turn: `
    select greatest(c.status_since, least(
      max(m.created_at) + ${QUIET}, min(m.created_at) + ${MAX_QUIET_PERIODS} * ${QUIET}))
    from message m
    join conversation c on c.id = m.conversation_id
    join agent a on a.id = c.agent_id
    where m.is_unanswered and c.status = 'AGENT'
      and not exists (select from turn where conversation_id = c.id and leased_until is not null)
    group by c.id, a.id having not bool_or(m.awaits_transcript)
    union all
    select leased_until from turn where leased_until is not null`,
  'channel-inbox': 'select received_at from channel_inbox_item where due_at is not null',
  attachment: 'select due_at from attachment where due_at is not null',
  delivery: `select coalesce(resent_at, created_at) from message where delivery = 'QUEUED'`,
  'background-action': 'select due_at from trigger_run where due_at is not null',
  'late-review': 'select created_at from review where postponed is not null',
  'late-screening': 'select created_at from screening where postponed is not null',
  // Events get their deliveries from a worker, so a webhook that is behind counts too.
  'event-webhook': `
    select greatest(d.due_at, w.rests_until)
    from event_delivery d join event_webhook w on w.id = d.webhook_id
    where d.due_at is not null and not w.is_paused
    union all
    select (select at from conversation_event
            where workspace_id = w.workspace_id and position > w.position order by position limit 1)
    from event_webhook w where not w.is_paused`,
  retention: 'select due_at from retention_policy',
} satisfies Partial<Record<JobName, string>>;

const BACKLOG = Object.entries(WAITING_SINCE)
  .map(
    ([queue, waiting]) => `
      select '${queue}' as queue, count(*)::int as pending,
        coalesce(extract(epoch from max(now - since)), 0)::float as "ageSeconds"
      from clock, (${waiting}) as work (since) where since <= now`,
  )
  .join(' union all ');

export interface Backlog {
  queue: string;
  pending: number;
  /** Of the oldest piece, or 0 when nothing waits. */
  ageSeconds: number;
}

export function readBacklog(db: Database): Promise<Backlog[]> {
  // The rows' times come from the nodes' clocks, so the database's own is not used.
  return db.query(`with clock (now) as (select ?::timestamptz) ${BACKLOG}`, [new Date()]);
}
