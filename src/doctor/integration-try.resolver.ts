import { IntegrationTryInput } from '../integrations/integration.inputs.js';
import {
  Arg,
  ID,
  Mutation,
  ObjectType,
  OptionalArg,
  OptionalField,
  Resolver,
} from '../platform/graphql/decorators.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import { Payload } from '../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import type { IntegrationTryService } from './integration-try.service.js';

@ObjectType('The result of testing settings that are not saved.')
class IntegrationTryPayload extends Payload {
  @OptionalField(
    () => Boolean,
    'Whether the service accepted them, even if its WhatsApp number is not paired. Null for a type with no test, and for a model provider at the credit cap.',
  )
  works?: boolean;

  @OptionalField(() => String, 'What the test found, or why it failed.')
  detail?: string;

  @OptionalField(() => Diagnostic, '`detail`, for a client to translate.')
  report?: Diagnostic;
}

@Resolver()
export class IntegrationTryResolver {
  constructor(private readonly service: IntegrationTryService) {}

  @Mutation(
    () => IntegrationTryPayload,
    "Tests an integration's settings, and stores nothing. A model provider is asked for one short reply, which counts as usage. Requires `INTEGRATIONS_MANAGE`.",
  )
  async integrationTry(
    @CurrentActor() actor: Actor,
    @Arg('input', () => IntegrationTryInput, 'The settings.') input: IntegrationTryInput,
    @OptionalArg('id', () => ID, 'A stored integration, which gives what `input` leaves out.')
    id?: string | null,
  ): Promise<IntegrationTryPayload> {
    return (await this.service.run(actor, id ?? null, input)) ?? {};
  }
}
