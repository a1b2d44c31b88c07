import type { EntityManager } from '@mikro-orm/postgresql';
import { Contact } from '../conversations/contacts/contact.js';
import { findContacts } from '../conversations/contacts/contact-query.js';
import { notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';

const MAX_LOOKALIKES = 200;
/** Such as +5531988880007, whatsapp:+5531988880007 or 553188880007@s.whatsapp.net. */
const PHONE_AS_ID = '^(?:whatsapp:|tel:)?((?:[ ().+-]*[0-9]){10,15})(?:@|$)';

/** The id of a contact that was merged away leads to the one that took its history. */
export async function findContact(
  em: EntityManager,
  workspaceId: string,
  id: string,
): Promise<Contact | undefined> {
  return (await em.findOne(Contact, { workspaceId, id })) ?? findMergedInto(em, workspaceId, id);
}

export async function requireContact(
  em: EntityManager,
  workspaceId: string,
  givenId: string,
): Promise<Contact> {
  const contact = await findContact(em, workspaceId, parseId(givenId, ['id']));
  if (!contact) throw notFound(['id'], 'contact');
  return contact;
}

async function findMergedInto(
  em: EntityManager,
  workspaceId: string,
  id: string,
): Promise<Contact | undefined> {
  const hadId = {
    sql: 'workspace_id = ? and former_ids @> ?',
    parameters: [workspaceId, JSON.stringify([id])],
  };
  return (await findContacts(em, [hadId], { limit: 1 }))[0];
}

/** Eight digits are what all spellings share, with or without country, area and ninth digit. */
function endOf(phone: string): string {
  return `right(regexp_replace(${phone}, '[^0-9]', '', 'g'), 8)`;
}

/** Other contacts with a phone or e-mail like this one's. Only a person can tell who they are. */
export function findLookalikes(
  em: EntityManager,
  { id, workspaceId }: Contact,
): Promise<Contact[]> {
  // An external agent tells only its own id for a person, and that is often their phone or e-mail.
  const marks = `
    select id as contact_id, unnest(array[
      ${endOf('phone')}, ${endOf('substring(external_id from ?)')},
      lower(email), case when strpos(external_id, '@') > 0 then lower(external_id) end]) as mark
    from contact where workspace_id = ?
    union all
    select contact_id, ${endOf('verified_phone')} from conversation where workspace_id = ?`;
  const sharesMark = `
    with marks as (${marks})
    select contact_id from marks where mark in (select mark from marks where contact_id = ?)`;
  const conditions = [
    { sql: 'workspace_id = ? and id <> ?', parameters: [workspaceId, id] },
    { sql: `id in (${sharesMark})`, parameters: [PHONE_AS_ID, workspaceId, workspaceId, id] },
  ];
  return findContacts(em, conditions, { limit: MAX_LOOKALIKES });
}
