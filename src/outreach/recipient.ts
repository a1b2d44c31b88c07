/** From a number as someone typed it to the contact that has it. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { saveContact } from '../conversations/contacts/save-contact.js';
import { readTypedPhone } from '../detectors/phones/typed-phone.js';
import { invalid } from '../platform/errors.js';

export function requirePhone(given: string, field: string[]): string {
  const phone = readTypedPhone(given);
  if (phone === null) throw invalid(field, 'OUTREACH_PHONE_INVALID');
  return phone;
}

export interface Recipient {
  id: string;
  isOptedOut: boolean;
}

/**
 * Finds or makes the contact, and holds it against an opt-out or a merge. So a scheduled message
 * is a contact's data from the start, and is exported and erased with the rest.
 */
export async function lockRecipient(
  em: EntityManager,
  workspaceId: string,
  { phone, name }: { phone: string; name?: string | null },
): Promise<Recipient> {
  for (;;) {
    const [known] = await em.execute<Recipient[]>(
      `update contact set name = coalesce(name, ?)
       where id = (select contact_id from channel_identity where workspace_id = ? and key = ?)
       returning id, opted_out_at is not null as "isOptedOut"`,
      [name ?? null, workspaceId, phone],
    );
    if (known) return known;
    const id = await saveContact(em, workspaceId, { phone, name: name ?? undefined }, false);
    const added = await em.execute(
      `insert into channel_identity (workspace_id, key, contact_id) values (?, ?, ?)
       on conflict do nothing returning key`,
      [workspaceId, phone, id],
    );
    if (added.length > 0) return { id, isOptedOut: false };
    // A webhook or another request has just made the contact.
    await em.execute('delete from contact where id = ?', [id]);
  }
}
