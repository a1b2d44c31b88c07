import { Conversation } from '../../conversations/conversation.js';
import {
  ConversationIdArg,
  ConversationPayload,
} from '../../conversations/conversation.resolver.js';
import { SummaryCoverage } from '../../conversations/summary-coverage.js';
import { TeamFieldResolver } from '../../conversations/team-fields.js';
import {
  DateTime,
  FieldResolver,
  Mutation,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import type { SummaryService } from './summary.service.js';

@Resolver(() => Conversation)
export class SummaryResolver {
  constructor(private readonly service: SummaryService) {}

  @Mutation(
    () => ConversationPayload,
    "Has the agent's model write the conversation's `summary`, from its latest 60 messages. A missing or failing model gives `CONFLICT`, and the credit cap `LIMIT_EXCEEDED`. Requires `CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`.",
  )
  async conversationSummarize(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
  ): Promise<{ conversation: Conversation }> {
    return { conversation: await this.service.summarize(actor, id) };
  }

  @TeamFieldResolver(
    () => SummaryCoverage,
    'What `summary` covers. Null when the agent worded it in a turn. For the team.',
  )
  async summaryCoverage(@Root() { id, summary }: Conversation): Promise<SummaryCoverage | null> {
    return summary === null ? null : this.service.loadCoverage(id);
  }
}

@Resolver(() => SummaryCoverage)
export class SummaryCoverageResolver {
  @FieldResolver(() => DateTime, 'When the first that was read was stored.')
  from(@Root() { from }: SummaryCoverage): Date {
    return new Date(from);
  }

  @FieldResolver(() => DateTime, 'When the last was. The summary knows of nothing later.')
  to(@Root() { to }: SummaryCoverage): Date {
    return new Date(to);
  }
}
