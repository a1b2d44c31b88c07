import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { StoredEvent } from '../conversations/events/stored-event.js';
import { Column, Reference } from '../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../platform/graphql/column-fields.js';
import { defineEnum, ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import { newId } from '../platform/ids.js';
import { EventWebhook } from './event-webhook.js';

export const EventDeliveryStatus = defineEnum(
  'EventDeliveryStatus',
  'How far an event got on its way to a webhook.',
  {
    PENDING: 'It waits for its first try, or for another.',
    SUCCEEDED: 'The address answered with a 2xx status.',
    FAILED: 'It was given up, for the reason in `error`, and can be sent again.',
  },
);
export type EventDeliveryStatus = keyof typeof EventDeliveryStatus;

/** Holds neither the request nor the response, and goes with its event, so erasure leaves nothing. */
@Entity()
@Unique({ properties: ['eventId', 'webhookId'] })
@Index({ properties: ['webhookId', 'id'] })
@Index({ properties: ['webhookId', 'status', 'id'] })
@Index({
  name: 'event_delivery_due_index',
  expression:
    'create index event_delivery_due_index on event_delivery (webhook_id, due_at, id) where due_at is not null',
})
@ObjectType('One event on its way to one webhook, and how the last try went.')
export class EventDelivery {
  @ColumnField('uuid', "The delivery's id. Every try sends it as `webhook-id`.", { primary: true })
  id: Opt<string> = newId();

  @Reference(() => EventWebhook)
  webhookId!: string;

  @Reference(() => StoredEvent)
  eventId!: string;

  @ColumnField(() => EventDeliveryStatus, 'Where it stands.')
  status!: EventDeliveryStatus;

  @ColumnField('int', 'How many tries it has had since `queuedAt`.')
  tries!: number;

  @ColumnField('time', 'When it was queued, or last queued again.')
  queuedAt!: Date;

  @OptionalColumnField('time', 'The earliest time of the next try. Null unless `PENDING`.')
  dueAt: Date | null = null;

  @OptionalColumnField('time', 'When the last try ended.')
  lastTriedAt: Date | null = null;

  @OptionalColumnField('int', "The last try's HTTP status. Null when there was no response.")
  responseStatus: number | null = null;

  @OptionalColumnField('text', 'Why the last try failed, or why there was none.')
  error: string | null = null;

  @Column('jsonb', { nullable: true })
  @OptionalField(
    () => Diagnostic,
    '`error`, for a client to translate. Null for one from an earlier release.',
  )
  errorReport: Diagnostic | null = null;
}

/** The fields of a delivery that is to be sent now, with all its tries ahead. */
export function queuedNow(): Pick<EventDelivery, 'status' | 'tries' | 'queuedAt' | 'dueAt'> {
  const now = new Date();
  return { status: 'PENDING', tries: 0, queuedAt: now, dueAt: now };
}
