import {
  Arg,
  Field,
  FieldResolver,
  ObjectType,
  OptionalArg,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { ReportDay, ReportFigures, ReportGroup, ReportHour } from './figures.js';
import { periodBefore } from './report-period.js';
import { ReportDimension, ReportFilter } from './report.inputs.js';
import type { ReportService } from './report.service.js';
import type { Scope } from './scope.js';

@ObjectType('The figures of a period. Only what is asked for is read.')
class Report {
  @Field(() => String, 'The first day, such as 2027-01-01.')
  from!: string;

  @Field(() => String, 'The last day.')
  to!: string;

  @Field(() => String, "The workspace's time zone, in which days and hours are counted.")
  timeZone!: string;

  @Field(
    () => Boolean,
    'False while a long history is still being counted, as after an upgrade. Ask again shortly.',
  )
  isComplete!: boolean;

  scope!: Scope;
}

function reportOf(scope: Scope, isComplete: boolean): Report {
  const { from, to, timeZone } = scope.period;
  return { from, to, timeZone, isComplete, scope };
}

@Resolver(() => Report)
export class ReportResolver {
  constructor(private readonly service: ReportService) {}

  @Query(
    () => Report,
    'Visits, handoffs, waits, bookings, orders, credits and satisfaction, up to this moment. Requires `CONVERSATIONS_READ`.',
  )
  async report(
    @CurrentActor() actor: Actor,
    @OptionalArg('filter', () => ReportFilter, 'Default: everything in the last 30 days.')
    filter: ReportFilter | null,
  ): Promise<Report> {
    const { scope, isComplete } = await this.service.open(actor, filter ?? {});
    return reportOf(scope, isComplete);
  }

  @FieldResolver(() => Report, 'The same report for as many days, ending on the eve of `from`.')
  previous(@Root() { scope, isComplete }: Report): Report {
    return reportOf({ ...scope, period: periodBefore(scope.period) }, isComplete);
  }

  @FieldResolver(() => ReportFigures, 'The figures of the whole period.')
  totals(@Root() { scope }: Report): Promise<ReportFigures> {
    return this.service.totals(scope);
  }

  @FieldResolver(() => [ReportDay], 'Every day of the period, in order.')
  days(@Root() { scope }: Report): Promise<ReportDay[]> {
    return this.service.days(scope);
  }

  @FieldResolver(
    () => [ReportGroup],
    'The groups that had anything, by their visits, the most first. Their counts add up to `totals`.',
  )
  groups(
    @Root() { scope }: Report,
    @Arg('by', () => ReportDimension, 'What to group by.') by: ReportDimension,
  ): Promise<ReportGroup[]> {
    return this.service.groups(scope, by);
  }

  @FieldResolver(() => [ReportHour], 'When visits began: all 168 hours, from Monday at midnight.')
  busiestHours(@Root() { scope }: Report): Promise<ReportHour[]> {
    return this.service.busiestHours(scope);
  }

  @FieldResolver(
    () => String,
    'Every figure as CSV in Portuguese, for Excel in Brazil: a row for each day or group, and the total. It begins with a byte-order mark.',
  )
  csv(
    @Root() { scope }: Report,
    @OptionalArg('by', () => ReportDimension, 'A row for each of these, and not for each day.')
    by: ReportDimension | null | undefined,
  ): Promise<string> {
    return this.service.csv(scope, by ?? null);
  }
}
