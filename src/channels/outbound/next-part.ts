/** Locks a conversation, and decides what may be sent now. */
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import { Message } from '../../conversations/messages/message.js';
import { isShutOut } from '../../conversations/messages/window.js';
import { withdrawIfStale } from '../../conversations/ratings/rules.js';
import type { Transaction } from '../../platform/database/database.js';
import { selectFrom } from '../../platform/database/statement.js';
import type { Timings } from '../../platform/timings.js';
import { describeForTeam } from '../channel-error.js';
import { Chat } from '../chats/chat.js';
import { isSameParty } from '../chats/identity.js';
import type { OpenChannel } from '../lines.js';
import { stopIfOptedOut } from './opted-out.js';
import { Part } from './part.js';
import { selectPossibleTakeovers } from './pending-webhooks.js';
import { planMessage } from './plan.js';
import { changeDelivery, lockPart, updateDelivery, type LockedPart } from './progress.js';
import { isStaleFollowUp } from './stale-follow-up.js';

/** For waits that a webhook ends. Its wake-up would merge into a longer delayed job. */
const POLL_MS = 200;
const CHANNEL_IS_GONE = 'O canal desta conversa foi removido.';

const FIRST_QUEUED = `where conversation_id = $1 and delivery = 'QUEUED' order by position limit 1`;

const selectFirstQueued = selectFrom(Message, FIRST_QUEUED);
const selectItsParts = selectFrom(
  Part,
  `where message_id = (select id from message ${FIRST_QUEUED}) order by position`,
);
const selectLastStarted = selectFrom(
  Part,
  'where conversation_id = $1 and started_at is not null order by started_at desc limit 1',
);
const selectChat = selectFrom(Chat, 'where conversation_id = $1');

interface Context {
  tx: Transaction;
  conversations: ConversationStore;
  timings: Timings;
}

export interface Due extends LockedPart {
  chat: Chat;
}

/** Its worker's lease ran out, so nobody knows whether the request left. */
async function markUnconfirmed(context: Context, abandoned: Part): Promise<void> {
  const locked = await lockPart(context, abandoned);
  if (!locked) return;
  Object.assign(locked.part, { status: 'UNCONFIRMED', error: 'O servidor parou durante o envio.' });
  await updateDelivery(locked);
  locked.editor.wakeDelivery();
}

function createParts({ tx, timings }: Context, message: Message, opened: OpenChannel): Part[] {
  const { channel, provider } = opened;
  const abilities = { sendsButtons: channel.sendsButtons, hasTemplates: provider.hasTemplates };
  const shared = {
    messageId: message.id,
    conversationId: message.conversationId,
    channelId: channel.id,
    givesUpAt: new Date((message.resentAt ?? message.createdAt).getTime() + timings.sendGiveUpMs),
  };
  return planMessage(message, abilities).map((payload, position) =>
    tx.create(Part, { ...shared, payload, position }),
  );
}

async function fail(editor: ConversationEditor, message: Message, error: string): Promise<null> {
  await changeDelivery(editor, message, 'FAILED', error);
  editor.wakeDelivery();
  return null;
}

/** Null when nothing can go now. If something is queued, a job is then on its way for it. */
export async function lockDuePart(
  context: Context,
  conversationId: string,
  opened: OpenChannel | null,
): Promise<Due | null> {
  const { tx, conversations } = context;
  const [editor, [last], [message], planned, [chat], takeovers] = await Promise.all([
    conversations.lock(tx, conversationId),
    tx.run(selectLastStarted(conversationId)),
    tx.find(selectFirstQueued(conversationId)),
    tx.find(selectItsParts(conversationId)),
    tx.run(selectChat(conversationId)),
    tx.run(selectPossibleTakeovers(opened?.channel.id ?? null)),
  ]);
  if (!editor) return null;

  if (last?.status === 'SENDING') {
    if (last.dueAt <= new Date()) await markUnconfirmed(context, last);
    return null;
  }
  if (!message) return null;
  const mustNotGo =
    (await isStaleFollowUp(editor, message, chat)) ||
    (await withdrawIfStale(editor, message)) ||
    (await stopIfOptedOut(editor, message));
  if (mustNotGo) {
    editor.setDelivery(message, 'CANCELLED');
    editor.wakeDelivery();
    return null;
  }
  const awaitsReceipt = last?.status === 'ACCEPTED' && last.dueAt > new Date();
  if (awaitsReceipt) {
    editor.wakeDelivery(POLL_MS);
    return null;
  }

  if (!opened || !chat) return fail(editor, message, CHANNEL_IS_GONE);
  if (isShutOut(editor.conversation, message.content)) {
    return fail(editor, message, describeForTeam('WINDOW_CLOSED'));
  }
  const parts = planned.length > 0 ? planned : createParts(context, message, opened);
  const part = parts.find(({ status }) => status === 'QUEUED');
  if (!part) return fail(editor, message, describeForTeam('UNSUPPORTED'));

  const waitMs = part.dueAt.getTime() - Date.now();
  if (waitMs > 0) {
    editor.retryDelivery(waitMs);
    return null;
  }
  if (message.author === 'AGENT' && takeovers.some(({ party }) => isSameParty(chat, party))) {
    editor.wakeDelivery(POLL_MS);
    return null;
  }
  return { editor, message, parts, part, chat };
}
