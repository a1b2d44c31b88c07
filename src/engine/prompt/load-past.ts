import { Message } from '../../conversations/messages/message.js';
import type { Database } from '../../platform/database/database.js';
import { TriggerRun } from '../../triggers/runs/trigger-run.js';
import type { HeldTurn } from '../held-turn.js';
import { Turn } from '../turn.js';
import { toAnsweredCall, type AnsweredCall } from './entries.js';

/** Bounds the work of a turn, however long its conversation is. */
export const MAX_EARLIER_MESSAGES = 200;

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

const LATEST = `order by position desc limit ${MAX_EARLIER_MESSAGES}`;

async function findSteps(db: Database, runs: TriggerRun[]): Promise<Past['stepsOfTurn']> {
  if (runs.length === 0) return new Map();

  const runOf = new Map(runs.map((run) => [run.id, run]));
  const turns = await db.lookUp(Turn, 'where id in (?)', [
    ...new Set(runs.map(({ turnId }) => turnId)),
  ]);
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
  const isEarlier = `where conversation_id = ? and not is_unanswered
    and turn_id is distinct from ? and position > ? ${LATEST}`;
  const values = [conversationId, turn.id, forgottenUpTo ?? 0];
  const isOfEarlier = `where turn_id = any(array(select turn_id from message ${isEarlier}))`;

  const [burst, earlier, runs, subject] = await Promise.all([
    db.lookUp(Message, `where turn_id = ? and author = 'CONTACT' order by position`, turn.id),
    db.lookUp(Message, isEarlier, ...values),
    db.lookUp(TriggerRun, isOfEarlier, ...values),
    aboutId === null ? [] : db.lookUp(Message, `where conversation_id = ? ${LATEST}`, aboutId),
  ]);
  return {
    burst,
    earlier: earlier.reverse(),
    subject: subject.reverse(),
    stepsOfTurn: await findSteps(db, runs),
  };
}
