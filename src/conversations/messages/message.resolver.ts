import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, TwoWayPageArgs } from '../../platform/graphql/connection.js';
import {
  Arg,
  defineEnum,
  FieldResolver,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalField,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { Payload } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { MessageInput } from '../conversation.inputs.js';
import { Conversation } from '../conversation.js';
import { ConversationIdArg } from '../conversation.resolver.js';
import { LastSeenArg } from '../stale-view.js';
import { Message } from './message.js';
import type { MessageService } from './message.service.js';
import { Quote, toQuote } from './quote.js';
import { Reaction, reactionsOn } from './reactions.js';

const MessageConnection = connectionOf(Message);

const MessageDestination = defineEnum('MessageDestination', "Where the team's message went.", {
  WHATSAPP: "It was queued on the conversation's channel. `delivery` tells how far it gets.",
  CONVERSATION_ONLY:
    'The conversation has no channel, so nothing reaches WhatsApp. Its webchat or API client shows the message.',
});

@ObjectType('The result of sending a message.')
export class MessagePayload extends Payload {
  @OptionalField(() => Message, 'The stored message. Null on failure.')
  message?: Message;

  @OptionalField(() => MessageDestination, 'Where it went, for a message that the team just sent.')
  destination?: keyof typeof MessageDestination;
}

export function asSent(message: Message): MessagePayload {
  return { message, destination: message.delivery === null ? 'CONVERSATION_ONLY' : 'WHATSAPP' };
}

@Resolver(() => Message)
export class MessageResolver {
  constructor(private readonly service: MessageService) {}

  @Mutation(
    () => MessagePayload,
    'A message from the team, which takes the conversation over. Requires `CONVERSATIONS_WRITE`.',
  )
  async teamMessageSend(
    @CurrentActor() actor: Actor,
    @ConversationIdArg('conversationId') conversationId: string,
    @Arg('input', () => MessageInput, 'The message.') input: MessageInput,
    @LastSeenArg() lastSeen: string | null,
  ): Promise<MessagePayload> {
    return asSent(await this.service.sendAsTeam(actor, conversationId, input, lastSeen));
  }

  @FieldResolver(() => Quote, 'The message that it replies to, if it quotes one.', NULLABLE)
  quote(@Root() { quote }: Message): Promise<Quote> | Quote | null {
    if (!quote?.messageId) return quote && toQuote(quote, null);
    return this.service.load(quote.messageId).then((quoted) => toQuote(quote, quoted));
  }

  @FieldResolver(() => [Reaction], "The contact's reaction to it and the team's, if any.")
  reactions(@Root() message: Message): Reaction[] {
    return reactionsOn(message);
  }
}

@Resolver(() => Conversation)
export class ConversationMessagesResolver {
  constructor(private readonly service: MessageService) {}

  @FieldResolver(
    () => MessageConnection,
    'Oldest first. Also pages backwards with `last` and `before`.',
  )
  messages(
    @Root() conversation: Conversation,
    @CurrentActor() actor: Actor,
    @TwoWayPageArgs() page: PageRequest,
  ): Promise<Page<Message>> {
    return this.service.page(actor, conversation, page);
  }
}
