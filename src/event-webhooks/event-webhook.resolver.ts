import type { Page, PageRequest } from '../platform/database/paging.js';
import { connectionOf, PageArgs } from '../platform/graphql/connection.js';
import {
  Arg,
  FieldResolver,
  IdArg,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalArg,
  OptionalField,
  Query,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { DeletePayload, Payload, payloadOf } from '../platform/graphql/payload.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import { faultOf } from '../platform/reasons/reasons.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { TO_MANAGE } from './access.js';
import type { DeliveryLog } from './delivery-log.js';
import { EventDelivery, EventDeliveryStatus } from './event-delivery.js';
import { EventWebhookCreateInput, EventWebhookUpdateInput } from './event-webhook.inputs.js';
import { EventWebhook } from './event-webhook.js';
import type { EventWebhookService } from './event-webhook.service.js';

const EventWebhookConnection = connectionOf(EventWebhook);
const EventDeliveryConnection = connectionOf(EventDelivery);
const EventWebhookPayload = payloadOf(
  EventWebhook,
  'The result of changing an event webhook.',
  'The webhook.',
);

@ObjectType('An event webhook and its secret.')
class EventWebhookSecretPayload extends EventWebhookPayload {
  @OptionalField(() => String, 'What a Standard Webhooks library verifies with. Shown only here.')
  secret?: string;
}

@ObjectType('The result of a test request.')
class EventWebhookTestPayload extends Payload {
  @OptionalField(() => Boolean, 'Whether the address answered with a 2xx status.')
  works?: boolean;

  @OptionalField(() => String, 'How it answered, or why it did not.')
  detail?: string;

  @OptionalField(() => Diagnostic, '`detail`, for a client to translate.')
  report?: Diagnostic;
}

@Resolver(() => EventWebhook)
export class EventWebhookResolver {
  constructor(
    private readonly service: EventWebhookService,
    private readonly log: DeliveryLog,
  ) {}

  @Query(() => EventWebhook, `One event webhook. ${TO_MANAGE}`, NULLABLE)
  eventWebhook(
    @CurrentActor() actor: Actor,
    @IdArg('webhook') id: string,
  ): Promise<EventWebhook | null> {
    return this.service.find(actor, id);
  }

  @Query(() => EventWebhookConnection, `Event webhooks, oldest first. ${TO_MANAGE}`)
  eventWebhooks(
    @CurrentActor() actor: Actor,
    @PageArgs() page: PageRequest,
  ): Promise<Page<EventWebhook>> {
    return this.service.list(actor, page);
  }

  @Mutation(
    () => EventWebhookSecretPayload,
    `Sends the events of live conversations to an address, from now on. ${TO_MANAGE}`,
  )
  eventWebhookCreate(
    @CurrentActor() actor: Actor,
    @Arg('input', () => EventWebhookCreateInput, 'The webhook.') input: EventWebhookCreateInput,
  ): Promise<EventWebhookSecretPayload> {
    return this.service.create(actor, input);
  }

  @Mutation(() => EventWebhookPayload, `Changes, pauses or resumes an event webhook. ${TO_MANAGE}`)
  async eventWebhookUpdate(
    @CurrentActor() actor: Actor,
    @IdArg('webhook') id: string,
    @Arg('input', () => EventWebhookUpdateInput, 'The changes.') input: EventWebhookUpdateInput,
  ): Promise<{ eventWebhook: EventWebhook }> {
    return { eventWebhook: await this.service.update(actor, id, input) };
  }

  @Mutation(
    () => EventWebhookSecretPayload,
    `Makes a new secret, which signs every request from now on, retries included. ${TO_MANAGE}`,
  )
  eventWebhookSecretReplace(
    @CurrentActor() actor: Actor,
    @IdArg('webhook') id: string,
  ): Promise<EventWebhookSecretPayload> {
    return this.service.replaceSecret(actor, id);
  }

  @Mutation(
    () => EventWebhookTestPayload,
    `Sends one signed request of the type Test, even to a paused webhook. ${TO_MANAGE}`,
  )
  async eventWebhookTest(
    @CurrentActor() actor: Actor,
    @IdArg('webhook') id: string,
  ): Promise<EventWebhookTestPayload> {
    const { responseStatus, errorReport } = await this.service.test(actor, id);
    const report = errorReport ?? faultOf('ADDRESS_ANSWERED', { status: Number(responseStatus) });
    return { works: errorReport === null, detail: report.message, report };
  }

  @Mutation(
    () => DeletePayload,
    `Deletes an event webhook, with its log and whatever is still to be sent. ${TO_MANAGE}`,
  )
  async eventWebhookDelete(
    @CurrentActor() actor: Actor,
    @IdArg('webhook') id: string,
  ): Promise<DeletePayload> {
    return { deletedId: await this.service.delete(actor, id) };
  }

  @FieldResolver(() => EventDeliveryConnection, `Its delivery log, newest first. ${TO_MANAGE}`)
  deliveries(
    @Root() webhook: EventWebhook,
    @OptionalArg('status', () => EventDeliveryStatus, 'Only those with this status.')
    status: EventDeliveryStatus | null,
    @PageArgs() page: PageRequest,
  ): Promise<Page<EventDelivery>> {
    return this.log.list(webhook, status, page);
  }
}
