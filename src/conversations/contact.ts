import { Entity, Index, Property, Unique, type Opt } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import {
  DateTime,
  Field,
  ID,
  InputType,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import { text } from '../platform/validation.js';
import { Workspace } from '../workspaces/workspace.js';
import { CONTACT_TEXT, PHONE_DIGITS } from './search-words.js';
import { ContactAttribute } from './contacts/attributes.js';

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
@ObjectType('A person who writes to the business.')
export class Contact {
  @IdColumn()
  @Field(() => ID, "The contact's id.")
  id: Opt<string> = newId();

  @Reference(() => Workspace)
  workspaceId!: string;

  @Column('text', { nullable: true })
  @OptionalField(() => String, 'Your own id for this person.')
  externalId: string | null = null;

  @Column('text', { nullable: true })
  @OptionalField(() => String, "The person's name.")
  name: string | null = null;

  @Column('text', { nullable: true })
  @OptionalField(() => String, "The person's phone number.")
  phone: string | null = null;

  @Column('text', { nullable: true })
  @OptionalField(() => String, "The person's e-mail address.")
  email: string | null = null;

  @Column('text', { nullable: true })
  @OptionalField(() => String, 'Where the person works.')
  company: string | null = null;

  @Property({ type: 'json', default: '[]' })
  @Field(() => [ContactAttribute], 'Whatever else is known, in the order it was first noted.')
  attributes: Opt<ContactAttribute[]> = [];

  /** The contacts that were merged into this one. Outside services may still hold those ids. */
  @Property({ type: 'json', default: '[]' })
  formerIds: Opt<string[]> = [];

  /** Made for a TEST conversation, and so in no list or export. */
  @Property({ type: 'boolean', default: false })
  isTest: Opt<boolean> = false;

  @Column('time')
  @Field(() => DateTime, 'When the contact was first seen.')
  createdAt: Opt<Date> = new Date();
}

@InputType('What is known of a contact. A field that is left out erases nothing.')
export class ContactInput {
  @OptionalField(() => String, 'Your own id. Live conversations that give one share the contact.')
  externalId?: string | null;

  @OptionalField(() => String, "The person's name.")
  name?: string | null;

  @OptionalField(() => String, "The person's phone number.")
  phone?: string | null;

  @OptionalField(() => String, "The person's e-mail address.")
  email?: string | null;

  @OptionalField(() => String, 'Where the person works.')
  company?: string | null;
}

/** At least eight digits, however they are punctuated. */
const PHONE = /^(?=(?:\D*\d){8})\(?\+?[\d\s().-]{8,25}$/;

export const contactFields = z
  .object({
    externalId: text(200).max(400),
    name: text(200),
    phone: z.string().regex(PHONE, 'This is not a phone number.'),
    email: z.email('This is not an e-mail address.').max(254),
    company: text(200),
  })
  .partial();

export type ContactFields = z.infer<typeof contactFields>;

/** Adds a contact, or updates the one with the same `externalId`. Returns its id. */
export async function saveContact(
  em: EntityManager,
  workspaceId: string,
  { externalId, name, phone, email, company }: ContactFields,
  isTest: boolean,
): Promise<string> {
  const { id } = await em.execute<{ id: string }>(
    `insert into contact (id, workspace_id, external_id, name, phone, email, company,
       is_test, created_at)
     values (?, ?, ?, ?, ?, ?, ?, ?, now())
     on conflict (workspace_id, external_id) do update set
       name = coalesce(excluded.name, contact.name),
       phone = coalesce(excluded.phone, contact.phone),
       email = coalesce(excluded.email, contact.email),
       company = coalesce(excluded.company, contact.company)
     returning id`,
    [
      newId(),
      workspaceId,
      ...[externalId, name, phone, email, company].map((value) => value ?? null),
      isTest,
    ],
    'get',
  );
  return id;
}
