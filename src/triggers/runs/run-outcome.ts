/** What follows from the end of a run: its event, and what the team is asked to look at. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { AttentionItem } from '../../conversations/attention-item.js';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { TeamMember } from '../../conversations/team-member.js';
import { TriggerRan, TriggerRun } from './trigger-run.js';

/** The first of the runs that sent one idempotency key. They are all one write. */
function firstRunIdOf({ id, retryOfId }: TriggerRun): string {
  return retryOfId ?? id;
}

/** An empty cart or a product out of stock is an answer, which the contact has had. */
function isOrdinaryRefusal({ status, inBackground, action }: TriggerRun): boolean {
  return status === 'FAILED' && !inBackground && action?.type === 'CATALOG';
}

/** Gives the outcome to each try of a write that is still in doubt. */
async function endDoubt(
  editor: ConversationEditor,
  firstRunId: string,
  outcome: Pick<TriggerRun, 'status' | 'result'>,
): Promise<void> {
  const tries = await editor.tx.em.find(TriggerRun, {
    conversationId: editor.conversation.id,
    $or: [{ id: firstRunId }, { retryOfId: firstRunId }],
  });
  for (const run of tries.filter(({ status }) => status === 'UNCONFIRMED')) {
    Object.assign(run, outcome, { mayHaveHappened: false });
    editor.record(TriggerRan, { runId: run.id });
  }
}

/** The failures that the model was told of, and that this success of their trigger makes good. */
async function failuresBefore(em: EntityManager, run: TriggerRun): Promise<string[]> {
  const { conversationId, triggerName } = run;
  const told = { conversationId, triggerName, status: 'FAILED', inBackground: false } as const;
  const failures = await em.find(TriggerRun, { ...told, id: { $lt: run.id } });
  return failures.map(({ id }) => id);
}

/** Call it once a run that started has its status. */
export async function recordRunEnd(editor: ConversationEditor, run: TriggerRun): Promise<void> {
  editor.record(TriggerRan, { runId: run.id });
  if (run.effect !== 'WRITE' || isOrdinaryRefusal(run)) return;

  const { em } = editor.tx;
  const runId = firstRunIdOf(run);
  if (run.status === 'SUCCEEDED') {
    if (run.retryOfId) await endDoubt(editor, runId, { status: run.status, result: run.result });
    return editor.settleAttention({ runId: [runId, ...(await failuresBefore(em, run))] });
  }
  if ((await em.count(AttentionItem, { conversationId: run.conversationId, runId })) > 0) return;
  editor.raiseAttention(run.status === 'FAILED' ? 'FAILED_WRITE' : 'UNCONFIRMED_WRITE', { runId });
}

/** The model reads the team's answer as the call's result, and the trigger may run again. */
export async function settleWrite(
  editor: ConversationEditor,
  runId: string,
  happened: boolean,
  member: TeamMember,
): Promise<void> {
  await endDoubt(
    editor,
    runId,
    happened
      ? { status: 'SUCCEEDED', result: 'The team checked, and it happened. Do not repeat it.' }
      : { status: 'FAILED', result: 'The team checked, and it did not happen.' },
  );
  await editor.settleAttention({ runId }, member);
}
