import type { Conversation } from '../../conversations/conversation.js';
import {
  ConversationIdArg,
  ConversationPayload,
} from '../../conversations/conversation.resolver.js';
import {
  Arg,
  Mutation,
  OptionalArg,
  Resolver,
  Subscription,
} from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { Presence } from './presence.js';
import type { PresenceService } from './presence.service.js';

@Resolver()
export class PresenceResolver {
  constructor(private readonly presence: PresenceService) {}

  @Mutation(
    () => ConversationPayload,
    'Tells colleagues that you are writing a reply, for 12 seconds unless it is repeated. The contact is not told. Requires `CONVERSATIONS_WRITE`.',
  )
  async conversationSetTyping(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
    @Arg('isTyping', () => Boolean, 'False ends it at once.') isTyping: boolean,
  ): Promise<{ conversation: Conversation }> {
    return { conversation: await this.presence.setTyping(actor, id, isTyping) };
  }

  @Subscription(
    () => [Presence],
    'Who else is viewing the conversation or typing: the whole list, at once and whenever it changes. Requires `CONVERSATIONS_READ`.',
  )
  conversationPresence(
    @CurrentActor() actor: Actor,
    @ConversationIdArg('conversationId') conversationId: string,
    @OptionalArg(
      'isViewing',
      () => Boolean,
      'Show you to the others while you are subscribed.',
      false,
    )
    isViewing: boolean | null,
  ): Promise<AsyncIterable<Presence[]>> {
    return this.presence.follow(actor, conversationId, isViewing === true);
  }
}
