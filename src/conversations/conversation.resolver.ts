import { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import { deletedMeanwhile } from '../platform/errors.js';
import {
  Arg,
  FieldResolver,
  ID,
  IdArg,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  Root,
  type ArgumentDecorator,
} from '../platform/graphql/decorators.js';
import { DeletePayload, payloadOf } from '../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { CurrentCaller, type Caller } from '../workspaces/caller.js';
import { TeamFieldResolver } from './team-fields.js';
import { Contact } from './contacts/contact.js';
import type { ConversationStore } from './conversation-store.js';
import { ConversationStartInput } from './conversation.inputs.js';
import { Conversation } from './conversation.js';
import type { ConversationService } from './conversation.service.js';
import type { VisitorService } from './webchat/visitor.service.js';

export function ConversationIdArg(name = 'id'): ArgumentDecorator {
  return IdArg('conversation', name);
}

export const ConversationPayload = payloadOf(
  Conversation,
  'The result of changing a conversation.',
);

@ObjectType('A conversation and the token for its contact.')
export class ConversationStartPayload extends ConversationPayload {
  @OptionalField(
    () => String,
    'Lets the contact write in this conversation and read what was delivered. Shown only here. Null for `COPILOT`.',
  )
  contactToken?: string | null;
}

@Resolver(() => Conversation)
export class ConversationResolver {
  constructor(
    private readonly service: ConversationService,
    private readonly store: ConversationStore,
    private readonly agents: AgentService,
    private readonly visitors: VisitorService,
  ) {}

  @Query(
    () => Conversation,
    'One conversation. Requires `CONVERSATIONS_READ` or its token.',
    NULLABLE,
  )
  conversation(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
  ): Promise<Conversation | null> {
    return this.service.find(actor, id);
  }

  @Mutation(
    () => ConversationStartPayload,
    'Starts a conversation. Requires `CONVERSATIONS_WRITE`. With no credential, it starts a visitor as `webchatStart` does.',
  )
  conversationStart(
    @CurrentActor() actor: Actor,
    @CurrentCaller() caller: Caller,
    @Arg('agentId', () => ID, 'The agent that answers.') agentId: string,
    @OptionalArg('input', () => ConversationStartInput, 'The mode and the contact.')
    input: ConversationStartInput | null,
  ): Promise<ConversationStartPayload> {
    return actor.kind === 'anonymous'
      ? this.visitors.startWithoutCredential(caller, agentId, input ?? {})
      : this.service.start(actor, agentId, input ?? {});
  }

  @Mutation(
    () => ConversationStartPayload,
    "Revokes a conversation's contact token and makes another. A channel's conversation has none. Requires `CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`.",
  )
  contactTokenReplace(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
  ): Promise<ConversationStartPayload> {
    return this.service.replaceToken(actor, id);
  }

  @Mutation(
    () => DeletePayload,
    'Deletes a conversation with its messages, events, runs and reviews. Requires `CONVERSATIONS_WRITE`. An attendant deletes only their own copilot talks.',
  )
  async conversationDelete(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.delete(actor, id) };
  }

  @Mutation(
    () => DeletePayload,
    'Deletes an agent with its triggers, guardrails, channels and test conversations. Requires `AGENTS_MANAGE`.',
  )
  async agentDelete(
    @CurrentActor() actor: Actor,
    @IdArg('agent') id: string,
    @OptionalArg(
      'withConversations',
      () => Boolean,
      'Also delete its live conversations, which otherwise give `CONFLICT`. Requires `CONVERSATIONS_WRITE`.',
      false,
    )
    withConversations: boolean | null,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.deleteAgent(actor, id, withConversations === true) };
  }

  @TeamFieldResolver(() => Agent, 'Null for a contact, as is every field meant for the team.')
  agent(@Root() { agentId }: Conversation): Promise<Agent | null> {
    return this.agents.load(agentId);
  }

  @FieldResolver(() => String, "The agent's name, which the contact may see.")
  async agentName(@Root() { agentId }: Conversation): Promise<string> {
    const agent = await this.agents.load(agentId);
    if (!agent) throw deletedMeanwhile();
    return agent.name;
  }

  @TeamFieldResolver(() => Contact, 'Who is writing. For the team.')
  contact(@Root() root: Conversation): Promise<Contact | null> {
    return this.store.contactOf(root);
  }
}
