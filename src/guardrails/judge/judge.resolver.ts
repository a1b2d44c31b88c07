import { Query, Resolver } from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { JudgeOutage, type JudgeHealth } from './judge-health.js';

@Resolver(() => JudgeOutage)
export class JudgeResolver {
  constructor(private readonly health: JudgeHealth) {}

  @Query(
    () => [JudgeOutage],
    'The agents whose judge has failed three times in a row or more, last within a day. Requires `AGENTS_MANAGE` or `CONVERSATIONS_READ`.',
  )
  judgeOutages(@CurrentActor() actor: Actor): Promise<JudgeOutage[]> {
    return this.health.outages(actor);
  }
}
