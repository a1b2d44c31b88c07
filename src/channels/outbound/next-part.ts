/** Decides, on a locked conversation, what may be sent now. */
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import { Message } from '../../conversations/messages/message.js';
import { isShutOut } from '../../conversations/messages/window.js';
import { describeForTeam } from '../channel-error.js';
import { Chat } from '../chats/chat.js';
import { hasTypedMessagePending } from '../inbound/next-item.js';
import type { OpenChannel } from '../lines.js';
import { KEEP_TRYING_MS, Part } from './part.js';
import { planMessage } from './plan.js';
import { changeDelivery, partsOf, updateDelivery } from './progress.js';

/** For waits that a webhook ends. Its wake-up would merge into a longer delayed job. */
const POLL_MS = 200;
const CHANNEL_IS_GONE = 'O canal desta conversa foi removido.';

export interface Due {
  part: Part;
  chat: Chat;
}

/** Whether the part that left last still holds up the next one. */
async function isLineBusy(editor: ConversationEditor): Promise<boolean> {
  const started = { conversationId: editor.conversation.id, startedAt: { $ne: null } };
  const latest = await editor.tx.em.findOne(Part, started, { orderBy: { startedAt: 'desc' } });
  const isOverdue = !latest || latest.dueAt <= new Date();

  if (latest?.status === 'ACCEPTED' && !isOverdue) {
    editor.wakeDelivery(POLL_MS);
    return true;
  }
  if (latest?.status !== 'SENDING') return false;
  if (isOverdue) {
    Object.assign(latest, { status: 'UNCONFIRMED', error: 'O servidor parou durante o envio.' });
    await updateDelivery(editor, latest.messageId);
    editor.wakeDelivery();
  }
  return true;
}

async function partsToSend(
  editor: ConversationEditor,
  message: Message,
  opened: OpenChannel,
): Promise<Part[]> {
  const planned = await partsOf(editor, message.id);
  if (planned.length > 0) return planned.filter(({ status }) => status === 'QUEUED');

  const { channel, provider } = opened;
  const abilities = { sendsButtons: channel.sendsButtons, hasTemplates: provider.hasTemplates };
  const shared = {
    messageId: message.id,
    conversationId: message.conversationId,
    channelId: channel.id,
    givesUpAt: new Date((message.resentAt ?? message.createdAt).getTime() + KEEP_TRYING_MS),
  };
  return planMessage(message, abilities).map((payload, position) =>
    editor.tx.em.create(Part, { ...shared, payload, position }),
  );
}

async function fail(editor: ConversationEditor, message: Message, error: string): Promise<null> {
  await changeDelivery(editor, message, 'FAILED', error);
  editor.wakeDelivery();
  return null;
}

/** Null when nothing can go now. A job is then on its way for when something can. */
export async function findDue(
  editor: ConversationEditor,
  opened: OpenChannel | null,
): Promise<Due | null> {
  const { tx, conversation } = editor;
  if (await isLineBusy(editor)) return null;
  const queued = { conversationId: conversation.id, delivery: 'QUEUED' } as const;
  const message = await tx.em.findOne(Message, queued, { orderBy: { position: 'asc' } });
  if (!message) return null;

  if (!opened) return fail(editor, message, CHANNEL_IS_GONE);
  if (isShutOut(conversation, message.content)) {
    return fail(editor, message, describeForTeam('WINDOW_CLOSED'));
  }
  const [part] = await partsToSend(editor, message, opened);
  if (!part) return fail(editor, message, describeForTeam('UNSUPPORTED'));

  const chat = await tx.em.findOneOrFail(Chat, { conversationId: conversation.id });
  const waitMs = part.dueAt.getTime() - Date.now();
  if (waitMs > 0) {
    editor.retryDelivery(waitMs);
    return null;
  }
  if (message.author === 'AGENT' && (await hasTypedMessagePending(tx.em, part.channelId, chat))) {
    editor.wakeDelivery(POLL_MS);
    return null;
  }
  return { part, chat };
}
