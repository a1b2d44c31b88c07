import { Agent } from '../agents/agent.js';
import type { ConversationEditor } from '../conversations/conversation-editor.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import type { Conversation } from '../conversations/conversation.js';
import { Message } from '../conversations/messages/message.js';
import type { Transaction } from '../platform/database/database.js';
import { findBySql, readBySql } from '../platform/database/rows.js';
import { statement } from '../platform/database/statement.js';
import { fromNow } from '../platform/time/durations.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import { takeUpEarlierTurns } from './left-unanswered.js';
import { Turn } from './turn.js';

export const LEASE_MS = 10_000;
/** On WhatsApp, people write one thought in several messages. */
export const CHANNEL_QUIET_MS = 3_000;
/** A contact who never pauses is still answered, after this many quiet periods. */
export const MAX_QUIET_PERIODS = 5;

const giveToTurn = statement<[turnId: string, conversationId: string]>(
  'update message set is_unanswered = false, turn_id = $1 where conversation_id = $2 and is_unanswered',
);

export interface Claim {
  turn: Turn;
  conversation: Conversation;
  agent: Agent;
  /** Since when a worker could have taken it, in epoch milliseconds. */
  dueSince: number;
}

export function newLeaseEnd(): Date {
  return fromNow(LEASE_MS);
}

/** When the turn for these messages, oldest first, may start. */
export function dueAt(messages: Pick<Message, 'createdAt'>[], quietMs: number): number {
  const first = messages.at(0)?.createdAt.getTime() ?? 0;
  const last = messages.at(-1)?.createdAt.getTime() ?? 0;
  return Math.min(last + quietMs, first + MAX_QUIET_PERIODS * quietMs);
}

export function findUnanswered({ em }: Transaction, conversationId: string): Promise<Message[]> {
  const where = 'where conversation_id = ? and is_unanswered order by position';
  return readBySql(em, Message, where, conversationId);
}

export function giveUnansweredTo({ tx, conversation }: ConversationEditor, turnId: string): void {
  tx.write(giveToTurn(turnId, conversation.id));
}

async function startTurn(
  editor: ConversationEditor,
  messages: Message[],
  agent: Agent,
  jobs: Jobs,
): Promise<Pick<Claim, 'turn' | 'dueSince'> | null> {
  const { tx, conversation } = editor;
  if (conversation.status !== 'AGENT') return null;
  // A transcript wakes the agent when it is ready.
  if (messages.length === 0 || messages.some((each) => each.awaitsTranscript)) return null;

  const job = { key: conversation.id, workspaceId: conversation.workspaceId };
  const quietMs = agent.quietMs ?? (conversation.channelId ? CHANNEL_QUIET_MS : 0);
  const due = dueAt(messages, quietMs);
  const waitMs = quietMs > 0 ? due - Date.now() : 0;
  if (waitMs > 0) {
    tx.afterCommit(() => jobs.wake('turn', job, waitMs));
    return null;
  }
  const { id: conversationId, takeovers } = conversation;
  const turn = tx.em.create(Turn, { conversationId, takeovers });
  await takeUpEarlierTurns(editor, turn, messages);
  giveUnansweredTo(editor, turn.id);
  if (conversation.channelId) tx.afterCommit(() => jobs.wake('typing', job));
  // Messages that came while the team had the conversation were waiting for no worker.
  return { turn, dueSince: Math.max(due, conversation.statusSince.getTime()) };
}

/** Resumes the turn of a dead worker, or starts one. Null when there is nothing to do now. */
export async function claimTurn(
  { conversations, jobs }: { conversations: ConversationStore; jobs: Jobs },
  tx: Transaction,
  conversationId: string,
): Promise<Claim | null> {
  const isOpen = 'where conversation_id = ? and leased_until is not null';
  const isItsAgent = 'where id = (select agent_id from conversation where id = ?)';
  const [editor, [open], [agent], unanswered] = await Promise.all([
    conversations.lock(tx, conversationId),
    findBySql(tx.em, Turn, isOpen, conversationId),
    readBySql(tx.em, Agent, isItsAgent, conversationId),
    findUnanswered(tx, conversationId),
  ]);
  if (!editor || !agent) return null;
  if (open?.leasedUntil && open.leasedUntil > new Date()) return null;

  const due = open?.leasedUntil
    ? { turn: open, dueSince: open.leasedUntil.getTime() }
    : await startTurn(editor, unanswered, agent, jobs);
  if (!due) return null;
  due.turn.claims += 1;
  due.turn.leasedUntil = jobs.leases.newEnd();
  return { ...due, conversation: editor.conversation, agent };
}

/** The conversations whose worker died, and those whose messages lost their job. */
export const UNATTENDED = `
  select c.id, c.workspace_id from turn join conversation c on c.id = conversation_id
  where leased_until < ?
  union
  select c.id, c.workspace_id from message m join conversation c on c.id = m.conversation_id
  where m.is_unanswered and m.created_at < ? and c.status = 'AGENT'
    and not exists (select from turn where conversation_id = c.id and leased_until is not null)`;
