import {
  Arg,
  FieldResolver,
  IdArg,
  Mutation,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { Finding } from '../finding.js';
import { FindingPayload } from '../review.resolver.js';
import { Remedy } from './remedy.js';
import type { RemedyService } from './remedy.service.js';

@Resolver(() => Finding)
export class RemedyResolver {
  constructor(private readonly service: RemedyService) {}

  @FieldResolver(
    () => [Remedy],
    'For a phone, e-mail or sensitive number that would still fail: the changes that would let it pass. Empty without `AGENTS_MANAGE`.',
  )
  remedies(@Root() finding: Finding, @CurrentActor() actor: Actor): Promise<Remedy[]> {
    return this.service.list(actor, finding);
  }

  @Mutation(
    () => FindingPayload,
    "Applies one of a finding's remedies to its agent. A repeat changes nothing. Requires `AGENTS_MANAGE` and `CONVERSATIONS_READ`.",
  )
  async findingRemedyApply(
    @CurrentActor() actor: Actor,
    @IdArg('finding') id: string,
    @Arg('key', () => String, "The remedy's key.") key: string,
  ): Promise<{ finding: Finding }> {
    return { finding: await this.service.apply(actor, id, key) };
  }
}
