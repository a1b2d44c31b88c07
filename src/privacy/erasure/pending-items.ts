/** The webhooks of a contact that were acknowledged, and are not messages yet. */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Party } from '../../channels/channel-event.js';
import { Identity, keysOf } from '../../channels/chats/identity.js';
import { WebhookItem } from '../../channels/inbound/webhook-item.js';
import type { Contact } from '../../conversations/contacts/contact.js';

interface PendingItem {
  id: string;
  party: Party | null;
  /** A receipt or an echo of something that was sent to the contact. */
  isOfSend: boolean;
}

function findPending(em: EntityManager, { id, workspaceId }: Contact): Promise<PendingItem[]> {
  return em.execute<PendingItem[]>(
    `select item.id, item.party, exists (
       select from message_part part join conversation on conversation.id = part.conversation_id
       where part.channel_id = item.channel_id and part.provider_id = item.provider_id
         and conversation.contact_id = ?) as "isOfSend"
     from channel_inbox_item item join channel on channel.id = item.channel_id
     where channel.workspace_id = ? and item.due_at is not null`,
    [id, workspaceId],
  );
}

/** A waiting webhook may be the first to tell the contact's other address. */
async function findAddresses(
  em: EntityManager,
  { id: contactId, workspaceId }: Contact,
  items: PendingItem[],
): Promise<Set<string>> {
  const known = (await em.find(Identity, { contactId })).map(({ key }) => key);
  const told = items
    .map(({ party }) => (party ? keysOf(party) : []))
    .filter((keys) => keys.some((key) => known.includes(key)))
    .flat();

  const addresses = new Set([...known, ...told]);
  const ofOthers = { workspaceId, key: told, contactId: { $ne: contactId } };
  for (const { key } of await em.find(Identity, ofOthers)) addresses.delete(key);
  return addresses;
}

/** Each keeps its key, as one that was taken in does, so that a repeat of it is dropped. */
export async function emptyPendingItems(em: EntityManager, contact: Contact): Promise<void> {
  const items = await findPending(em, contact);
  const addresses = await findAddresses(em, contact, items);
  const theirs = items.filter(
    ({ party, isOfSend }) => isOfSend || (party && keysOf(party).some((key) => addresses.has(key))),
  );

  const emptied = { event: null, party: null, providerId: null, dueAt: null };
  await em.nativeUpdate(WebhookItem, { id: theirs.map(({ id }) => id) }, emptied);
}
