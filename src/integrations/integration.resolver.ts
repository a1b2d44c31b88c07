import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Arg,
  FieldResolver,
  IdArg,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { DeletePayload, Payload, payloadOf } from '../platform/graphql/payload.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { IntegrationTypeInfo } from './integration-info.js';
import { UsingTrigger } from './integration-users.js';
import { IntegrationCreateInput, IntegrationUpdateInput } from './integration.inputs.js';
import { Integration } from './integration.js';
import type { IntegrationService } from './integration.service.js';

const IntegrationConnection = connectionOf(Integration);
const IntegrationPayload = payloadOf(Integration, 'The result of changing an integration.');
const TO_READ = 'Requires `INTEGRATIONS_MANAGE` or `AGENTS_MANAGE`.';
const TO_CHANGE = 'Requires `INTEGRATIONS_MANAGE`.';

@ObjectType('The result of trying an integration out.')
class IntegrationTestPayload extends Payload {
  @OptionalField(() => Boolean, 'Whether the service accepted a harmless read.')
  works?: boolean;

  @OptionalField(() => String, 'What the read found, or why it failed.')
  detail?: string;

  @OptionalField(() => Diagnostic, '`detail`, for a client to translate.')
  report?: Diagnostic;
}

@Resolver(() => Integration)
export class IntegrationResolver {
  constructor(private readonly service: IntegrationService) {}

  @Query(() => Integration, `One integration. ${TO_READ}`, NULLABLE)
  integration(
    @CurrentActor() actor: Actor,
    @IdArg('integration') id: string,
  ): Promise<Integration | null> {
    return this.service.find(actor, id);
  }

  @Query(() => IntegrationConnection, `Integrations, oldest first. ${TO_READ}`)
  integrations(
    @CurrentActor() actor: Actor,
    @PageArgs() page: PageRequest,
  ): Promise<Page<Integration>> {
    return this.service.list(actor, page);
  }

  @Query(() => [IntegrationTypeInfo], `What each type of integration needs. ${TO_READ}`)
  integrationTypes(@CurrentActor() actor: Actor): IntegrationTypeInfo[] {
    return this.service.types(actor);
  }

  @Mutation(() => IntegrationTestPayload, `Makes a harmless read at the service. ${TO_CHANGE}`)
  integrationTest(
    @CurrentActor() actor: Actor,
    @IdArg('integration') id: string,
  ): Promise<IntegrationTestPayload> {
    return this.service.test(actor, id);
  }

  @Mutation(() => IntegrationPayload, `Stores credentials for an outside service. ${TO_CHANGE}`)
  async integrationCreate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => IntegrationCreateInput, 'The integration.') input: IntegrationCreateInput,
  ): Promise<{ integration: Integration }> {
    return { integration: await this.service.create(actor, input) };
  }

  @Mutation(() => IntegrationPayload, `Changes an integration. ${TO_CHANGE}`)
  async integrationUpdate(
    @CurrentActor() actor: Actor,
    @IdArg('integration') id: string,
    @Arg('input', () => IntegrationUpdateInput, 'The changes.') input: IntegrationUpdateInput,
  ): Promise<{ integration: Integration }> {
    return { integration: await this.service.update(actor, id, input) };
  }

  @Mutation(
    () => DeletePayload,
    `Deletes an integration that no channel uses. The triggers that use it stop, and \`warnings\` names them. ${TO_CHANGE}`,
  )
  async integrationDelete(
    @CurrentActor() actor: Actor,
    @IdArg('integration') id: string,
  ): Promise<DeletePayload> {
    const { id: deletedId, stopped } = await this.service.delete(actor, id);
    const warnings = stopped.map(
      ({ name, agentName }) =>
        `The trigger "${name}" of the agent "${agentName}" has stopped. Give it another integration.`,
    );
    return { deletedId, warnings };
  }

  @FieldResolver(() => [UsingTrigger], `The triggers that deleting it would stop. ${TO_READ}`)
  triggers(
    @Root() integration: Integration,
    @CurrentActor() actor: Actor,
  ): Promise<UsingTrigger[]> {
    return this.service.triggersUsing(actor, integration);
  }

  @FieldResolver(() => [String], 'What keeps it from working, and how to mend that.')
  warnings(@Root() integration: Integration): string[] {
    return this.warningReports(integration).map(({ message }) => message);
  }

  @FieldResolver(() => [Diagnostic], '`warnings`, for a client to translate.')
  warningReports(@Root() integration: Integration): Diagnostic[] {
    const fault = this.service.faultIn(integration);
    return fault ? [fault] : [];
  }
}
