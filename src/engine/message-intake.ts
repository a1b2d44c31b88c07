import type { Message } from '../conversations/messages/message.js';
import type { Admitted, MessageService } from '../conversations/messages/message.service.js';
import type { Database } from '../platform/database/database.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import { claimTurn, findPending } from './claim.js';
import type { TurnWorker } from './turn-worker.js';

export interface Received {
  message: Message;
  /** Settles as the turn ends, if this node began one for the message. */
  turn?: Promise<unknown>;
}

export interface IntakeDependencies {
  db: Database;
  jobs: Jobs;
  messages: MessageService;
  turns: TurnWorker;
}

/** Stores a contact's message. If this node has room, the same transaction claims its turn. */
export async function receiveMessage(
  { db, jobs, messages, turns }: IntakeDependencies,
  admitted: Admitted,
): Promise<Received> {
  const { conversationId, writer } = admitted;
  const slot = jobs.reserve('turn', { key: conversationId, workspaceId: writer.workspaceId });
  try {
    const { message, claim } = await db.transaction(async (tx) => {
      const [[editor, repeat], pending] = await Promise.all([
        messages.lockFor(tx, admitted),
        slot && findPending(tx, conversationId),
      ]);
      if (repeat) return { message: repeat, claim: null };
      const message = await messages.addAdmitted(editor, admitted, { wakesAgent: !pending });
      if (!message.isRating) pending?.unanswered.push(message);
      return { message, claim: pending && (await claimTurn(jobs, editor, pending)) };
    });
    if (!claim) return { message };
    const turn = turns.runClaimed(claim);
    slot?.run(() => turn);
    return { message, turn };
  } finally {
    slot?.release();
  }
}
