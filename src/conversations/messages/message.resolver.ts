import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, TwoWayPageArgs } from '../../platform/graphql/connection.js';
import {
  Arg,
  FieldResolver,
  Mutation,
  ObjectType,
  OptionalField,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { Payload } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { MessageInput, TemplateMessageInput } from '../conversation.inputs.js';
import { Conversation } from '../conversation.js';
import { ConversationIdArg } from '../conversation.resolver.js';
import { Message } from './message.js';
import type { MessageService } from './message.service.js';

const MessageConnection = connectionOf(Message);

@ObjectType('The result of sending a message.')
export class MessagePayload extends Payload {
  @OptionalField(() => Message, 'The stored message. Null on failure.')
  message?: Message;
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
  ): Promise<MessagePayload> {
    return { message: await this.service.sendAsTeam(actor, conversationId, input) };
  }

  @Mutation(
    () => MessagePayload,
    'A template from the team, which can go after the 24-hour window, and takes the conversation over. Requires `CONVERSATIONS_WRITE`.',
  )
  async teamTemplateSend(
    @CurrentActor() actor: Actor,
    @ConversationIdArg('conversationId') conversationId: string,
    @Arg('input', () => TemplateMessageInput, 'The template.') input: TemplateMessageInput,
  ): Promise<MessagePayload> {
    return { message: await this.service.sendTemplate(actor, conversationId, input) };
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
