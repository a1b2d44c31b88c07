import { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import { deletedMeanwhile } from '../platform/errors.js';
import {
  Arg,
  FieldResolver,
  ID,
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
import { DeletePayload, Payload } from '../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { CurrentCaller, type Caller } from '../workspaces/caller.js';
import { forTeam } from './access.js';
import { Contact } from './contacts/contact.js';
import type { ConversationStore } from './conversation-store.js';
import { ConversationStartInput } from './conversation.inputs.js';
import { Conversation } from './conversation.js';
import type { ConversationService } from './conversation.service.js';
import { Handoff } from './handoff.js';
import { TeamMember } from './team-member.js';
import type { VisitorService } from './webchat/visitor.service.js';

export function ConversationIdArg(name = 'id'): ArgumentDecorator {
  return Arg(name, () => ID, "The conversation's id.");
}

@ObjectType('The result of changing a conversation.')
export class ConversationPayload extends Payload {
  @OptionalField(() => Conversation, 'The conversation. Null on failure.')
  conversation?: Conversation;
}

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
    @Arg('id', () => ID, "The agent's id.") id: string,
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

  @FieldResolver(() => Agent, 'Null for a contact, as is every field meant for the team.', NULLABLE)
  async agent(
    @Root() { agentId }: Conversation,
    @CurrentActor() actor: Actor,
  ): Promise<Agent | null> {
    return forTeam(actor, () => this.agents.load(agentId));
  }

  @FieldResolver(() => ID, "The agent's id. For the team.", NULLABLE)
  agentId(@Root() { agentId }: Conversation, @CurrentActor() actor: Actor): string | null {
    return forTeam(actor, () => agentId);
  }

  @FieldResolver(() => String, "The agent's name, which the contact may see.")
  async agentName(@Root() { agentId }: Conversation): Promise<string> {
    const agent = await this.agents.load(agentId);
    if (!agent) throw deletedMeanwhile();
    return agent.name;
  }

  @FieldResolver(() => Contact, 'Who is writing. For the team.', NULLABLE)
  async contact(@Root() root: Conversation, @CurrentActor() actor: Actor): Promise<Contact | null> {
    return forTeam(actor, () => this.store.contactOf(root));
  }

  @FieldResolver(() => [String], 'Its tags. For the team.', NULLABLE)
  tags(@Root() { tags }: Conversation, @CurrentActor() actor: Actor): string[] | null {
    return forTeam(actor, () => tags);
  }

  @FieldResolver(() => String, 'The latest summary. For the team.', NULLABLE)
  summary(@Root() { summary }: Conversation, @CurrentActor() actor: Actor): string | null {
    return forTeam(actor, () => summary);
  }

  @FieldResolver(() => TeamMember, 'Who has it, in status `TEAM`. For the team.', NULLABLE)
  assignee(@Root() { assignee }: Conversation, @CurrentActor() actor: Actor): TeamMember | null {
    return forTeam(actor, () => assignee);
  }

  @FieldResolver(
    () => Handoff,
    'Why it was handed off, while the team has it. For the team.',
    NULLABLE,
  )
  handoff(@Root() { handoff }: Conversation, @CurrentActor() actor: Actor): Handoff | null {
    return forTeam(actor, () => handoff);
  }
}
