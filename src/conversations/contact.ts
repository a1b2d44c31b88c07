import { Entity, Unique, type Opt } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import { Field, ID, InputType, ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import { text } from '../platform/validation.js';
import { Workspace } from '../workspaces/workspace.js';

@Entity()
@Unique({ properties: ['workspaceId', 'externalId'] })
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

  @Column('time')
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
}

export const contactFields = z
  .object({
    externalId: text(200).max(400),
    name: text(200),
    phone: z.string().regex(/^\+?[\d\s().-]{8,25}$/, 'This is not a phone number.'),
    email: z.email('This is not an e-mail address.').max(254),
  })
  .partial();

export type ContactFields = z.infer<typeof contactFields>;

/** Adds a contact, or updates the one with the same `externalId`. Returns its id. */
export async function saveContact(
  em: EntityManager,
  workspaceId: string,
  { externalId, name, phone, email }: ContactFields,
): Promise<string> {
  const { id } = await em.execute<{ id: string }>(
    `insert into contact (id, workspace_id, external_id, name, phone, email, created_at)
     values (?, ?, ?, ?, ?, ?, now())
     on conflict (workspace_id, external_id) do update set
       name = coalesce(excluded.name, contact.name),
       phone = coalesce(excluded.phone, contact.phone),
       email = coalesce(excluded.email, contact.email)
     returning id`,
    [newId(), workspaceId, externalId ?? null, name ?? null, phone ?? null, email ?? null],
    'get',
  );
  return id;
}
