import { Field, Json, ObjectType } from '../platform/graphql/decorators.js';
import type { JsonObject } from '../platform/text/json.js';
import { jsonSchemaOf } from '../platform/validation.js';
import { IntegrationType, type IntegrationKind } from './integration-kind.js';

@ObjectType('What an integration of one type needs, so that a page can draw its form.')
export class IntegrationTypeInfo {
  @Field(() => IntegrationType, 'The service.')
  type!: IntegrationType;

  @Field(() => Json, 'The JSON Schema of `config`.')
  configSchema!: JsonObject;

  @Field(() => Json, 'The JSON Schema of `credentials`.')
  credentialsSchema!: JsonObject;

  @Field(() => Boolean, 'Whether `integrationTest` works for it.')
  hasTest!: boolean;
}

export function describeKind(kind: IntegrationKind): IntegrationTypeInfo {
  return {
    type: kind.type,
    configSchema: jsonSchemaOf(kind.config),
    credentialsSchema: jsonSchemaOf(kind.credentials),
    hasTest: kind.test !== undefined,
  };
}
