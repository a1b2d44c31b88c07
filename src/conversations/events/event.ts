import { InterfaceType } from 'type-graphql';
import { COUNT_SHAPE, decodeCursor, encodeCursor } from '../../platform/graphql/cursors.js';
import { DateTime, Field, ID, ObjectType } from '../../platform/graphql/decorators.js';
import type { StoredEvent } from './stored-event.js';

/** Timelines and subscriptions share their cursors. */
export const EVENT_LIST = 'Event';

@InterfaceType({
  description: 'A change to a conversation, stored in the transaction that made it.',
  resolveType: (event: Event) => event.type,
})
export abstract class Event {
  /** Whether the contact receives events of this type too. */
  static readonly isForContact: boolean = false;

  type!: string;

  @Field(() => String, 'Pass it as `after` to receive every later event.')
  cursor!: string;

  @Field(() => DateTime, 'When it happened.')
  at!: Date;

  @Field(() => ID, 'The conversation that changed.')
  conversationId!: string;
}

/** Declares a type of event. The class's name and its own fields are what is stored. */
export function EventType(description: string): ClassDecorator {
  return ObjectType(description, { implements: Event as never });
}

export function isEvent(item: unknown): item is Event {
  return typeof item === 'object' && item !== null && 'cursor' in item;
}

export function positionOf(cursor: string): number {
  return Number(decodeCursor(EVENT_LIST, COUNT_SHAPE, cursor, 'after'));
}

export function toEvent({ type, position, at, conversationId, data }: StoredEvent): Event {
  const cursor = encodeCursor(EVENT_LIST, position ?? 0);
  return { conversationId, ...data, type, cursor, at } as Event;
}
