import type { EntityManager } from '@mikro-orm/postgresql';
import { Message } from '../../conversations/message.js';
import type { Database } from '../../platform/database/database.js';
import { TriggerRun } from '../../triggers/runs/trigger-run.js';
import type { HeldTurn } from '../held-turn.js';
import { Turn } from '../turn.js';
import { toAnsweredCall, type AnsweredCall } from './entries.js';

/** Bounds the work of a turn, however long its conversation is. */
const MAX_EARLIER_MESSAGES = 200;

/** The stored rows that a prompt is made from. Messages come oldest first. */
export interface Past {
  /** The messages that this turn answers. */
  burst: Message[];
  earlier: Message[];
  /** The trigger calls of earlier turns, by turn. */
  stepsOfTurn: Map<string, AnsweredCall[][]>;
  /** For a copilot: the conversation that it is about. */
  subject: Message[];
}

async function findLatest(em: EntityManager, where: object): Promise<Message[]> {
  const options = { orderBy: { position: 'desc' }, limit: MAX_EARLIER_MESSAGES } as const;
  return (await em.find(Message, where, options)).reverse();
}

async function findSteps(
  em: EntityManager,
  conversationId: string,
  messages: Message[],
): Promise<Past['stepsOfTurn']> {
  const turnIds = [...new Set(messages.flatMap(({ turnId }) => turnId ?? []))];
  if (turnIds.length === 0) return new Map();
  const runs = await em.find(TriggerRun, { conversationId, turnId: { $in: turnIds } });
  if (runs.length === 0) return new Map();

  const runOf = new Map(runs.map((run) => [run.id, run]));
  const turns = await em.find(Turn, [...new Set(runs.map(({ turnId }) => turnId))]);
  return new Map(
    turns.map(({ id, record }) => {
      // A call that a takeover stopped has no run. A directive was for its own turn's reply.
      const steps = record.steps.map(({ calls }) =>
        calls.flatMap((call) => {
          const run = runOf.get(call.runId);
          return run && run.status !== 'DISCARDED' ? [toAnsweredCall(call, run, null)] : [];
        }),
      );
      return [id, steps.filter((calls) => calls.length > 0)];
    }),
  );
}

export async function loadPast(
  db: Database,
  turn: Pick<HeldTurn, 'id' | 'conversation'>,
): Promise<Past> {
  const { id: conversationId, aboutId, forgottenUpTo } = turn.conversation;
  const em = db.fork();
  const ofAnotherTurn = { $or: [{ turnId: null }, { turnId: { $ne: turn.id } }] };
  const remembered = { position: { $gt: forgottenUpTo ?? 0 } };
  const [burst, earlier, subject] = await Promise.all([
    em.find(Message, { turnId: turn.id }, { orderBy: { position: 'asc' } }),
    findLatest(em, { conversationId, isUnanswered: false, ...ofAnotherTurn, ...remembered }),
    aboutId === null ? [] : findLatest(em, { conversationId: aboutId }),
  ]);
  return { burst, earlier, subject, stepsOfTurn: await findSteps(em, conversationId, earlier) };
}
