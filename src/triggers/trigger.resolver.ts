import { ActionEffect } from '../actions/action.js';
import { Agent } from '../agents/agent.js';
import { AgentPayload } from '../agents/agent.resolver.js';
import {
  Arg,
  FieldResolver,
  IdArg,
  Json,
  Mutation,
  NULLABLE,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { DeletePayload, payloadOf } from '../platform/graphql/payload.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import type { JsonObject } from '../platform/text/json.js';
import { paced } from '../platform/scheduling/pacing.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { bindAction } from './bound-action.js';
import { offeredParameters } from './input-mapping.js';
import { toToolSchema } from './parameters.js';
import { TriggerCreateInput, TriggerUpdateInput } from './trigger.inputs.js';
import { Trigger, type VersionTrigger } from './trigger.js';
import type { TriggerService } from './trigger.service.js';

const TriggerPayload = payloadOf(Trigger, 'The result of changing a trigger.');

@Resolver(() => Trigger)
export class TriggerResolver {
  constructor(
    private readonly service: TriggerService,
    private readonly guardrails: { warningsAbout(trigger: VersionTrigger): Promise<Diagnostic[]> },
  ) {}

  @Query(() => Trigger, 'One trigger. Requires `AGENTS_MANAGE`.', NULLABLE)
  trigger(@CurrentActor() actor: Actor, @IdArg('trigger') id: string): Promise<Trigger | null> {
    return this.service.find(actor, id);
  }

  @Mutation(() => TriggerPayload, 'Adds a trigger to an agent. Requires `AGENTS_MANAGE`.')
  async triggerCreate(
    @CurrentActor() actor: Actor,
    @IdArg('agent', 'agentId') agentId: string,
    @Arg('input', () => TriggerCreateInput, 'The trigger.') input: TriggerCreateInput,
  ): Promise<{ trigger: Trigger }> {
    return { trigger: await this.service.create(actor, agentId, input) };
  }

  @Mutation(() => TriggerPayload, 'Changes a trigger. Requires `AGENTS_MANAGE`.')
  async triggerUpdate(
    @CurrentActor() actor: Actor,
    @IdArg('trigger') id: string,
    @Arg('input', () => TriggerUpdateInput, 'The changes.') input: TriggerUpdateInput,
  ): Promise<{ trigger: Trigger }> {
    return { trigger: await this.service.update(actor, id, input) };
  }

  @Mutation(() => DeletePayload, 'Deletes a trigger. Its runs stay. Requires `AGENTS_MANAGE`.')
  async triggerDelete(
    @CurrentActor() actor: Actor,
    @IdArg('trigger') id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.delete(actor, id) };
  }

  @Mutation(
    () => AgentPayload,
    'Imports triggers, all or none, replacing those of the same name. Requires `AGENTS_MANAGE`.',
  )
  async triggersImport(
    @CurrentActor() actor: Actor,
    @IdArg('agent', 'agentId') agentId: string,
    @Arg('document', () => Json, '`{"triggers": [...]}`, as a value or as text.') document: unknown,
  ): Promise<{ agent: Agent }> {
    return { agent: await this.service.import(actor, agentId, document) };
  }

  @FieldResolver(
    () => Json,
    "The JSON Schema that the model is offered: its `parameters`, or else the action's inputs.",
    NULLABLE,
  )
  inputs(@Root() { parameters, action }: Trigger): Promise<JsonObject> {
    return paced(() => toToolSchema(offeredParameters(parameters, bindAction(action))));
  }

  @FieldResolver(
    () => ActionEffect,
    'What its action does to the world, as it is set up.',
    NULLABLE,
  )
  effect(@Root() { action }: Trigger): ActionEffect {
    return bindAction(action).effect;
  }

  @FieldResolver(() => [String], 'What may keep the trigger from working as meant.')
  async warnings(@Root() trigger: VersionTrigger): Promise<string[]> {
    return (await this.warningReports(trigger)).map(({ message }) => message);
  }

  @FieldResolver(() => [Diagnostic], '`warnings`, for a client to translate.')
  async warningReports(@Root() trigger: VersionTrigger): Promise<Diagnostic[]> {
    const lists = [this.service.warnings(trigger), this.guardrails.warningsAbout(trigger)];
    return (await Promise.all(lists)).flat();
  }
}

@Resolver(() => Agent)
export class AgentTriggersResolver {
  constructor(private readonly service: TriggerService) {}

  @FieldResolver(() => [Trigger], 'Its triggers, oldest first. Requires `AGENTS_MANAGE`.')
  triggers(@Root() agent: Agent, @CurrentActor() actor: Actor): Promise<Trigger[]> {
    return this.service.list(actor, agent);
  }

  @FieldResolver(
    () => Json,
    'Its triggers as `triggersImport` takes them. Requires `AGENTS_MANAGE`.',
  )
  triggersDocument(@Root() agent: Agent, @CurrentActor() actor: Actor): Promise<JsonObject> {
    return this.service.export(actor, agent);
  }
}
