/** From the address on a webhook to a contact and the conversation that they are in. */
import { LockMode } from '@mikro-orm/core';
import { saveContact } from '../../conversations/contacts/save-contact.js';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import { Conversation } from '../../conversations/conversation.js';
import type { Transaction } from '../../platform/database/database.js';
import { cutToCharacters } from '../../platform/text/text.js';
import type { Party } from '../channel-event.js';
import type { Channel } from '../channel.js';
import { providerOf } from '../providers/providers.js';
import { Chat } from './chat.js';
import { fullPhone, Identity, keysOf } from './identity.js';
import { mergeContacts } from './merge-contacts.js';

const MAX_NAME_CHARACTERS = 200;

/** A transaction that takes in one of a channel's events. */
export interface Intake {
  tx: Transaction;
  store: ConversationStore;
  channel: Channel;
}

interface Sighting {
  party: Party;
  name: string | null;
  writtenAt: Date;
}

export interface OpenChat {
  editor: ConversationEditor;
  chat: Chat;
}

/** If another channel adds one of these keys at the same moment, this fails and is run again. */
async function identify({ tx, store, channel }: Intake, party: Party): Promise<string> {
  const { workspaceId } = channel;
  const keys = keysOf(party);
  const known = await tx.em.find(Identity, { workspaceId, key: keys });
  const ownerOf = new Map(known.map(({ key, contactId }) => [key, contactId]));
  const [first, second] = new Set(keys.flatMap((key) => ownerOf.get(key) ?? []));

  const contactId = first ?? (await saveContact(tx.em, workspaceId, {}, false));
  if (second) await mergeContacts(tx, store, contactId, second);
  for (const key of keys.filter((each) => !ownerOf.has(each))) {
    tx.em.create(Identity, { workspaceId, key, contactId });
  }
  return contactId;
}

/** One that the team has comes first, even after the channel has gone to another agent. */
async function lockCurrent(
  { tx, channel }: Intake,
  contactId: string,
): Promise<Conversation | null> {
  const [current] = await tx.em.execute<{ id: string }[]>(
    `select id from conversation
     where contact_id = ? and channel_id = ? and (agent_id = ? or status in ('WAITING_TEAM', 'TEAM'))
     order by status = 'TEAM' desc, status = 'WAITING_TEAM' desc, last_activity_at desc limit 1`,
    [contactId, channel.id, channel.agentId],
  );
  if (!current) return null;
  return tx.em.findOne(Conversation, current.id, { lockMode: LockMode.PESSIMISTIC_WRITE });
}

async function startConversation(
  { tx, store, channel }: Intake,
  contactId: string,
  at: Date,
): Promise<Conversation> {
  const { id: channelId, workspaceId, agentId, type } = channel;
  // It starts closed, since only a message from the contact opens it.
  const windowEndsAt = providerOf(type).windowHours === null ? null : at;
  const fields = { workspaceId, agentId, contactId, channelId, windowEndsAt };
  const { conversation } = store.start(tx, { ...fields, mode: 'LIVE' });
  tx.em.create(Chat, { conversationId: conversation.id });
  await tx.em.flush();
  return conversation;
}

/** Finds or starts the party's conversation, locks it, and notes what is new about the party. */
export async function openChat(
  intake: Intake,
  { party, name, writtenAt }: Sighting,
): Promise<OpenChat> {
  const { tx, store } = intake;
  const contactId = await identify(intake, party);
  const conversation =
    (await lockCurrent(intake, contactId)) ??
    (await startConversation(intake, contactId, writtenAt));

  const chat = await tx.em.findOneOrFail(Chat, { conversationId: conversation.id });
  chat.phone = party.phone ?? chat.phone;
  chat.opaqueId = party.opaqueId ?? chat.opaqueId;
  conversation.verifiedPhone = chat.phone && fullPhone(chat.phone);

  // What the contact told the agent, or the team typed, outranks the profile.
  await tx.em.execute(
    `update contact set name = coalesce(name, ?), phone = coalesce(phone, ?)
     where id = ? and (name is null or phone is null)`,
    [name && cutToCharacters(name, MAX_NAME_CHARACTERS), conversation.verifiedPhone, contactId],
  );
  return { editor: store.editorOf(tx, conversation), chat };
}
