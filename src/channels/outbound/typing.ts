import type { ConversationStore } from '../../conversations/conversation-store.js';
import { Message } from '../../conversations/messages/message.js';
import type { Database } from '../../platform/database/database.js';
import type { JobHandler } from '../../platform/jobs/jobs.js';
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
  async function run(conversationId: string): Promise<void> {
    const conversation = await conversations.load(conversationId);
    const opened = await lines.open(conversation?.channelId ?? null);
    if (conversation?.status !== 'AGENT' || !opened?.provider.showTyping) return;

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
  return { name: 'typing', concurrency: 100, run, findLeftBehind: () => Promise.resolve([]) };
}
