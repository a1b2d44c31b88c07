import { Agent } from '../../agents/agent.js';
import { AgentPayload } from '../../agents/agent.resolver.js';
import {
  Arg,
  Field,
  FieldResolver,
  ID,
  IdArg,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalArg,
  Query,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { CurrentCaller, type Caller } from '../../workspaces/caller.js';
import { TeamFieldResolver } from '../team-fields.js';
import { Conversation } from '../conversation.js';
import { ConversationStartPayload } from '../conversation.resolver.js';
import type { VisitorService } from './visitor.service.js';
import { VisitorInput, WebchatInput } from './webchat.inputs.js';
import { Webchat } from './webchat.js';
import type { WebchatService } from './webchat.service.js';

@ObjectType('All that a visitor may know of an agent.')
class WebchatInfo {
  @Field(() => String, "The agent's name.")
  agentName!: string;
}

@Resolver(() => Agent)
export class WebchatResolver {
  constructor(private readonly service: WebchatService) {}

  @Query(
    () => WebchatInfo,
    "Null unless the agent's webchat is on and allows the calling page's origin. Needs no credential.",
    NULLABLE,
  )
  async webchatInfo(
    @CurrentCaller() caller: Caller,
    @IdArg('agent', 'agentId') agentId: string,
  ): Promise<WebchatInfo | null> {
    const agent = await this.service.findOpenAgent(caller, agentId);
    return agent && { agentName: agent.name };
  }

  @Mutation(() => AgentPayload, "Changes an agent's webchat. Requires `AGENTS_MANAGE`.")
  async webchatSave(
    @CurrentActor() actor: Actor,
    @IdArg('agent', 'agentId') agentId: string,
    @Arg('input', () => WebchatInput, 'The changes.') input: WebchatInput,
  ): Promise<{ agent: Agent }> {
    return { agent: await this.service.save(actor, agentId, input) };
  }

  @FieldResolver(() => Webchat, 'Its webchat, on or off. Requires `AGENTS_MANAGE`.')
  webchat(@Root() agent: Agent, @CurrentActor() actor: Actor): Promise<Webchat> {
    return this.service.read(actor, agent);
  }
}

@Resolver(() => Conversation)
export class VisitorResolver {
  constructor(private readonly service: VisitorService) {}

  @Mutation(
    () => ConversationStartPayload,
    "Starts a visitor's `LIVE` conversation, from a page that the agent's webchat allows. Needs no credential.",
  )
  webchatStart(
    @CurrentCaller() caller: Caller,
    @Arg('agentId', () => ID, 'The agent that answers.') agentId: string,
    @OptionalArg('visitor', () => VisitorInput, 'What the visitor says of themselves.')
    visitor: VisitorInput | null,
  ): Promise<ConversationStartPayload> {
    return this.service.start(caller, agentId, visitor);
  }

  @Query(
    () => Conversation,
    'The conversation that the credential belongs to. Requires a contact token.',
    NULLABLE,
  )
  currentConversation(@CurrentActor() actor: Actor): Promise<Conversation | null> {
    return this.service.conversationOf(actor);
  }

  @TeamFieldResolver(() => Boolean, 'Whether a webchat visitor started it. For the team.')
  fromWebchat(@Root() { id }: Conversation): Promise<boolean> {
    return this.service.isVisit(id);
  }
}
