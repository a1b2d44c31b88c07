import {
  Int,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
} from '../../platform/graphql/decorators.js';
import { Payload } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { RetentionPolicy } from './retention-policy.js';
import type { RetentionService } from './retention.service.js';

@ObjectType('The result of setting the retention period.')
class RetentionPolicyPayload extends Payload {
  @OptionalField(() => RetentionPolicy, 'The policy. Null when it is off, and on failure.')
  retentionPolicy?: RetentionPolicy | null;
}

@Resolver()
export class RetentionResolver {
  constructor(private readonly service: RetentionService) {}

  @Query(
    () => RetentionPolicy,
    'Null while everything is kept, as it is by default. Requires `WORKSPACE_MANAGE`, over the whole workspace.',
    NULLABLE,
  )
  retentionPolicy(@CurrentActor() actor: Actor): Promise<RetentionPolicy | null> {
    return this.service.find(actor);
  }

  @Mutation(
    () => RetentionPolicyPayload,
    'Sets the retention period, and at once starts deleting what is older, for good. Requires `WORKSPACE_MANAGE`, `CONVERSATIONS_READ` and `CONVERSATIONS_WRITE`, over the whole workspace.',
  )
  async retentionPolicySave(
    @CurrentActor() actor: Actor,
    @OptionalArg('days', () => Int, 'From 1 to 36,500. Null or left out, everything is kept.')
    days?: number | null,
  ): Promise<RetentionPolicyPayload> {
    return { retentionPolicy: await this.service.save(actor, days ?? null) };
  }
}
