import { LockMode } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { SlotReservation } from '../../actions/calendar/slot-reservation.js';
import { Order } from '../../catalog/orders/order.js';
import { Contact } from '../../conversations/contacts/contact.js';
import { Conversation } from '../../conversations/conversation.js';
import type { ConversationService } from '../../conversations/conversation.service.js';
import type { Transaction } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { eraseReminders } from '../../reminders/reminder-data.js';
import { releaseVisits } from '../../reports/counting/release.js';
import { deleteCopiesOfContacts } from '../copied-scenarios.js';
import { requireContact } from '../person.js';
import { refuseEchoes } from './late-webhooks.js';
import { emptyPendingItems } from './pending-items.js';

const LOCK = { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } } as const;

/** What turns an order into a sale to nobody. Its notes tend to hold an address. */
export const WITHOUT_BUYER = {
  contactId: null,
  conversationId: null,
  notes: null,
  cep: null,
  address: null,
  trackingCode: null,
};

/**
 * Takes the locks of the webhooks' worker, in its order. No webhook of the workspace is then halfway
 * in, and so no merge is either. Webhooks are still acknowledged meanwhile.
 */
async function pauseIntake(em: EntityManager, workspaceId: string): Promise<void> {
  await em.execute('select from agent where workspace_id = ? order by id for key share', [
    workspaceId,
  ]);
  await em.execute('select from channel where workspace_id = ? order by id for no key update', [
    workspaceId,
  ]);
}

/**
 * Queueing deliveries holds their events one by one, and so would deadlock with deleting them, or
 * fail on one that is gone. It locks its webhook first.
 */
async function pauseEventWebhooks(em: EntityManager, workspaceId: string): Promise<void> {
  await em.execute('select from event_webhook where workspace_id = ? order by id for share', [
    workspaceId,
  ]);
}

/** A copilot's conversation has the contact of the one that it is about, and so is among these. */
async function lockConversations(em: EntityManager, contactId: string): Promise<Conversation[]> {
  // Conversations before contacts, as everywhere, so that no two transactions wait for each other.
  await em.find(Conversation, { contactId }, LOCK);
  if (!(await em.findOne(Contact, contactId, LOCK))) throw notFound(['id'], 'contact');
  // Listed again, since until the contact was locked a request could start one.
  return em.find(Conversation, { contactId }, LOCK);
}

/** Whatever hangs on a conversation goes with it, by its foreign key. */
export async function eraseContact(
  tx: Transaction,
  conversationService: Pick<ConversationService, 'announceDeletion'>,
  workspaceId: string,
  id: string,
): Promise<Contact> {
  const { em } = tx;
  await pauseIntake(em, workspaceId);
  const contact = await requireContact(em, workspaceId, id);
  const { id: contactId, formerIds } = contact;
  const conversations = await lockConversations(em, contactId);

  const onChannels = conversations.filter(({ channelId }) => channelId).map((each) => each.id);
  // Echoes first, so that one which gets into the queue before its key does is found there next.
  if (onChannels.length > 0) await refuseEchoes(em, workspaceId, onChannels);
  await emptyPendingItems(em, contact);

  await releaseVisits(
    em,
    workspaceId,
    conversations.map((each) => each.id),
  );
  await em.nativeUpdate(Order, { contactId }, WITHOUT_BUYER);
  // The slot stays held, since its booking may still reach the calendar.
  const reserved = { workspaceId, contactId: [contactId, ...formerIds] };
  await em.nativeUpdate(SlotReservation, reserved, { contactId: null });
  await deleteCopiesOfContacts(em, [contactId, ...formerIds]);
  await eraseReminders(em, contact, onChannels);

  await pauseEventWebhooks(em, workspaceId);
  for (const conversation of conversations) conversationService.announceDeletion(tx, conversation);
  await em.nativeDelete(Conversation, { contactId });
  await em.nativeDelete(Contact, contactId);
  return contact;
}
