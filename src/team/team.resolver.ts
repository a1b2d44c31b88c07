import {
  Arg,
  ID,
  Mutation,
  ObjectType,
  OptionalArg,
  OptionalField,
  Resolver,
} from '../platform/graphql/decorators.js';
import { Payload } from '../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { Conversation, ConversationStatus } from '../conversations/conversation.js';
import { ConversationIdArg, ConversationPayload } from '../conversations/conversation.resolver.js';
import { LastSeenArg } from '../conversations/stale-view.js';
import type { TeamService } from './team.service.js';

@ObjectType('The result of changing several conversations.')
class ConversationsPayload extends Payload {
  @OptionalField(() => [Conversation], 'The conversations, in the order given. Null on failure.')
  conversations?: Conversation[];
}

@Resolver()
export class TeamResolver {
  constructor(private readonly team: TeamService) {}

  @Mutation(
    () => ConversationPayload,
    'Claims a conversation (`TEAM`), queues it, returns it to the agent or resolves it. Requires `CONVERSATIONS_WRITE`, or `REVIEWS_REQUEST` to return one to an external agent.',
  )
  async conversationSetStatus(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
    @Arg('status', () => ConversationStatus, 'The new status.') status: ConversationStatus,
    @OptionalArg('force', () => Boolean, 'Claim it even though someone else has it.', false)
    force: boolean | null,
    @LastSeenArg() lastSeen: string | null,
  ): Promise<{ conversation: Conversation }> {
    const options = { force: force === true, lastSeen };
    return { conversation: await this.team.setStatus(actor, id, status, options) };
  }

  @Mutation(
    () => ConversationsPayload,
    'Returns conversations to their agents, all or none. Requires `CONVERSATIONS_WRITE`.',
  )
  async conversationsReturn(
    @CurrentActor() actor: Actor,
    @Arg('ids', () => [ID], 'At most 200 conversations.') ids: string[],
  ): Promise<ConversationsPayload> {
    return { conversations: await this.team.returnToAgent(actor, ids) };
  }

  @Mutation(() => ConversationPayload, 'Adds a tag. Requires `CONVERSATIONS_WRITE`.')
  async conversationAddTag(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
    @Arg('tag', () => String, 'At most 64 characters.') tag: string,
  ): Promise<{ conversation: Conversation }> {
    return { conversation: await this.team.addTag(actor, id, tag) };
  }

  @Mutation(() => ConversationPayload, 'Removes a tag. Requires `CONVERSATIONS_WRITE`.')
  async conversationRemoveTag(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
    @Arg('tag', () => String, 'The tag.') tag: string,
  ): Promise<{ conversation: Conversation }> {
    return { conversation: await this.team.removeTag(actor, id, tag) };
  }
}
