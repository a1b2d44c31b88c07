import { ApprovedTemplate } from '../../channels/approved-template.js';
import { LastSeenArg } from '../../conversations/stale-view.js';
import { TemplateMessageInput } from '../../conversations/conversation.inputs.js';
import { asSent, MessagePayload } from '../../conversations/messages/message.resolver.js';
import { Arg, IdArg, Mutation, Query, Resolver } from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import type { TemplateService } from './template.service.js';

@Resolver()
export class TemplateResolver {
  constructor(private readonly service: TemplateService) {}

  @Query(
    () => [ApprovedTemplate],
    "A channel's templates, as Meta lists them now. A gateway has none. Requires `CONVERSATIONS_WRITE`, `AGENTS_MANAGE` or `INTEGRATIONS_MANAGE`.",
  )
  approvedTemplates(
    @CurrentActor() actor: Actor,
    @IdArg('channel', 'channelId') channelId: string,
  ): Promise<ApprovedTemplate[]> {
    return this.service.list(actor, channelId);
  }

  @Mutation(
    () => MessagePayload,
    'A template from the team, which can go after the 24-hour window, and takes the conversation over. With no channel it reaches no phone, as `destination` says. Requires `CONVERSATIONS_WRITE`.',
  )
  async teamTemplateSend(
    @CurrentActor() actor: Actor,
    @IdArg('conversation', 'conversationId') conversationId: string,
    @Arg('input', () => TemplateMessageInput, 'The template.') input: TemplateMessageInput,
    @LastSeenArg() lastSeen: string | null,
  ): Promise<MessagePayload> {
    return asSent(await this.service.sendAsTeam(actor, conversationId, input, lastSeen));
  }
}
