/** How a request begins and ends. Each step runs under the conversation's lock. */
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { TeamMember } from '../../conversations/team-member.js';
import type { JsonObject } from '../../platform/text/json.js';
import { fromNow, MINUTE_MS } from '../../platform/time/durations.js';
import { bindAction, isSimulated } from '../bound-action.js';
import { TriggerRan, TriggerRun } from '../runs/trigger-run.js';
import type { TriggerApproval } from '../trigger.js';
import { Approval, ApprovalClosed, ApprovalRequested, type ApprovalStatus } from './approval.js';
import { oweOutcome } from './telling.js';

const WHY_NOT_RUN = {
  DECLINED: 'The team declined it.',
  EXPIRED: 'The request expired before the team answered.',
  WITHDRAWN: 'The request was withdrawn, since a message that it came from was deleted.',
};

export interface ApprovalRequest extends TriggerApproval {
  triggerDescription: string;
  recordValues: JsonObject;
}

export interface Answer {
  decidedBy: TeamMember;
  note: string | null;
}

export function requestApproval(
  editor: ConversationEditor,
  runId: string,
  { expiresAfterMinutes, ...shown }: ApprovalRequest,
): void {
  const { id: conversationId, workspaceId, agentId, mode, ownerId } = editor.conversation;
  const expiresAt = fromNow(expiresAfterMinutes * MINUTE_MS);
  const where = { workspaceId, agentId, conversationId, mode, ownerId };
  editor.tx.create(Approval, { ...where, ...shown, id: runId, expiresAt });
  editor.record(ApprovalRequested, { runId });
  editor.raiseAttention('AWAITING_APPROVAL', { runId });
}

/** Gives the run, whose fate the caller decides. */
export async function closeApproval(
  editor: ConversationEditor,
  approval: Approval,
  status: Exclude<ApprovalStatus, 'PENDING'>,
  answer?: Answer,
): Promise<TriggerRun> {
  const runId = approval.id;
  Object.assign(approval, { ...answer, status, closedAt: new Date() });
  editor.record(ApprovalClosed, { runId });
  await editor.settleAttention({ reason: 'AWAITING_APPROVAL', runId }, answer?.decidedBy);
  return editor.tx.em.findOneOrFail(TriggerRun, runId);
}

function endUnrun(editor: ConversationEditor, run: TriggerRun): void {
  editor.record(TriggerRan, { runId: run.id });
  oweOutcome(editor, run.id);
}

/** From here it is a background run, with that one's lease and its rules against a repeat. */
export async function approve(
  editor: ConversationEditor,
  approval: Approval,
  answer: Answer,
): Promise<void> {
  const run = await closeApproval(editor, approval, 'APPROVED', answer);
  const { conversation } = editor;
  if (
    conversation.simulatesWrites &&
    run.action &&
    isSimulated(conversation, bindAction(run.action))
  ) {
    run.status = 'SIMULATED';
    return endUnrun(editor, run);
  }
  Object.assign(run, { status: 'QUEUED', dueAt: new Date() });
  editor.wakeBackgroundRuns();
}

export async function turnDown(
  editor: ConversationEditor,
  approval: Approval,
  status: keyof typeof WHY_NOT_RUN,
  answer?: Answer,
): Promise<void> {
  const run = await closeApproval(editor, approval, status, answer);
  Object.assign(run, { status: 'NOT_APPROVED', result: WHY_NOT_RUN[status] });
  endUnrun(editor, run);
}
