import {
  Arg,
  FieldResolver,
  Mutation,
  Query,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { payloadOf } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { checkOf } from '../checks/checks.js';
import { GuardrailKind } from '../kinds.js';
import { Decision } from './decision.js';
import type { DecisionService } from './decision.service.js';

const TO_READ = 'Requires `INTEGRATIONS_MANAGE`, `AGENTS_MANAGE` or `CONVERSATIONS_READ`.';
const TO_CHANGE = 'It applies to every agent of the workspace. Requires `INTEGRATIONS_MANAGE`.';

const DecisionPayload = payloadOf(
  Decision,
  'The result of changing a decision.',
  'The version now in force.',
);

@Resolver(() => Decision)
export class DecisionResolver {
  constructor(private readonly service: DecisionService) {}

  @Query(() => [Decision], `The decision in force for each judged check. ${TO_READ}`)
  decisions(@CurrentActor() actor: Actor): Promise<Decision[]> {
    return this.service.list(actor);
  }

  @Query(() => [Decision], `Every version of one decision, newest first. ${TO_READ}`)
  decisionVersions(
    @CurrentActor() actor: Actor,
    @Arg('kind', () => GuardrailKind, 'A judged check.') kind: GuardrailKind,
  ): Promise<Decision[]> {
    return this.service.versions(actor, kind);
  }

  @Mutation(() => DecisionPayload, `Makes a new version of a decision. ${TO_CHANGE}`)
  async decisionSave(
    @CurrentActor() actor: Actor,
    @Arg('kind', () => GuardrailKind, 'A judged check.') kind: GuardrailKind,
    @Arg('question', () => String, 'The answer yes fails the check. At most 4,000 characters.')
    question: string,
  ): Promise<{ decision: Decision }> {
    return { decision: await this.service.save(actor, kind, question) };
  }

  @Mutation(() => DecisionPayload, `Makes a new version with the default question. ${TO_CHANGE}`)
  async decisionRestore(
    @CurrentActor() actor: Actor,
    @Arg('kind', () => GuardrailKind, 'A judged check.') kind: GuardrailKind,
  ): Promise<{ decision: Decision }> {
    return { decision: await this.service.save(actor, kind, null) };
  }

  @FieldResolver(() => String, "The check's name in Portuguese.")
  label(@Root() { kind }: Decision): string {
    return checkOf(kind).label;
  }
}
