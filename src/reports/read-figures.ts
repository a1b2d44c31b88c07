/** Adds up the visits and the results of a scope, in groups. */
import { HandoffReason } from '../conversations/handoff.js';
import type { Database } from '../platform/database/database.js';
import type { SqlFragment } from '../platform/jobs/job.js';
import { WEEKDAYS } from '../platform/time/week.js';
import { roundCredits } from '../usage/usage-meter.js';
import type { ReportDuration, ReportFigures, ReportHour } from './figures.js';
import { localTimeSql } from './report-period.js';
import type { ReportFigure } from './report.inputs.js';
import { OF_RESULTS, OF_VISITS, resultsIn, visitsIn, type Scope } from './scope.js';

const SCORES = [1, 2, 3, 4, 5];
const LOWEST_SATISFIED = 4;
const REASONS = Object.values(HandoffReason);

type Percentiles = [median: number, p90: number] | null;

/** What a group had none of is left out. */
export type Sums = Partial<
  Record<ReportFigure | 'credits' | 'orderCentavos' | 'paidCentavos', number> &
    Record<'scores' | 'reasons', number[]> &
    Record<'firstReply' | 'teamWait', Percentiles> & { memberName: string | null }
>;

const count = (condition: string): string => `(count(*) filter (where ${condition}))::int`;
const countEach = (conditions: Record<string, string>): string =>
  Object.entries(conditions)
    .map(([name, condition]) => `${count(condition)} as "${name}"`)
    .join(', ');
const percentiles = (column: string): string =>
  `percentile_cont(array[0.5, 0.9]) within group (order by ${column})`;

const VISIT_SUMS = `${countEach(OF_VISITS)}, sum(credits) as credits,
  ${percentiles('first_reply_seconds')} as "firstReply",
  array[${SCORES.map((score) => count(`score = ${score}`)).join(', ')}] as scores`;

const RESULT_SUMS = `${countEach(OF_RESULTS)}, ${percentiles('wait_seconds')} as "teamWait",
  (sum(total_centavos) filter (where ${OF_RESULTS.ORDERS}))::float as "orderCentavos",
  (sum(total_centavos) filter (where ${OF_RESULTS.PAID_ORDERS}))::float as "paidCentavos",
  array[${REASONS.map((reason) => count(`reason = '${reason}'`)).join(', ')}] as reasons`;

/** `keySql` names a row's group. Groups with nothing in them are left out. */
export async function readSums(
  db: Database,
  scope: Scope,
  keySql: string,
): Promise<Map<string, Sums>> {
  const read = (
    sums: string,
    [rows, ...values]: SqlFragment,
  ): Promise<(Sums & { key: string })[]> =>
    db.query(
      `select (${keySql})::text as key, max(member_name) as "memberName", ${sums}
       from ${rows} as counted group by 1`,
      values,
    );
  const found = await Promise.all([
    read(RESULT_SUMS, resultsIn(scope)),
    read(VISIT_SUMS, visitsIn(scope)),
  ]);
  const groups = new Map<string, Sums>();
  for (const { key, ...sums } of found.flat()) groups.set(key, { ...groups.get(key), ...sums });
  return groups;
}

function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

function durationOf(seconds?: Percentiles, answered = 0, unanswered = 0): ReportDuration {
  const [medianSeconds = null, p90Seconds = null] =
    seconds?.map((each) => Math.round(each * 1000) / 1000) ?? [];
  return { answered, unanswered, medianSeconds, p90Seconds };
}

export function figuresOf({ showsCredits }: Scope, sums: Sums = {}): ReportFigures {
  const { VISITS: visits = 0, OPEN_VISITS: openVisits = 0, RATED: answered = 0 } = sums;
  const { FINISHED_BY_AGENT: finishedByAgent = 0, scores = SCORES.map(() => 0) } = sums;
  const credits = showsCredits ? roundCredits(sums.credits ?? 0) : null;
  const points = scores.reduce((sum, times, index) => sum + times * (index + 1), 0);
  const satisfied = scores.slice(LOWEST_SATISFIED - 1).reduce((sum, times) => sum + times);
  return {
    visits,
    openVisits,
    finishedByAgent,
    neededTeam: sums.NEEDED_TEAM ?? 0,
    unansweredVisits: sums.UNANSWERED_VISITS ?? 0,
    agentShare: ratio(finishedByAgent, visits - openVisits),
    handoffs: sums.HANDOFFS ?? 0,
    handoffsByReason: REASONS.map((reason, at) => ({ reason, count: sums.reasons?.[at] ?? 0 }))
      .filter((each) => each.count > 0)
      .sort((a, b) => b.count - a.count),
    firstReply: durationOf(sums.firstReply, sums.FIRST_REPLY, sums.FIRST_REPLY_UNANSWERED),
    teamWait: durationOf(sums.teamWait, sums.TEAM_WAIT, sums.TEAM_WAIT_UNANSWERED),
    bookings: sums.BOOKINGS ?? 0,
    confirmations: sums.CONFIRMATIONS ?? 0,
    orders: sums.ORDERS ?? 0,
    orderCentavos: sums.orderCentavos ?? 0,
    paidOrders: sums.PAID_ORDERS ?? 0,
    paidCentavos: sums.paidCentavos ?? 0,
    cancelledOrders: sums.CANCELLED_ORDERS ?? 0,
    credits,
    creditsPerVisit: credits === null || visits === 0 ? null : roundCredits(credits / visits),
    satisfaction: {
      asked: sums.ASKED_TO_RATE ?? 0,
      answered,
      average: ratio(points, answered),
      satisfiedShare: ratio(satisfied, answered),
      scores,
    },
  };
}

/** All 168 hours, from Monday at midnight. */
export async function readHours(db: Database, scope: Scope): Promise<ReportHour[]> {
  const [rows, ...values] = visitsIn(scope);
  const found = await db.query<{ day: number; hour: number; visits: number }>(
    `select date_part('isodow', local) as day, date_part('hour', local) as hour, count(*)::int as visits
     from (select ${localTimeSql('at', scope.period)} as local from ${rows} as counted) as began
     group by 1, 2`,
    values,
  );
  const visitsAt = new Map(found.map(({ day, hour, visits }) => [`${day} ${hour}`, visits]));
  return WEEKDAYS.flatMap((weekday, index) =>
    Array.from({ length: 24 }, (_, hour) => {
      return { weekday, hour, visits: visitsAt.get(`${index + 1} ${hour}`) ?? 0 };
    }),
  );
}
