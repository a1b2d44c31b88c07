/** A message's delivery status follows from those of its parts. */
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import { Message, type DeliveryStatus } from '../../conversations/messages/message.js';
import { UNDELIVERED_TAG } from '../../conversations/tags.js';
import type { Transaction } from '../../platform/database/database.js';
import { selectFrom } from '../../platform/database/statement.js';
import { Part, progressOf, type PartIds } from './part.js';

export const IN_TROUBLE: DeliveryStatus[] = ['FAILED', 'UNCONFIRMED'];

const selectMessage = selectFrom(Message, 'where id = $1');
const selectParts = selectFrom(Part, 'where message_id = $1 order by position');

/** A part, with its message and all of that message's parts, under their conversation's lock. */
export interface LockedPart {
  editor: ConversationEditor;
  message: Message;
  parts: Part[];
  part: Part;
}

export function partsOf({ tx }: ConversationEditor, messageId: string): Promise<Part[]> {
  return tx.find(selectParts(messageId));
}

/** One round trip. Null when the part has been deleted. */
export async function lockPart(
  { tx, conversations }: { tx: Transaction; conversations: ConversationStore },
  { id, messageId, conversationId }: PartIds,
): Promise<LockedPart | null> {
  const [editor, [message], parts] = await Promise.all([
    conversations.lock(tx, conversationId),
    tx.find(selectMessage(messageId)),
    tx.find(selectParts(messageId)),
  ]);
  const part = parts.find((each) => each.id === id);
  return editor && message && part ? { editor, message, parts, part } : null;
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
export async function updateDelivery({ editor, message, parts }: LockedPart): Promise<void> {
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
