import { Event } from '../conversations/events/event.js';
import {
  DateTime,
  FieldResolver,
  IdArg,
  Int,
  Mutation,
  NULLABLE,
  ObjectType,
  OptionalArg,
  OptionalField,
  Resolver,
  Root,
} from '../platform/graphql/decorators.js';
import { Payload } from '../platform/graphql/payload.js';
import { CurrentActor, type Actor } from '../workspaces/actor.js';
import { TO_MANAGE } from './access.js';
import type { DeliveryLog } from './delivery-log.js';
import { EventDelivery } from './event-delivery.js';

@ObjectType('The result of sending an event again.')
class EventDeliveryPayload extends Payload {
  @OptionalField(() => EventDelivery, 'The delivery, now pending. Null on failure.')
  delivery?: EventDelivery;
}

@ObjectType("The result of sending a webhook's failed events again.")
class EventDeliveriesResendPayload extends Payload {
  @OptionalField(() => Int, 'How many deliveries are pending again. Null on failure.')
  queued?: number;
}

@Resolver(() => EventDelivery)
export class EventDeliveryResolver {
  constructor(private readonly log: DeliveryLog) {}

  @Mutation(
    () => EventDeliveryPayload,
    `Sends an event again, whatever its status, with the same \`webhook-id\`. ${TO_MANAGE}`,
  )
  async eventDeliveryResend(
    @CurrentActor() actor: Actor,
    @IdArg('delivery') id: string,
  ): Promise<EventDeliveryPayload> {
    return { delivery: await this.log.resend(actor, id) };
  }

  @Mutation(
    () => EventDeliveriesResendPayload,
    `Sends all of a webhook's \`FAILED\` deliveries again. ${TO_MANAGE}`,
  )
  async eventDeliveriesResend(
    @CurrentActor() actor: Actor,
    @IdArg('webhook', 'webhookId') webhookId: string,
    @OptionalArg('since', () => DateTime, 'Only those queued from then on.') since: Date | null,
  ): Promise<EventDeliveriesResendPayload> {
    return { queued: await this.log.resendFailed(actor, webhookId, since) };
  }

  @FieldResolver(() => Event, 'What is sent. Null if it has just been deleted.', NULLABLE)
  event(@Root() delivery: EventDelivery): Promise<Event | null> {
    return this.log.eventOf(delivery);
  }
}
