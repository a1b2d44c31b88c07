import { AgentVersion } from '../agents/agent-version.js';
import { Agent } from '../agents/agent.js';
import { AgentPayload } from '../agents/agent.resolver.js';
import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Field,
  FieldResolver,
  ID,
  IdArg,
  Json,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import type { JsonObject } from '../platform/text/json.js';
import { Review } from '../reviews/review.js';
import { CurrentActor, type Actor, requirePermission } from '../workspaces/actor.js';
import { AuditAction, AuditSubject } from '../workspaces/audit/audit-entry.js';
import { ShownChange, toShown } from '../workspaces/audit/audit.resolver.js';
import type { Difference } from './differences.js';
import type { VersionService } from './version.service.js';

const AgentVersionConnection = connectionOf(AgentVersion);

@ObjectType("What a version changed in an agent's settings, or in one trigger or guardrail.")
class VersionDifference implements Difference {
  @Field(() => AuditAction, 'What was done.')
  action!: AuditAction;

  @Field(() => AuditSubject, '`AGENT`, `TRIGGER` or `GUARDRAIL`.')
  subject!: AuditSubject;

  @Field(() => ID, 'Its id. For a guardrail, its kind or `PRE_DECISION`.')
  subjectId!: string;

  @OptionalField(() => String, "The agent's or the trigger's name.")
  subjectName!: string | null;

  @Field(() => [ShownChange], 'What was set or changed.')
  changes!: ShownChange[];
}

@Resolver(() => AgentVersion)
export class VersionResolver {
  constructor(private readonly service: VersionService) {}

  @FieldResolver(
    () => String,
    'The member or key that published it, as named then. Null when Crivo did, on an upgrade or for a change of integrations. Requires `AGENTS_MANAGE`.',
    NULLABLE,
  )
  publishedBy(@Root() version: AgentVersion, @CurrentActor() actor: Actor): string | null {
    requirePermission(actor, 'AGENTS_MANAGE');
    return version.publishedBy;
  }

  @FieldResolver(
    () => Json,
    'The keys of `AgentCreateInput`, with `triggers`, `guardrails` and `preDecision` as their own inputs take them. Requires `AGENTS_MANAGE`.',
  )
  document(@Root() version: AgentVersion, @CurrentActor() actor: Actor): Promise<JsonObject> {
    return this.service.documentOf(actor, version);
  }

  @FieldResolver(
    () => [VersionDifference],
    'How it differs from the version before. Empty for the first. Requires `AGENTS_MANAGE`.',
  )
  async differences(
    @Root() version: AgentVersion,
    @CurrentActor() actor: Actor,
  ): Promise<VersionDifference[]> {
    const differences = await this.service.differencesOf(actor, version);
    return differences.map((each) => ({ ...each, changes: each.changes.map(toShown) }));
  }
}

@Resolver(() => Agent)
export class AgentVersionsResolver {
  constructor(private readonly service: VersionService) {}

  @FieldResolver(() => AgentVersion, 'The one that answers contacts.')
  version(@Root() agent: Agent): Promise<AgentVersion> {
    return this.service.publishedOf(agent);
  }

  @Query(
    () => AgentVersionConnection,
    "An agent's versions, newest first. Requires `AGENTS_MANAGE`.",
  )
  agentVersions(
    @CurrentActor() actor: Actor,
    @IdArg('agent', 'agentId') agentId: string,
    @PageArgs() page: PageRequest,
  ): Promise<Page<AgentVersion>> {
    return this.service.list(actor, agentId, page);
  }

  @Mutation(() => AgentPayload, 'Publishes a copy of an earlier version. Requires `AGENTS_MANAGE`.')
  async agentRollBack(
    @CurrentActor() actor: Actor,
    @IdArg('agent', 'agentId') agentId: string,
    @IdArg('version', 'versionId') versionId: string,
  ): Promise<{ agent: Agent }> {
    return { agent: await this.service.rollBack(actor, agentId, versionId) };
  }
}

@Resolver(() => Review)
export class ReviewVersionResolver {
  constructor(private readonly service: VersionService) {}

  @FieldResolver(
    () => AgentVersion,
    'The version that the draft was reviewed under. Null if that is from before agents had versions.',
    NULLABLE,
  )
  agentVersion(@Root() review: Review): Promise<AgentVersion | null> {
    return this.service.ofReview(review);
  }
}
