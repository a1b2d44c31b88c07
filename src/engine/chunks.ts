import { requireContactOr } from '../conversations/access.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import { Field, ID, Int, ObjectType } from '../platform/graphql/decorators.js';
import type { TextStream } from '../platform/model/gateway.js';
import type { Signals } from '../platform/signals.js';
import { PullStream } from '../platform/scheduling/stream.js';
import type { Actor } from '../workspaces/actor.js';
import type { HeldTurn } from './held-turn.js';

/** A subscriber further behind than this loses chunks, and still gets the whole message. */
const MAX_UNREAD = 1_000;

@ObjectType('A provisional piece of a reply. The message with the same `draftId` replaces it.')
export class ReplyChunk {
  @Field(() => ID, 'The draft that it belongs to.')
  draftId!: string;

  @Field(() => Int, 'Its place in the draft, from 0.')
  index!: number;

  @Field(() => String, 'The text to append.')
  text!: string;
}

function chunkTopic(conversationId: string): string {
  return `chunks:${conversationId}`;
}

/** Carries a reply to its subscribers as the model writes it. Chunks are never stored. */
export class ChunkRelay {
  constructor(
    private readonly signals: Signals,
    private readonly conversations: ConversationStore,
  ) {}

  open(turn: HeldTurn, draftId: string): TextStream {
    const conversationId = turn.conversation.id;
    let unsent = '';
    let index = 0;
    let sending = Promise.resolve();

    const sendUnsent = async (): Promise<void> => {
      // Taken before the check, so that no text is newer than the check that lets it out.
      const text = unsent;
      unsent = '';
      // Without the database there is no telling, and the turn itself will report the outage.
      const conversation = await this.conversations.load(conversationId).catch(() => null);
      if (!turn.maySpeakIn(conversation)) return;
      this.signals.publish(chunkTopic(conversationId), { draftId, index, text });
      index += 1;
    };
    const add = (piece: string): void => {
      if (piece === '') return;
      if (unsent === '') sending = sending.then(sendUnsent);
      unsent += piece;
    };
    return { add, sent: () => sending };
  }

  async follow(actor: Actor, conversationId: string): Promise<AsyncIterable<ReplyChunk>> {
    const reader = requireContactOr(actor, 'CONVERSATIONS_READ');
    const { id } = await this.conversations.require(reader, conversationId, ['conversationId']);

    const unread: ReplyChunk[] = [];
    const stopListening = this.signals.listen<ReplyChunk>(chunkTopic(id), (chunk) => {
      if (unread.length < MAX_UNREAD) unread.push(chunk);
      stream.wake();
    });
    const stream = new PullStream(() => unread.splice(0), stopListening);
    return stream;
  }
}
