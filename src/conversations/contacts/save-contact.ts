import type { EntityManager } from '@mikro-orm/postgresql';
import { newId } from '../../platform/ids.js';
import type { ContactFields } from './contact.inputs.js';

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
     values (?, ?, ?, ?, ?, ?, ?, ?, ?)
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
      new Date(),
    ],
    'get',
  );
  return id;
}
