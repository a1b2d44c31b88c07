import type { Database } from '../../platform/database/database.js';
import { selectFrom } from '../../platform/database/statement.js';
import type { Job, JobHandler, Slot } from '../../platform/jobs/job.js';
import type { Log } from '../../platform/monitoring/log.js';
import { ChannelError } from '../channel-error.js';
import { Chat } from '../chats/chat.js';
import type { ChannelLines } from '../lines.js';

/** Only while the agent owes the contact a reply. After the reply, typing would promise another. */
const selectChatAwaitingReply = selectFrom(
  Chat,
  `where conversation_id = $1 and 'CONTACT' = (
     select author from message where conversation_id = $1 and position = (
       select message_count from conversation where id = $1 and status = 'AGENT'))`,
);

interface Dependencies {
  db: Database;
  log: Log;
  lines: ChannelLines;
}

/** Shows "typing…" as a turn begins. It is a courtesy, so it is never tried again. */
export function typingIndicator({ db, log, lines }: Dependencies): JobHandler {
  async function run({ key: conversationId }: Job, slot: Slot): Promise<void> {
    const [opened, [chat]] = await Promise.all([
      lines.openFor(conversationId),
      db.read(selectChatAwaitingReply(conversationId)),
    ]);
    if (!opened?.provider.showTyping || !chat?.lastMessageId) return;
    if (!slot.useFor(opened.channel.id)) return;
    await opened.provider
      .showTyping(opened.line, chat, chat.lastMessageId)
      .catch((err: unknown) => {
        if (!(err instanceof ChannelError)) throw err;
        log.debug({ err, conversationId }, 'A typing indicator was not shown');
      });
  }
  return { name: 'typing', concurrency: 200, run };
}
