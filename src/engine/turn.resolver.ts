import { MessageInput } from '../conversations/conversation.inputs.js';
import { ConversationIdArg } from '../conversations/conversation.resolver.js';
import { Message } from '../conversations/messages/message.js';
import { MessagePayload } from '../conversations/messages/message.resolver.js';
import {
  Arg,
  FieldResolver,
  Mutation,
  ObjectType,
  OptionalArg,
  Resolver,
  Root,
  Subscription,
} from '../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { CurrentCaller, type Caller } from '../workspaces/caller.js';
import { ReplyChunk, type ChunkRelay } from './chunks.js';
import { receiveMessage, type IntakeDependencies } from './message-intake.js';
import type { ReplyWaiter } from './reply-waiter.js';

@ObjectType("The result of sending a contact's message.")
class MessageSendPayload extends MessagePayload {
  replies?: Message[];
}

@Resolver(() => MessageSendPayload)
export class TurnResolver {
  constructor(
    private readonly deps: IntakeDependencies & { waiter: ReplyWaiter; chunks: ChunkRelay },
  ) {}

  @Mutation(
    () => MessageSendPayload,
    "A message from the contact. Requires `CONVERSATIONS_WRITE` or the conversation's token.",
  )
  async messageSend(
    @CurrentActor() actor: Actor,
    @CurrentCaller() caller: Caller,
    @ConversationIdArg('conversationId') conversationId: string,
    @Arg('input', () => MessageInput, 'The message.') input: MessageInput,
    @OptionalArg('wait', () => Boolean, 'Return once its turn has ended, or after 60 s.', false)
    wait: boolean | null,
  ): Promise<MessageSendPayload> {
    const { messages, waiter } = this.deps;
    const admitted = await messages.admit(actor, caller, conversationId, input);
    const received = await receiveMessage(this.deps, admitted);
    const replies = wait ? await waiter.repliesTo(admitted.writer.workspaceId, received) : [];
    return { message: received.message, replies };
  }

  @FieldResolver(() => [Message], 'What the turn sent to the contact. Empty without `wait`.')
  replies(@Root() payload: MessageSendPayload): Message[] {
    return payload.replies ?? [];
  }

  @Subscription(
    () => ReplyChunk,
    "A reply as it is written, for an agent with no guardrail enabled. Requires `CONVERSATIONS_READ` or the conversation's token.",
  )
  replyChunks(
    @CurrentActor() actor: Actor,
    @ConversationIdArg('conversationId') conversationId: string,
  ): Promise<AsyncIterable<ReplyChunk>> {
    return this.deps.chunks.follow(actor, conversationId);
  }
}
