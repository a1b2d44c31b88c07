import type { GraphQLResolveInfo } from 'graphql';
import { Info } from 'type-graphql';
import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, PageArgs } from '../../platform/graphql/connection.js';
import {
  Arg,
  FieldResolver,
  ID,
  IdArg,
  Int,
  Json,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { operationNameOf } from '../../platform/graphql/operation-name.js';
import { Payload } from '../../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { PersistedOperation } from './persisted-operation.js';
import type { PersistedService } from './persisted.service.js';

const PersistedOperationConnection = connectionOf(PersistedOperation);
const TO_CHANGE = 'Requires `WORKSPACE_MANAGE`, and not a key on persisted operations.';
const MANIFEST =
  "Apollo's manifest or graphql-codegen's persisted-documents.json, as JSON or as the file's text. Each id is the SHA-256 of its document.";

@ObjectType('The result of registering operations.')
class PersistedOperationsPayload extends Payload {
  @OptionalField(() => Int, 'How many operations the manifest holds. Null on failure.')
  registered?: number;
}

@ObjectType('The result of revoking operations.')
class PersistedOperationsRevokePayload extends Payload {
  @OptionalField(() => Int, 'How many operations the key lost. Null on failure.')
  revoked?: number;
}

@Resolver(() => PersistedOperation)
export class PersistedOperationsResolver {
  constructor(private readonly service: PersistedService) {}

  @Query(
    () => PersistedOperationConnection,
    'The operations registered for one key, by hash. Requires `WORKSPACE_MANAGE`.',
  )
  persistedOperations(
    @CurrentActor() actor: Actor,
    @IdArg('key', 'apiKeyId') apiKeyId: string,
    @PageArgs() page: PageRequest,
  ): Promise<Page<PersistedOperation>> {
    return this.service.list(actor, apiKeyId, page);
  }

  @Mutation(
    () => PersistedOperationsPayload,
    `Adds a manifest's operations to those of one key, all or none. ${TO_CHANGE}`,
  )
  async persistedOperationsRegister(
    @CurrentActor() actor: Actor,
    @Arg('apiKeyId', () => ID, 'The key that may run them.') apiKeyId: string,
    @Arg('manifest', () => Json, MANIFEST) manifest: unknown,
    @Info() { schema }: GraphQLResolveInfo,
  ): Promise<PersistedOperationsPayload> {
    return { registered: await this.service.register(actor, apiKeyId, manifest, schema) };
  }

  @Mutation(
    () => PersistedOperationsRevokePayload,
    `Takes operations from one key, all or none, and ends its subscriptions to them. ${TO_CHANGE}`,
  )
  async persistedOperationsRevoke(
    @CurrentActor() actor: Actor,
    @Arg('apiKeyId', () => ID, 'The key that loses them.') apiKeyId: string,
    @Arg('hashes', () => [String], "The operations' hashes.") hashes: string[],
  ): Promise<PersistedOperationsRevokePayload> {
    return { revoked: await this.service.revoke(actor, apiKeyId, hashes) };
  }

  @FieldResolver(
    () => String,
    "The operation's name. Null when it has none, or the document holds several.",
    NULLABLE,
  )
  name(@Root() { body }: PersistedOperation): string | null {
    return operationNameOf(body);
  }
}
