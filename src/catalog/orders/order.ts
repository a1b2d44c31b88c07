import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Contact } from '../../conversations/contacts/contact.js';
import { Conversation } from '../../conversations/conversation.js';
import { Event, EventType } from '../../conversations/events/event.js';
import { Column, Reference } from '../../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../../platform/graphql/column-fields.js';
import { Field, ID, Int, ObjectType, OptionalField } from '../../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../../workspaces/workspace-entity.js';

@ObjectType('A product in an order, as it was at the checkout.')
export class OrderLine {
  @Field(() => ID, "The product's id. The product may have been deleted since.")
  productId!: string;

  @OptionalField(() => String, 'Its code.')
  code!: string | null;

  @Field(() => String, 'Its name.')
  name!: string;

  @Field(() => Int, 'How many.')
  quantity!: number;

  @Field(() => Int, 'The price of one, in centavos.')
  unitPriceCentavos!: number;
}

export function totalOf(lines: readonly OrderLine[]): number {
  return lines.reduce((sum, line) => sum + line.quantity * line.unitPriceCentavos, 0);
}

/** "order" is a reserved word in SQL. */
@Entity({ tableName: 'sales_order' })
@Unique({ properties: ['workspaceId', 'number'] })
@Index({ properties: ['workspaceId', 'id'] })
@Index({ properties: ['conversationId'] })
@Index({ properties: ['contactId'] })
@ObjectType('What a contact bought. It outlives its products, conversation and agent.')
@IdField("The order's id.")
export class Order extends WorkspaceEntity {
  @ColumnField('uuid', 'The agent of its conversation.')
  agentId!: string;

  @Reference(() => Conversation, { nullable: true, onDelete: 'set null' })
  conversationId: string | null = null;

  @Reference(() => Contact, { nullable: true, onDelete: 'set null' })
  contactId: string | null = null;

  @ColumnField(
    'int',
    'The number that the contact is told, from 1 in each workspace. A restore skips ahead.',
  )
  number!: number;

  @ColumnField('boolean', 'Whether it came from a `TEST` conversation with `liveActions`.')
  isTest!: boolean;

  @Column('jsonb')
  @Field(() => [OrderLine], 'What was bought.')
  lines!: OrderLine[];

  @ColumnField('int', 'The sum of the lines, in centavos.')
  totalCentavos!: number;

  @OptionalColumnField('text', 'What the agent noted, such as delivery or payment.')
  notes: string | null = null;

  @ColumnField('time', 'When it was placed.')
  createdAt: Opt<Date> = new Date();
}

@EventType('A cart became an order.')
export class OrderPlaced extends Event {
  orderId!: string;
}
