/** Which rows a report counts. A figure and the list behind it are built from the same conditions. */
import type { SqlFragment } from '../platform/jobs/job.js';
import type { ReportPeriod } from './report-period.js';
import type { ReportDimension, ReportFigure } from './report.inputs.js';

export const NONE = 'NONE';

export interface Scope {
  workspaceId: string;
  period: ReportPeriod;
  /** The one group to count, in each dimension that is filtered. */
  only: Partial<Record<ReportDimension, string | null>>;
  now: Date;
  showsCredits: boolean;
}

/** Each of these reads a row of `visitsIn` or of `resultsIn`. */
export const GROUP_SQL: Record<ReportDimension, string> = {
  AGENT: 'agent_id::text',
  VERSION: `coalesce(version_id::text, '${NONE}')`,
  CHANNEL: 'channel',
  MEMBER: `coalesce(member_id::text, '${NONE}')`,
};

export const OF_VISITS = {
  VISITS: 'true',
  OPEN_VISITS: `outcome = 'OPEN'`,
  FINISHED_BY_AGENT: `outcome = 'FINISHED_BY_AGENT'`,
  NEEDED_TEAM: `outcome = 'NEEDED_TEAM'`,
  UNANSWERED_VISITS: `outcome = 'UNANSWERED'`,
  FIRST_REPLY: 'first_reply_seconds is not null',
  FIRST_REPLY_UNANSWERED: 'first_reply_seconds is null',
  ASKED_TO_RATE: 'was_asked_to_rate',
  RATED: 'score is not null',
};

export const OF_RESULTS: Record<Exclude<ReportFigure, keyof typeof OF_VISITS>, string> = {
  HANDOFFS: `kind = 'HANDOFF'`,
  TEAM_WAIT: 'wait_seconds is not null',
  TEAM_WAIT_UNANSWERED: 'began_wait and wait_seconds is null',
  BOOKINGS: `kind = 'BOOKING'`,
  CONFIRMATIONS: `kind = 'CONFIRMATION'`,
  ORDERS: `order_status <> 'CANCELLED'`,
  PAID_ORDERS: `order_status <> 'CANCELLED' and paid_at is not null`,
  CANCELLED_ORDERS: `order_status = 'CANCELLED'`,
};

/** A resolution's time is by another node's clock, which may be ahead of this one's. */
export function outcomeSql(now: Date): string {
  return `case
    when not is_visit then 'NO_VISIT'
    when not is_resolved and ends_at > '${now.toISOString()}' then 'OPEN'
    when needed_team then 'NEEDED_TEAM'
    when first_reply_seconds is null then 'UNANSWERED'
    else 'FINISHED_BY_AGENT' end`;
}

/** Joins a row named `result` to its order, as that stands now. The limit keeps to the index. */
export const WITH_ORDER = `
  left join lateral (
    select status as order_status, total_centavos, paid_at from sales_order
    where result.kind = 'ORDER' and id = result.id limit 1) as sale on true`;

function within(rows: string, { workspaceId, period, only }: Scope): SqlFragment {
  const filters = Object.entries(only).filter(([, value]) => value != null);
  const conditions = filters.map(([name]) => ` and ${GROUP_SQL[name as ReportDimension]} = ?`);
  return [
    `(select * from (${rows}) as every_row
      where workspace_id = ? and at >= ? and at < ?${conditions.join('')})`,
    ...[workspaceId, period.since, period.until, ...filters.map(([, value]) => value)],
  ];
}

/** The visits that began in the period, each with its `at` and its `outcome`. */
export function visitsIn(scope: Scope): SqlFragment {
  const rows = `select *, started_at as at, ${outcomeSql(scope.now)} as outcome from visit where is_visit`;
  return within(rows, scope);
}

/** The period's handoffs, bookings, confirmations and orders, each with its visit's groups. */
export function resultsIn(scope: Scope): SqlFragment {
  const rows = `
    select result.workspace_id, visit_id, at, kind, reason, began_wait, wait_seconds, sale.*,
      agent_id, version_id, channel, coalesce(result.member_id, visit.member_id) as member_id,
      coalesce(result.member_name, visit.member_name) as member_name
    from visit_result result
      cross join lateral (select * from visit where id = visit_id limit 1) as visit ${WITH_ORDER}`;
  return within(rows, scope);
}
