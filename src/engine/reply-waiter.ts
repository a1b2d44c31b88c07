import type { ConversationStore } from '../conversations/conversation-store.js';
import type { EventHub } from '../conversations/events/event-hub.js';
import { Message } from '../conversations/messages/message.js';
import type { Database } from '../platform/database/database.js';
import type { Signals } from '../platform/signals.js';
import { revocationTopic } from '../workspaces/actor.js';

const MAX_WAIT_MS = 60_000;

/** For callers that want a message's replies in the same request, whichever node runs the turn. */
export class ReplyWaiter {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
    private readonly hub: EventHub,
    private readonly conversations: ConversationStore,
  ) {}

  /** Empty when no turn will take the message, or when its turn has not ended in time. */
  async repliesTo(message: Message): Promise<Message[]> {
    const conversation = await this.conversations.load(message.conversationId);
    if (!conversation) return [];

    // Following comes before the first look, so that an ending between the two is not missed.
    const filter = { conversationId: conversation.id, isForContact: true };
    const events = await this.hub.follow(conversation.workspaceId, filter);
    const giveUp = (): void => events.close();
    const timer = setTimeout(giveUp, MAX_WAIT_MS);
    // A deleted conversation has no more events, but its token's revocation is signalled.
    const stopListening = this.signals.listen(revocationTopic(conversation.id), giveUp);
    try {
      let replies = await this.findReplies(message.id);
      while (!replies) {
        const event = await events.next();
        if (event.done) return (await this.findReplies(message.id)) ?? [];
        if (event.value.type !== 'MessageAdded') replies = await this.findReplies(message.id);
      }
      return replies;
    } finally {
      clearTimeout(timer);
      stopListening();
      events.close();
    }
  }

  /** Null while there is still a turn to wait for. */
  private async findReplies(messageId: string): Promise<Message[] | null> {
    const [state] = await this.db.query<{ turnId: string | null; isPending: boolean }>(
      `select m.turn_id as "turnId",
         t.leased_until is not null or (m.is_unanswered and c.status = 'AGENT') as "isPending"
       from message m
       join conversation c on c.id = m.conversation_id
       left join turn t on t.id = m.turn_id
       where m.id = ?`,
      [messageId],
    );
    if (state?.isPending) return null;
    if (!state?.turnId) return [];
    const written = { turnId: state.turnId, author: 'AGENT' } as const;
    return this.db.fork().find(Message, written, { orderBy: { position: 'asc' } });
  }
}
