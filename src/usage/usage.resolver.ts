import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Arg,
  FieldResolver,
  Float,
  ID,
  Int,
  Mutation,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { Payload } from '../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { Workspace } from '../workspaces/workspace.js';
import { ModelRate, UsageRecord } from './usage-record.js';
import { UsageSummary, VisitorUsageToday } from './usage-summary.js';
import type { UsageService } from './usage.service.js';

const UsageRecordConnection = connectionOf(UsageRecord);
const DEFAULT_DAYS = 30;
const FOR_MANAGERS = 'Requires `WORKSPACE_MANAGE` or `AGENTS_MANAGE`.';

@ObjectType('The result of setting a rate.')
class ModelRatesPayload extends Payload {
  @OptionalField(() => [ModelRate], 'Every rate that the workspace has set. Null on failure.')
  modelRates?: ModelRate[];
}

@Resolver(() => Workspace)
export class UsageResolver {
  constructor(private readonly service: UsageService) {}

  @Query(() => UsageSummary, `Model calls and their credits, in every mode. ${FOR_MANAGERS}`)
  usage(
    @CurrentActor() actor: Actor,
    @OptionalArg('agentId', () => ID, "Only this agent's.") agentId: string | null,
    @OptionalArg('days', () => Int, 'Calendar days, ending with today.', DEFAULT_DAYS)
    days: number | null,
  ): Promise<UsageSummary> {
    return this.service.summary(actor, agentId, days ?? DEFAULT_DAYS);
  }

  @Query(() => UsageRecordConnection, `Each model call, newest first. ${FOR_MANAGERS}`)
  usageRecords(
    @CurrentActor() actor: Actor,
    @OptionalArg('conversationId', () => ID, "Only this conversation's.")
    conversationId: string | null,
    @PageArgs() page: PageRequest,
  ): Promise<Page<UsageRecord>> {
    return this.service.records(actor, conversationId, page);
  }

  @Query(() => [ModelRate], `The rates that the workspace has set. ${FOR_MANAGERS}`)
  modelRates(@CurrentActor() actor: Actor): Promise<ModelRate[]> {
    return this.service.rates(actor);
  }

  @Mutation(
    () => ModelRatesPayload,
    "Sets a model's rate for later calls. Requires `WORKSPACE_MANAGE`.",
  )
  async modelRateSave(
    @CurrentActor() actor: Actor,
    @Arg('model', () => String, "The model's name.") model: string,
    @OptionalArg('creditsPerThousandTokens', () => Float, 'Null restores the default, 1.')
    rate: number | null | undefined,
  ): Promise<ModelRatesPayload> {
    const input = { model, creditsPerThousandTokens: rate ?? null };
    return { modelRates: await this.service.saveRate(actor, input) };
  }

  @FieldResolver(() => Float, `The credits that count against the monthly cap. ${FOR_MANAGERS}`)
  creditsThisMonth(@Root() workspace: Workspace, @CurrentActor() actor: Actor): Promise<number> {
    return this.service.creditsThisMonth(actor, workspace);
  }

  @FieldResolver(() => VisitorUsageToday, `Today's use of the webchat's allowance. ${FOR_MANAGERS}`)
  visitorUsage(
    @Root() workspace: Workspace,
    @CurrentActor() actor: Actor,
  ): Promise<VisitorUsageToday> {
    return this.service.visitorUsage(actor, workspace);
  }
}
