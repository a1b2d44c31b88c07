/** A message's delivery status follows from those of its parts. */
import { LockMode } from '@mikro-orm/core';
import { type ConversationEditor } from '../../conversations/conversation-editor.js';
import { UNDELIVERED_TAG } from '../../conversations/tags.js';
import { Conversation } from '../../conversations/conversation.js';
import { Message, type DeliveryStatus } from '../../conversations/messages/message.js';
import type { Intake } from '../chats/open-chat.js';
import { Part, progressOf } from './part.js';

export const IN_TROUBLE: DeliveryStatus[] = ['FAILED', 'UNCONFIRMED'];

export function partsOf({ tx }: ConversationEditor, messageId: string): Promise<Part[]> {
  return tx.em.find(Part, { messageId }, { orderBy: { position: 'asc' } });
}

/** The tag stays while any of the conversation's messages is in trouble. */
export async function changeDelivery(
  editor: ConversationEditor,
  message: Message,
  delivery: DeliveryStatus,
  error: string | null,
): Promise<void> {
  const [was, is] = [message.delivery, delivery].map((each) => each && IN_TROUBLE.includes(each));
  editor.setDelivery(message, delivery, error);
  if (is && !was) {
    editor.addTag(UNDELIVERED_TAG);
    editor.raiseAttention('UNDELIVERED_MESSAGE', { messageId: message.id });
  }
  if (was && !is) {
    const { id, conversationId } = message;
    await editor.settleAttention({ messageId: id });
    const others = { conversationId, id: { $ne: id }, delivery: IN_TROUBLE };
    if ((await editor.tx.em.count(Message, others)) === 0) editor.removeTag(UNDELIVERED_TAG);
  }
}

/** Call it after changing one of the message's parts. */
export async function updateDelivery(editor: ConversationEditor, messageId: string): Promise<void> {
  const message = await editor.tx.em.findOneOrFail(Message, messageId);
  const parts = await partsOf(editor, messageId);
  const failed = parts.find(({ status }) => status === 'FAILED');
  if (failed) return changeDelivery(editor, message, 'FAILED', failed.error);

  const waiting = parts.find(({ status }) => status === 'QUEUED' || status === 'SENDING');
  if (waiting) {
    // A message that was stopped halfway stays so.
    if (message.delivery === 'QUEUED') editor.setDelivery(message, 'QUEUED', waiting.error);
    return;
  }
  const { status, error } = parts.reduce((least, part) =>
    progressOf(part.status) < progressOf(least.status) ? part : least,
  );
  const delivery = status === 'ACCEPTED' ? 'SENT' : (status as DeliveryStatus);
  return changeDelivery(editor, message, delivery, error);
}

/** Changes a part that a webhook named, under its conversation's lock. */
export async function changePart(
  { tx, store }: Intake,
  found: Part,
  change: (part: Part, editor: ConversationEditor) => unknown,
): Promise<void> {
  const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
  const conversation = await tx.em.findOne(Conversation, found.conversationId, lock);
  const part = await tx.em.refresh(found);
  if (!conversation || !part) return;
  const editor = store.editorOf(tx, conversation);
  await change(part, editor);
  await updateDelivery(editor, part.messageId);
}
