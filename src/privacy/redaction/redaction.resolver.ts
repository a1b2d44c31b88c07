import { MessagePayload } from '../../conversations/messages/message.resolver.js';
import { Arg, ID, Mutation, Resolver } from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import type { RedactionService } from './redaction.service.js';

@Resolver()
export class RedactionResolver {
  constructor(private readonly service: RedactionService) {}

  @Mutation(
    () => MessagePayload,
    "Removes a message's words and its file for good, with Crivo's copies of them. One that is still queued does not leave. A repeat changes nothing. Requires `CONVERSATIONS_WRITE`.",
  )
  async messageRedact(
    @CurrentActor() actor: Actor,
    @Arg('id', () => ID, "The message's id.") id: string,
  ): Promise<MessagePayload> {
    return { message: await this.service.redact(actor, id) };
  }
}
