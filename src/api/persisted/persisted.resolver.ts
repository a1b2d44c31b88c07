import type { GraphQLResolveInfo } from 'graphql';
import { Info } from 'type-graphql';
import {
  Arg,
  ID,
  Int,
  Json,
  Mutation,
  ObjectType,
  OptionalField,
  Resolver,
} from '../../platform/graphql/decorators.js';
import { Payload } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import type { PersistedOperations } from './persisted-operations.js';

@ObjectType('The result of registering operations.')
class PersistedOperationsPayload extends Payload {
  @OptionalField(() => Int, 'How many operations the manifest holds. Null on failure.')
  registered?: number;
}

@Resolver()
export class PersistedOperationsResolver {
  constructor(private readonly operations: PersistedOperations) {}

  @Mutation(
    () => PersistedOperationsPayload,
    'Registers an Apollo persisted-query manifest for one key, all or none. Requires `WORKSPACE_MANAGE`.',
  )
  async persistedOperationsRegister(
    @CurrentActor() actor: Actor,
    @Arg('apiKeyId', () => ID, 'The key that may run them.') apiKeyId: string,
    @Arg('manifest', () => Json, 'Each `id` is the SHA-256 of its `body`.') manifest: unknown,
    @Info() { schema }: GraphQLResolveInfo,
  ): Promise<PersistedOperationsPayload> {
    return { registered: await this.operations.register(actor, apiKeyId, manifest, schema) };
  }
}
