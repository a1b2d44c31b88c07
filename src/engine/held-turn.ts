import type { EntityManager } from '@mikro-orm/postgresql';
import type { Agent } from '../agents/agent.js';
import type { ConversationEditor } from '../conversations/conversation-editor.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation } from '../conversations/conversation.js';
import type { Database } from '../platform/database/database.js';
import { newLeaseEnd, type Claim } from './claim.js';
import { TurnClock } from './turn-clock.js';
import type { TurnRecord } from './turn.js';

/** Another worker has the turn now, or its conversation is gone. This one must do no more. */
export class TurnLost extends Error {}

/** The team took the conversation, so nothing more of the agent's may happen. */
export class TakenOver extends Error {}

/** By column. */
type Changes = { record?: TurnRecord; leased_until?: Date | null };

type Work<Result> = (editor: ConversationEditor) => Result | Promise<Result>;

/**
 * A turn in one worker's hands. A worker that stalled may wake up after another has taken over,
 * so every write first proves that its claim is still the latest.
 */
export class HeldTurn {
  readonly id: string;
  readonly agent: Agent;
  /** As it was when the turn was claimed. */
  readonly conversation: Conversation;
  readonly claims: number;
  readonly clock: TurnClock;
  /** Stored with every write. */
  record: TurnRecord;
  private readonly takeovers: number;

  constructor(
    { turn, agent, conversation, dueSince }: Claim,
    private readonly db: Database,
    private readonly conversations: ConversationStore,
  ) {
    this.id = turn.id;
    this.agent = agent;
    this.conversation = conversation;
    this.claims = turn.claims;
    this.clock = new TurnClock(dueSince);
    this.record = turn.record;
    this.takeovers = turn.takeovers;
  }

  /** False after a takeover, even one that has been undone since. */
  maySpeakIn(conversation: Conversation | null): boolean {
    return conversation?.status === 'AGENT' && conversation.takeovers === this.takeovers;
  }

  /** For what is recorded whether or not the team has taken over. */
  write<Result>(work: Work<Result>): Promise<Result> {
    return this.commit({ record: this.record }, work);
  }

  /** For what the agent does in the world. Throws TakenOver after a takeover. */
  act<Result>(work: Work<Result>): Promise<Result> {
    return this.write((editor) => {
      if (!this.maySpeakIn(editor.conversation)) throw new TakenOver();
      return work(editor);
    });
  }

  /** The last write. Only the calls are kept, for later history. */
  end<Result>(work: Work<Result>): Promise<Result> {
    const record = { ...this.record, draft: null, corrections: null, forwarded: undefined };
    return this.commit({ record, leased_until: null }, work);
  }

  saveRecord(): Promise<void> {
    return this.update(this.db.fork(), { record: this.record });
  }

  renewLease(): Promise<void> {
    return this.update(this.db.fork(), { leased_until: newLeaseEnd() });
  }

  /** Lets the next sweep hand the turn to a worker. */
  giveUp(): Promise<void> {
    return this.update(this.db.fork(), { leased_until: new Date() });
  }

  private commit<Result>(changes: Changes, work: Work<Result>): Promise<Result> {
    return this.db.transaction(async (tx) => {
      const [editor] = await Promise.all([
        this.conversations.lock(tx, this.conversation.id),
        this.update(tx.em, changes),
      ]);
      if (!editor) throw new TurnLost();
      return work(editor);
    });
  }

  private async update(em: EntityManager, changes: Changes): Promise<void> {
    const assignments = Object.keys(changes).map((column) => `${column} = ?`);
    const updated = await em.execute(
      `update turn set ${assignments.join(', ')}
       where id = ? and claims = ? and leased_until is not null returning id`,
      [...Object.values(changes), this.id, this.claims],
    );
    if (updated.length === 0) throw new TurnLost();
  }
}
