import { forTeam } from '../../conversations/access.js';
import { Conversation } from '../../conversations/conversation.js';
import { FieldResolver, NULLABLE, Resolver, Root } from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import type { RunReader } from './run-reader.js';
import { TriggerRan, TriggerRun } from './trigger-run.js';

@Resolver(() => TriggerRan)
export class TriggerRanResolver {
  constructor(private readonly runs: RunReader) {}

  @FieldResolver(() => TriggerRun, 'The call, as it stands now.')
  run(@Root() event: TriggerRan): Promise<TriggerRun | null> {
    return this.runs.load(event.runId);
  }
}

@Resolver(() => Conversation)
export class ConversationWritesResolver {
  constructor(private readonly runs: RunReader) {}

  @FieldResolver(
    () => [TriggerRun],
    'The last 20 writing actions, oldest first: what the agent has already done. For the team.',
    NULLABLE,
  )
  async writes(
    @Root() { id }: Conversation,
    @CurrentActor() actor: Actor,
  ): Promise<TriggerRun[] | null> {
    return forTeam(actor, () => this.runs.loadLatestWrites(id));
  }
}
