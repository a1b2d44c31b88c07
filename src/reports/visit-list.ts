/** The visits behind a figure. */
import { z } from 'zod';
import { HandoffReason } from '../conversations/handoff.js';
import type { Database } from '../platform/database/database.js';
import { pageSize, toPage, type Page, type PageRequest } from '../platform/database/paging.js';
import { decodeCursor, encodeCursor } from '../platform/graphql/cursors.js';
import {
  DateTime,
  defineEnum,
  Field,
  Float,
  ID,
  Int,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';
import type { SqlFragment } from '../platform/jobs/job.js';
import { WEEKDAYS } from '../platform/time/week.js';
import { parseInput } from '../platform/validation.js';
import { roundCredits } from '../usage/usage-meter.js';
import { localTimeSql } from './report-period.js';
import type { ReportFigure, ReportVisitFilter } from './report.inputs.js';
import {
  OF_RESULTS,
  OF_VISITS,
  outcomeSql,
  resultsIn,
  visitsIn,
  WITH_ORDER,
  type Scope,
} from './scope.js';

const LIST = 'visits';
const PLACE_SHAPE = /^\d{1,14} [0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

const VisitOutcome = defineEnum('VisitOutcome', 'How a visit went.', {
  OPEN: 'It has not ended yet.',
  FINISHED_BY_AGENT: 'The agent finished it with no person.',
  NEEDED_TEAM: 'It had a handoff, or a person wrote or took over.',
  UNANSWERED: 'Nobody replied, and nothing went to the team.',
  NO_VISIT:
    'The contact wrote nothing, as when a reaction confirms an appointment. It is not among `visits`.',
});

@ObjectType('A visit behind a figure, with all that came of it, within the period or not.')
export class ReportVisit {
  @Field(() => ID, "The visit's id.")
  id!: string;

  @OptionalField(() => ID, 'Null once erasure, deletion or retention has taken what was said.')
  conversationId!: string | null;

  @OptionalField(() => ID, "The contact's message that began it. Null when that is gone.")
  firstMessageId!: string | null;

  @Field(() => DateTime, 'When it began.')
  startedAt!: Date;

  @OptionalField(() => DateTime, 'When it was resolved, or its silence ran out. Null while open.')
  endedAt!: Date | null;

  @Field(() => VisitOutcome, 'How it went.')
  outcome!: keyof typeof VisitOutcome;

  @Field(() => ID, "Its agent's id.")
  agentId!: string;

  @OptionalField(() => ID, 'The version that was published when it began.')
  versionId!: string | null;

  @Field(() => ID, "A WhatsApp channel's id, `WEBCHAT` or `API`.")
  channel!: string;

  @OptionalField(() => ID, 'The member who last wrote in it, or else last took it.')
  memberId!: string | null;

  @OptionalField(() => String, "That member's name at the time.")
  memberName!: string | null;

  @OptionalField(() => Float, 'The time to its first reply, within opening hours.')
  firstReplySeconds!: number | null;

  @OptionalField(() => Float, 'Its longest answered wait for the team, within opening hours.')
  teamWaitSeconds!: number | null;

  @Field(() => [HandoffReason], 'The reason of each of its handoffs, in order.')
  handoffReasons!: HandoffReason[];

  @Field(() => Int, 'Its bookings.')
  bookings!: number;

  @Field(() => Int, 'Its confirmations.')
  confirmations!: number;

  @Field(() => Int, 'Its orders that are not cancelled.')
  orders!: number;

  @Field(() => Float, 'Their sum, in whole centavos.')
  orderCentavos!: number;

  @OptionalField(() => Float, 'Its credits. Null without `WORKSPACE_MANAGE` or `AGENTS_MANAGE`.')
  credits!: number | null;

  @OptionalField(() => Int, "The contact's score, from 1 to 5.")
  score!: number | null;
}

const limits = z.object({
  hour: z.number().min(0).max(23).nullish(),
  score: z.number().min(1).max(5).nullish(),
});

const OWN_FIELDS = `
  visit.id, conversation_id as "conversationId", started_at as "startedAt", ends_at as "endedAt",
  (select id from message where id = first_message_id) as "firstMessageId",
  agent_id as "agentId", version_id as "versionId", channel, member_id as "memberId",
  member_name as "memberName", first_reply_seconds as "firstReplySeconds", credits, score`;

const RESULTS = `
  select max(wait_seconds) as "teamWaitSeconds",
    coalesce(jsonb_agg(reason order by at) filter (where reason is not null), '[]') as "handoffReasons",
    (count(*) filter (where ${OF_RESULTS.BOOKINGS}))::int as bookings,
    (count(*) filter (where ${OF_RESULTS.CONFIRMATIONS}))::int as confirmations,
    (count(*) filter (where ${OF_RESULTS.ORDERS}))::int as orders,
    coalesce(sum(total_centavos) filter (where ${OF_RESULTS.ORDERS}), 0)::float as "orderCentavos"
  from visit_result result ${WITH_ORDER} where visit_id = visit.id`;

function isOfVisits(figure: ReportFigure): figure is keyof typeof OF_VISITS {
  return figure in OF_VISITS;
}

function behind(scope: Scope, figure: ReportFigure): SqlFragment {
  if (isOfVisits(figure)) {
    const [rows, ...values] = visitsIn(scope);
    return [`select * from ${rows} as counted where ${OF_VISITS[figure]}`, ...values];
  }
  const [rows, ...values] = resultsIn(scope);
  return [
    `select visit.*, ${outcomeSql(scope.now)} as outcome
     from (select distinct visit_id from ${rows} as counted where ${OF_RESULTS[figure]}) as found
       cross join lateral (select * from visit where id = visit_id limit 1) as visit`,
    ...values,
  ];
}

function conditionsOf(scope: Scope, only: ReportVisitFilter, after?: string | null): SqlFragment[] {
  const { hour, score } = parseInput(limits, { hour: only.hour, score: only.score }, ['only']);
  const { weekday, handoffReason } = only;
  const local = (): string => localTimeSql('started_at', scope.period);
  const conditions: SqlFragment[] = [['true']];
  if (weekday)
    conditions.push([`date_part('isodow', ${local()}) = ?`, WEEKDAYS.indexOf(weekday) + 1]);
  if (hour != null) conditions.push([`date_part('hour', ${local()}) = ?`, hour]);
  if (score != null) conditions.push(['score = ?', score]);
  if (handoffReason) {
    const [rows, ...values] = resultsIn(scope);
    const sql = `id in (select visit_id from ${rows} as counted where reason = ?)`;
    conditions.push([sql, ...values, handoffReason]);
  }
  if (after != null) {
    const [ms, id] = decodeCursor(LIST, PLACE_SHAPE, after, 'after').split(' ');
    conditions.push([
      `(started_at, id) < (timestamptz 'epoch' + ?::interval, ?::uuid)`,
      `${ms} ms`,
      id,
    ]);
  }
  return conditions;
}

/** The latest first. */
export async function listVisits(
  db: Database,
  scope: Scope,
  { figure, only }: { figure: ReportFigure; only: ReportVisitFilter },
  page: PageRequest,
): Promise<Page<ReportVisit>> {
  const [rows, ...values] = behind(scope, figure);
  const conditions = conditionsOf(scope, only, page.after);
  const found = await db.query<ReportVisit & { endedAt: string; credits: number }>(
    `select ${OWN_FIELDS}, outcome, results.* from (
       select * from (${rows}) as listed where ${conditions.map(([sql]) => sql).join(' and ')}
       order by started_at desc, id desc limit ?
     ) as visit cross join lateral (${RESULTS}) as results
     order by started_at desc, visit.id desc`,
    [...values, ...conditions.flatMap(([, ...own]) => own), pageSize(page) + 1],
  );
  const visits = found.map((visit) => ({
    ...visit,
    startedAt: new Date(visit.startedAt),
    endedAt: visit.outcome === 'OPEN' ? null : new Date(visit.endedAt),
    credits: scope.showsCredits ? roundCredits(visit.credits) : null,
  }));
  return toPage(visits, page, ({ startedAt, id }) => encodeCursor(LIST, `${+startedAt} ${id}`));
}
