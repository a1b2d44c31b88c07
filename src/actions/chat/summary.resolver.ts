import type { Conversation } from '../../conversations/conversation.js';
import {
  ConversationIdArg,
  ConversationPayload,
} from '../../conversations/conversation.resolver.js';
import { Mutation, Resolver } from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import type { SummaryService } from './summary.service.js';

@Resolver()
export class SummaryResolver {
  constructor(private readonly service: SummaryService) {}

  @Mutation(
    () => ConversationPayload,
    "Has the agent's model write the conversation's `summary`. A missing or failing model gives `CONFLICT`, and the credit cap `LIMIT_EXCEEDED`. Requires `CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`.",
  )
  async conversationSummarize(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
  ): Promise<{ conversation: Conversation }> {
    return { conversation: await this.service.summarize(actor, id) };
  }
}
