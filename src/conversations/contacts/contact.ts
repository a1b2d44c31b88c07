import { Entity, Index, Property, Unique, type Opt } from '@mikro-orm/core';
import { ColumnField, OptionalColumnField } from '../../platform/graphql/column-fields.js';
import { defineEnum, Field, ObjectType } from '../../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../../workspaces/workspace-entity.js';
import { CONTACT_TEXT, IS_NAMELESS, PHONE_DIGITS, VISITOR_CODE } from './search-words.js';
import { ContactAttribute } from './attributes.js';

export const OptOutSource = defineEnum('OptOutSource', 'Where an opt-out came from.', {
  CONTACT: 'The contact wrote it.',
  TEAM: 'The team noted it.',
  WHATSAPP: "The contact used WhatsApp's own setting, and Meta reported it.",
});
export type OptOutSource = keyof typeof OptOutSource;

@Entity()
@Unique({ properties: ['workspaceId', 'externalId'] })
@Index({ properties: ['workspaceId', 'id'] })
@Index({
  name: 'contact_text_index',
  expression: `create index contact_text_index on contact using gin (searchable(${CONTACT_TEXT}) gin_trgm_ops) with (fastupdate = off)`,
})
@Index({
  name: 'contact_phone_index',
  expression: `create index contact_phone_index on contact using gin (${PHONE_DIGITS} gin_trgm_ops) with (fastupdate = off)`,
})
@Index({
  name: 'contact_visitor_index',
  expression: `create index contact_visitor_index on contact (workspace_id, ${VISITOR_CODE} text_pattern_ops) where ${IS_NAMELESS}`,
})
@ObjectType('A person who writes to the business.')
@IdField("The contact's id.")
export class Contact extends WorkspaceEntity {
  @OptionalColumnField('text', 'Your own id for this person.')
  externalId: string | null = null;

  @OptionalColumnField('text', "The person's name.")
  name: string | null = null;

  @OptionalColumnField('text', "The person's phone number.")
  phone: string | null = null;

  @OptionalColumnField('text', "The person's e-mail address.")
  email: string | null = null;

  @OptionalColumnField('text', 'Where the person works.')
  company: string | null = null;

  @Property({ type: 'json', default: '[]' })
  @Field(() => [ContactAttribute], 'Whatever else is known, in the order it was first noted.')
  attributes: Opt<ContactAttribute[]> = [];

  @OptionalColumnField(
    'time',
    'Since when nobody may write first to this person. Replies still go.',
  )
  optedOutAt: Date | null = null;

  @OptionalColumnField(() => OptOutSource, 'Where that came from.')
  optedOutBy: OptOutSource | null = null;

  /** The contacts that were merged into this one. Outside services may still hold those ids. */
  @Property({ type: 'json', default: '[]' })
  formerIds: Opt<string[]> = [];

  /** Made for a TEST conversation, and so in no list or export. */
  @Property({ type: 'boolean', default: false })
  isTest: Opt<boolean> = false;

  @ColumnField('time', 'When the contact was first seen.')
  createdAt: Opt<Date> = new Date();
}
