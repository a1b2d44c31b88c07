import { HiddenData } from '../hidden-data/kinds.js';
import { OpeningHours } from '../hours/hours.js';
import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Arg,
  FieldResolver,
  IdArg,
  Int,
  Mutation,
  NULLABLE,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { payloadOf } from '../platform/graphql/payload.js';
import { CurrentActor, requirePermission, type Actor } from '../workspaces/actor.js';
import type { AgentSettings } from './agent-version.js';
import { AgentCreateInput, AgentUpdateInput } from './agent.inputs.js';
import { Agent, MODEL_FIELDS, ReasoningEffort, ReviewErrorPolicy } from './agent.js';
import type { AgentService } from './agent.service.js';
import { FollowUp } from './follow-up.js';

const AgentConnection = connectionOf(Agent);
export const AgentPayload = payloadOf(Agent, 'The result of changing an agent.');

@Resolver(() => Agent)
export class AgentResolver {
  constructor(private readonly service: AgentService) {}

  @Query(() => Agent, 'One agent. Requires `AGENTS_MANAGE` or `CONVERSATIONS_READ`.', NULLABLE)
  agent(@CurrentActor() actor: Actor, @IdArg('agent') id: string): Promise<Agent | null> {
    return this.service.find(actor, id);
  }

  @Query(
    () => AgentConnection,
    'Agents, oldest first. Requires `AGENTS_MANAGE` or `CONVERSATIONS_READ`.',
  )
  agents(@CurrentActor() actor: Actor, @PageArgs() page: PageRequest): Promise<Page<Agent>> {
    return this.service.list(actor, page);
  }

  @Mutation(
    () => AgentPayload,
    'Makes an agent, with every guardrail off. Requires `AGENTS_MANAGE`.',
  )
  async agentCreate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => AgentCreateInput, 'The agent.') input: AgentCreateInput,
  ): Promise<{ agent: Agent }> {
    return { agent: await this.service.create(actor, input) };
  }

  @Mutation(
    () => AgentPayload,
    'Changes an agent, from its next turn on. Requires `AGENTS_MANAGE`.',
  )
  async agentUpdate(
    @CurrentActor() actor: Actor,
    @IdArg('agent') id: string,
    @Arg('input', () => AgentUpdateInput, 'The changes.') input: AgentUpdateInput,
  ): Promise<{ agent: Agent }> {
    return { agent: await this.service.update(actor, id, input) };
  }

  @FieldResolver(() => String, 'What the agent knows and how it behaves. Requires `AGENTS_MANAGE`.')
  instructions(@Root() agent: Agent, @CurrentActor() actor: Actor): Promise<string> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.setting(agent, 'instructions');
  }

  @FieldResolver(() => [String], 'What the agent works towards. Requires `AGENTS_MANAGE`.')
  goals(@Root() agent: Agent, @CurrentActor() actor: Actor): Promise<string[]> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.setting(agent, 'goals');
  }

  @FieldResolver(
    () => [String],
    'Data that the agent may give out, besides its instructions. Requires `AGENTS_MANAGE`.',
  )
  shareable(@Root() agent: Agent, @CurrentActor() actor: Actor): Promise<string[]> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.setting(agent, 'shareable');
  }

  @FieldResolver(() => String, 'What a contact receives on a handoff.')
  holdingMessage(@Root() agent: Agent): Promise<string> {
    return this.setting(agent, 'holdingMessage');
  }

  @FieldResolver(() => Int, 'The most trigger calls behind one draft.')
  maxInteractions(@Root() agent: Agent): Promise<number> {
    return this.setting(agent, 'maxInteractions');
  }

  @FieldResolver(() => String, MODEL_FIELDS.model, NULLABLE)
  model(@Root() agent: Agent): Promise<string | null> {
    return this.setting(agent, 'model');
  }

  @FieldResolver(() => ReasoningEffort, MODEL_FIELDS.reasoningEffort, NULLABLE)
  reasoningEffort(@Root() agent: Agent): Promise<ReasoningEffort | null> {
    return this.setting(agent, 'reasoningEffort');
  }

  @FieldResolver(() => String, MODEL_FIELDS.judgeModel, NULLABLE)
  judgeModel(@Root() agent: Agent): Promise<string | null> {
    return this.setting(agent, 'judgeModel');
  }

  @FieldResolver(() => ReasoningEffort, MODEL_FIELDS.judgeReasoningEffort, NULLABLE)
  judgeReasoningEffort(@Root() agent: Agent): Promise<ReasoningEffort | null> {
    return this.setting(agent, 'judgeReasoningEffort');
  }

  @FieldResolver(() => String, MODEL_FIELDS.fallbackModel, NULLABLE)
  fallbackModel(@Root() agent: Agent): Promise<string | null> {
    return this.setting(agent, 'fallbackModel');
  }

  @FieldResolver(() => String, 'The IANA zone of the date and time that the model is told.')
  timeZone(@Root() agent: Agent): Promise<string> {
    return this.setting(agent, 'timeZone');
  }

  @FieldResolver(() => Int, 'About how many tokens of earlier conversation the model receives.')
  historyTokens(@Root() agent: Agent): Promise<number> {
    return this.setting(agent, 'historyTokens');
  }

  @FieldResolver(() => ReviewErrorPolicy, 'What happens when the judge fails.')
  onReviewError(@Root() agent: Agent): Promise<ReviewErrorPolicy> {
    return this.setting(agent, 'onReviewError');
  }

  @FieldResolver(() => [HiddenData], 'The personal data that its models receive as tokens.')
  hiddenData(@Root() agent: Agent): Promise<HiddenData[]> {
    return this.setting(agent, 'hiddenData');
  }

  @FieldResolver(() => OpeningHours, 'When the business is open. Null means always.', NULLABLE)
  hours(@Root() agent: Agent): Promise<OpeningHours | null> {
    return this.setting(agent, 'hours');
  }

  @FieldResolver(() => [FollowUp], 'What it may write after a silence. Requires `AGENTS_MANAGE`.')
  followUps(@Root() agent: Agent, @CurrentActor() actor: Actor): Promise<FollowUp[]> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.setting(agent, 'followUps');
  }

  @FieldResolver(() => String, 'The satisfaction question after a visit. Null for none.', NULLABLE)
  ratingQuestion(@Root() agent: Agent): Promise<string | null> {
    return this.setting(agent, 'ratingQuestion');
  }

  private async setting<Key extends keyof AgentSettings>(
    agent: Agent,
    key: Key,
  ): Promise<AgentSettings[Key]> {
    return (await this.service.documentOf(agent)).settings[key];
  }
}
