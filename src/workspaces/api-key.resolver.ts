import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Arg,
  Field,
  ID,
  IdArg,
  InputType,
  Mutation,
  ObjectType,
  OptionalField,
  Query,
  Resolver,
} from '../platform/graphql/decorators.js';
import { payloadOf } from '../platform/graphql/payload.js';
import { CurrentActor, Permission, type Actor } from './actor.js';
import { ApiKey } from './api-key.js';
import type { ApiKeyService } from './api-key.service.js';

const ApiKeyConnection = connectionOf(ApiKey);
const ApiKeyPayload = payloadOf(ApiKey, 'The result of changing a key.', 'The key.');

@InputType('A new API key.')
class ApiKeyCreateInput {
  @Field(() => String, 'What the key is for.')
  name!: string;

  @Field(() => [Permission], 'What the key may do. You can grant only what you have.')
  permissions!: Permission[];

  @OptionalField(() => ID, 'Limits the key to this agent and its conversations.')
  agentId?: string | null;

  @OptionalField(() => Boolean, 'Lets the key run only the operations registered for it.')
  persistedOnly?: boolean | null;
}

@ObjectType('The result of making a key.')
class ApiKeyCreatePayload extends ApiKeyPayload {
  @OptionalField(() => String, 'The secret to send as a bearer token. It is shown only here.')
  secret?: string;
}

@Resolver()
export class ApiKeyResolver {
  constructor(private readonly keys: ApiKeyService) {}

  @Query(() => ApiKeyConnection, "The workspace's keys, oldest first. Requires `WORKSPACE_MANAGE`.")
  apiKeys(@CurrentActor() actor: Actor, @PageArgs() page: PageRequest): Promise<Page<ApiKey>> {
    return this.keys.list(actor, page);
  }

  @Mutation(() => ApiKeyCreatePayload, 'Makes a key. Requires `WORKSPACE_MANAGE`.')
  apiKeyCreate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => ApiKeyCreateInput, 'The key.') input: ApiKeyCreateInput,
  ): Promise<ApiKeyCreatePayload> {
    return this.keys.create(actor, input);
  }

  @Mutation(
    () => ApiKeyPayload,
    'Stops a key from working, and closes its subscriptions. Requires `WORKSPACE_MANAGE`.',
  )
  async apiKeyRevoke(
    @CurrentActor() actor: Actor,
    @IdArg('key') id: string,
  ): Promise<{ apiKey: ApiKey }> {
    return { apiKey: await this.keys.revoke(actor, id) };
  }
}
