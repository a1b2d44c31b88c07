/**
 * An echo or a receipt can overtake the answer to its send, which alone tells its id. So one with
 * an unknown id waits for the sends that were under way as it came, and may have caused it.
 */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Party } from '../channel-event.js';
import { Chat } from '../chats/chat.js';
import { isSameParty, mayBeSameParty } from '../chats/identity.js';
import { Part } from '../outbound/part.js';
import { WebhookItem } from './webhook-item.js';

const ITEMS_LOOKED_AT = 200;
const CLOCK_SKEW_MS = 1_000;
/** An item that fails more often than this no longer holds the agent's messages back. */
const FAILURES_WAITED_FOR = 3;

interface Send {
  part: Part;
  to: Party;
}

async function findSendsUnderWay(em: EntityManager, channelId: string): Promise<Send[]> {
  // Kept out of the unit of work, since these rows are read without their conversations' locks.
  const options = { disableIdentityMap: true };
  const underWay = { channelId, status: 'SENDING', dueAt: { $gt: new Date() } } as const;
  const parts = await em.find(Part, underWay, options);
  if (parts.length === 0) return [];
  const conversationId = parts.map((part) => part.conversationId);
  const chats = await em.find(Chat, { conversationId }, options);
  return parts.flatMap((part) => {
    const to = chats.find((chat) => chat.conversationId === part.conversationId);
    return to ? [{ part, to }] : [];
  });
}

async function isOfKnownSend(
  em: EntityManager,
  { channelId, providerId }: WebhookItem,
): Promise<boolean> {
  return (await em.count(Part, { channelId, providerId })) > 0;
}

function mayComeFrom({ kind, party, receivedAt }: WebhookItem, { part, to }: Send): boolean {
  const wasUnderWay = Number(part.startedAt) < receivedAt.getTime() + CLOCK_SKEW_MS;
  return kind !== 'contact message' && wasUnderWay && (!party || mayBeSameParty(to, party));
}

/** The oldest due item that need not wait. Behind one that waits, so does the rest of its chat. */
export async function findNextItem(
  em: EntityManager,
  channelId: string,
): Promise<WebhookItem | null> {
  const due = { channelId, dueAt: { $lte: new Date() } };
  const oldest = await em.findOne(WebhookItem, due, { orderBy: { id: 'asc' } });
  if (!oldest || oldest.kind === 'contact message') return oldest;

  // Read after the items, so that no send is missed that any of them comes from.
  const items = await em.find(WebhookItem, due, { orderBy: { id: 'asc' }, limit: ITEMS_LOOKED_AT });
  const sends = await findSendsUnderWay(em, channelId);
  const waiting: Party[] = [];
  for (const item of items) {
    const { party } = item;
    if (party && waiting.some((other) => isSameParty(other, party))) continue;
    const mayBeEarly = sends.some((send) => mayComeFrom(item, send));
    if (!mayBeEarly || (await isOfKnownSend(em, item))) return item;
    if (party) waiting.push(party);
  }
  return null;
}

/** Whether something from the business's phone, which may be a takeover, has yet to be taken in. */
export async function hasTypedMessagePending(
  em: EntityManager,
  channelId: string,
  chat: Party,
): Promise<boolean> {
  const pending = await em.find(WebhookItem, {
    channelId,
    kind: 'own message',
    dueAt: { $ne: null },
    failures: { $lte: FAILURES_WAITED_FOR },
  });
  for (const item of pending) {
    if (item.party && isSameParty(chat, item.party) && !(await isOfKnownSend(em, item))) {
      return true;
    }
  }
  return false;
}
