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
