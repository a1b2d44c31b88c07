import type { ConversationStore } from '../../conversations/conversation-store.js';
import { Message } from '../../conversations/messages/message.js';
import type { Database } from '../../platform/database/database.js';
import type { Job, JobHandler, Slot } from '../../platform/jobs/job.js';
import type { Log } from '../../platform/monitoring/log.js';
import { ChannelError } from '../channel-error.js';
import { Chat } from '../chats/chat.js';
import type { ChannelLines } from '../lines.js';

interface Dependencies {
  db: Database;
  log: Log;
  conversations: ConversationStore;
  lines: ChannelLines;
}

/** Shows "typing…" as a turn begins. It is a courtesy, so it is never tried again. */
export function typingIndicator({ db, log, conversations, lines }: Dependencies): JobHandler {
  async function run({ key: conversationId }: Job, slot: Slot): Promise<void> {
    const conversation = await conversations.load(conversationId);
    const opened = await lines.open(conversation?.channelId ?? null);
    if (conversation?.status !== 'AGENT' || !opened?.provider.showTyping) return;
    if (!slot.useFor(opened.channel.id)) return;

    const em = db.fork();
    const chat = await em.findOne(Chat, { conversationId });
    const latest = await em.findOne(Message, {
      conversationId,
      position: conversation.messageCount,
    });
    // After the reply, it would promise another.
    if (!chat?.lastMessageId || latest?.author !== 'CONTACT') return;
    await opened.provider
      .showTyping(opened.line, chat, chat.lastMessageId)
      .catch((err: unknown) => {
        if (!(err instanceof ChannelError)) throw err;
        log.debug({ err, conversationId }, 'A typing indicator was not shown');
      });
  }
  return { name: 'typing', concurrency: 200, run };
}
