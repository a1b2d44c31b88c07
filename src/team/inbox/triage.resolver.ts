import { Conversation, ConversationStatus } from '../../conversations/conversation.js';
import {
  ConversationIdArg,
  ConversationPayload,
} from '../../conversations/conversation.resolver.js';
import { LastSeenArg } from '../../conversations/stale-view.js';
import type { Problem } from '../../platform/errors.js';
import {
  Arg,
  Field,
  ID,
  IdArg,
  InputType,
  Mutation,
  ObjectType,
  OptionalField,
  Resolver,
} from '../../platform/graphql/decorators.js';
import { Payload, UserError } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import type { Seen, TriageService } from './triage.service.js';

@InputType('A conversation, as a list showed it.')
class SeenConversationInput implements Seen {
  @Field(() => ID, "The conversation's id.")
  id!: string;

  @OptionalField(() => String, 'The `eventCursor` from before the list was read.')
  lastSeen?: string | null;
}

@ObjectType('A conversation that was left as it was.')
class SkippedConversation {
  @Field(() => ID, 'The id that was given.')
  id!: string;

  @Field(() => UserError, 'Why, as `conversationSetStatus` would have said it.')
  problem!: Problem;
}

@ObjectType('The result of returning or resolving several conversations.')
class ConversationsSetStatusPayload extends Payload {
  @OptionalField(() => [Conversation], 'Those that now have the status. Null on failure.')
  conversations?: Conversation[];

  @OptionalField(() => [SkippedConversation], 'The others. Null on failure.')
  skipped?: SkippedConversation[];
}

@Resolver()
export class TriageResolver {
  constructor(private readonly triage: TriageService) {}

  @Mutation(
    () => ConversationPayload,
    'Passes a conversation to a member, whoever has it. It becomes `TEAM`, and unread for them. Requires `CONVERSATIONS_WRITE`.',
  )
  async conversationAssign(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
    @IdArg('member', 'memberId') memberId: string,
    @LastSeenArg() lastSeen: string | null,
  ): Promise<{ conversation: Conversation }> {
    return { conversation: await this.triage.assign(actor, id, memberId, lastSeen) };
  }

  @Mutation(
    () => ConversationsSetStatusPayload,
    'Returns conversations to their agents, or resolves them. It skips any that changed since its `lastSeen`, or is gone, and fails if it finds none. Requires `CONVERSATIONS_WRITE`.',
  )
  conversationsSetStatus(
    @CurrentActor() actor: Actor,
    @Arg('conversations', () => [SeenConversationInput], 'At most 200.')
    conversations: SeenConversationInput[],
    @Arg('status', () => ConversationStatus, '`AGENT` or `RESOLVED`.') status: ConversationStatus,
  ): Promise<ConversationsSetStatusPayload> {
    return this.triage.close(actor, conversations, status);
  }
}
