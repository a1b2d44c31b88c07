/** What a provider reports, by webhook, about the messages that Crivo sent. */
import { LockMode } from '@mikro-orm/core';
import { validate as isUuid } from 'uuid';
import { Conversation } from '../../conversations/conversation.js';
import { describeForTeam } from '../channel-error.js';
import type { OwnMessage, Party, Receipt, ReceivedBody } from '../channel-event.js';
import { Chat } from '../chats/chat.js';
import { isSameParty } from '../chats/identity.js';
import type { Intake } from '../chats/open-chat.js';
import type { Outgoing } from '../provider.js';
import { Part, progressOf } from './part.js';
import { updateDelivery } from './progress.js';

/** How long after a send an echo with no known id can still be matched by what it says. */
const ECHO_WITHIN_MS = 3_600_000;

async function changePart(
  { tx, store }: Intake,
  found: Part,
  change: (part: Part) => void,
): Promise<void> {
  const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
  const conversation = await tx.em.findOne(Conversation, found.conversationId, lock);
  const part = await tx.em.refresh(found);
  if (!conversation || !part) return;
  change(part);
  await updateDelivery(store.editorOf(tx, conversation), part.messageId);
}

/** Receipts come in any order, so a part only moves forward. Reaching the phone outweighs a failure. */
function applyReceipt(part: Part, { id, status, failure }: Receipt): void {
  part.providerId ??= id;
  const hasArrived = (reached: Part['status']): boolean => progressOf(reached) > progressOf('SENT');
  if (status === 'FAILED') {
    if (hasArrived(part.status)) return;
    const error = describeForTeam(failure?.problem ?? 'REFUSED', failure?.code);
    Object.assign(part, { status, error });
  } else if (
    part.status === 'FAILED' ? hasArrived(status) : progressOf(status) > progressOf(part.status)
  ) {
    Object.assign(part, { status, error: null });
  }
}

export async function takeReceipt(intake: Intake, receipt: Receipt): Promise<void> {
  const { id, reference } = receipt;
  const channelId = intake.channel.id;
  const { em } = intake.tx;
  let part = await em.findOne(Part, { channelId, providerId: id });
  if (!part && reference && isUuid(reference)) {
    // A send that got no answer has no id yet.
    part = await em.findOne(Part, { channelId, id: reference, status: ['UNCONFIRMED', 'SENDING'] });
  }
  if (part) await changePart(intake, part, (current) => applyReceipt(current, receipt));
}

function looksLike(sent: Outgoing, echo: ReceivedBody): boolean {
  switch (sent.kind) {
    case 'TEXT':
      return echo.kind === 'TEXT' && echo.text.trim() === sent.text.trim();
    case 'OPTIONS':
      return echo.kind === 'UNSUPPORTED' || (echo.kind === 'TEXT' && echo.text.includes(sent.body));
    case 'MEDIA':
      return echo.kind === 'FILE' && echo.mediaType === sent.mediaType;
    default:
      return echo.kind === sent.kind;
  }
}

/** An echo may name by an opaque id a chat that is known only by its phone, or the reverse. */
function mayBeSameParty(chat: Party, party: Party): boolean {
  const areComparable = (chat.phone && party.phone) || (chat.opaqueId && party.opaqueId);
  return !areComparable || isSameParty(chat, party);
}

/** For a send whose id never came back, and for one that may have left on an earlier try. */
async function findByContent({ tx, channel }: Intake, echo: OwnMessage): Promise<Part | null> {
  const candidates = await tx.em.find(
    Part,
    {
      channelId: channel.id,
      startedAt: { $gt: new Date(Date.now() - ECHO_WITHIN_MS) },
      $or: [{ providerId: null }, { tries: { $gt: 1 } }],
    },
    { orderBy: { startedAt: 'desc' } },
  );
  for (const part of candidates.filter(({ payload }) => looksLike(payload, echo.body))) {
    const chat = await tx.em.findOneOrFail(Chat, { conversationId: part.conversationId });
    if (mayBeSameParty(chat, echo.party)) return part;
  }
  return null;
}

/** Whether the message is one that Crivo sent. If that was in doubt, it no longer is. */
export async function takeEcho(intake: Intake, echo: OwnMessage): Promise<boolean> {
  const known = { channelId: intake.channel.id, providerId: echo.id };
  if (await intake.tx.em.findOne(Part, known)) return true;

  const part = await findByContent(intake, echo);
  if (!part) return false;
  await changePart(intake, part, (current) => {
    current.providerId ??= echo.id;
    if (progressOf(current.status) < 0) Object.assign(current, { status: 'SENT', error: null });
  });
  return true;
}
