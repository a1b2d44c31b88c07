import { Field, InputType, Json, OptionalField } from '../platform/graphql/decorators.js';
import { IntegrationType } from './integration-kind.js';

@InputType('A new integration. `integrationTypes` lists the fields of each type.')
export class IntegrationCreateInput {
  @Field(() => IntegrationType, 'The service.')
  type!: IntegrationType;

  @Field(() => String, 'What the integration is for.')
  name!: string;

  @OptionalField(() => Json, 'The settings that are not secret.')
  config?: unknown;

  @Field(() => Json, 'The secrets.')
  credentials!: unknown;
}

@InputType('Changes to an integration. A field that is left out stays as it is.')
export class IntegrationUpdateInput {
  @OptionalField(() => String, 'What the integration is for.')
  name?: string | null;

  @OptionalField(() => Json, 'Replaces the settings. A new host needs `credentials` again.')
  config?: unknown;

  @OptionalField(() => Json, 'Replaces the secrets.')
  credentials?: unknown;
}

@InputType('Settings to test, as `integrationCreate` or `integrationUpdate` would take them.')
export class IntegrationTryInput {
  @OptionalField(() => IntegrationType, 'The service. Required without an `id`.')
  type?: IntegrationType | null;

  @OptionalField(() => Json, 'The settings that are not secret. A new host needs `credentials`.')
  config?: unknown;

  @OptionalField(() => Json, 'The secrets.')
  credentials?: unknown;
}
