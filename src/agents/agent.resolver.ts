import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Arg,
  FieldResolver,
  ID,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { Payload } from '../platform/graphql/payload.js';
import { CurrentActor, requirePermission, type Actor } from '../workspaces/actor.js';
import { AgentCreateInput, AgentUpdateInput } from './agent.inputs.js';
import { Agent, type Brief } from './agent.js';
import type { AgentService } from './agent.service.js';

const AgentConnection = connectionOf(Agent);

@ObjectType('The result of changing an agent.')
export class AgentPayload extends Payload {
  @OptionalField(() => Agent, 'The agent. Null on failure.')
  agent?: Agent;
}

function briefOf(agent: Agent, actor: Actor): Brief {
  requirePermission(actor, 'AGENTS_MANAGE');
  return agent;
}

@Resolver(() => Agent)
export class AgentResolver {
  constructor(private readonly service: AgentService) {}

  @Query(() => Agent, 'One agent. Requires `AGENTS_MANAGE` or `CONVERSATIONS_READ`.', NULLABLE)
  agent(
    @CurrentActor() actor: Actor,
    @Arg('id', () => ID, "The agent's id.") id: string,
  ): Promise<Agent | null> {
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
  ): Promise<AgentPayload> {
    return { agent: await this.service.create(actor, input) };
  }

  @Mutation(
    () => AgentPayload,
    'Changes an agent, from its next turn on. Requires `AGENTS_MANAGE`.',
  )
  async agentUpdate(
    @CurrentActor() actor: Actor,
    @Arg('id', () => ID, "The agent's id.") id: string,
    @Arg('input', () => AgentUpdateInput, 'The changes.') input: AgentUpdateInput,
  ): Promise<AgentPayload> {
    return { agent: await this.service.update(actor, id, input) };
  }

  @FieldResolver(() => String, 'What the agent knows and how it behaves. Requires `AGENTS_MANAGE`.')
  instructions(@Root() agent: Agent, @CurrentActor() actor: Actor): string {
    return briefOf(agent, actor).instructions;
  }

  @FieldResolver(() => [String], 'What the agent works towards. Requires `AGENTS_MANAGE`.')
  goals(@Root() agent: Agent, @CurrentActor() actor: Actor): string[] {
    return briefOf(agent, actor).goals;
  }

  @FieldResolver(
    () => [String],
    'Data that the agent may give out, besides its instructions. Requires `AGENTS_MANAGE`.',
  )
  shareable(@Root() agent: Agent, @CurrentActor() actor: Actor): string[] {
    return briefOf(agent, actor).shareable;
  }
}
