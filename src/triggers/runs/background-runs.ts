import { failed, unconfirmed, type ActionResult } from '../../actions/action.js';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import { retryPause } from '../../platform/jobs/backoff.js';
import { isStillMine, type LeaseColumns } from '../../platform/jobs/leases.js';
import { fromNow } from '../../platform/time/durations.js';
import type { Job, JobHandler, Slot, SqlFragment, SweepTimes } from '../../platform/jobs/job.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import type { JsonObject } from '../../platform/text/json.js';
import type { Timings } from '../../platform/timings.js';
import { Approval } from '../approvals/approval.js';
import { bindAction, type BoundAction } from '../bound-action.js';
import type { TriggerAction } from '../trigger.js';
import { keepingDoubt, mayTryAgain, type ActionRunner } from './action-runner.js';
import { recordRunEnd } from './run-outcome.js';
import { NO_TURN, TriggerRun } from './trigger-run.js';
import { findUnconfirmedWrite, mayRepeatIfReworded } from './unconfirmed-writes.js';

const PAUSES_MS = [500, 2_000, 8_000, 30_000];
const LEASE: LeaseColumns = {
  table: 'trigger_run',
  id: 'id',
  until: 'due_at',
  tries: 'tries',
  isHeld: "status = 'RUNNING'",
  // Longer than any action may take.
  requestMs: 65_000,
};

interface Dependencies {
  jobs: Jobs;
  timings: Timings;
  conversations: ConversationStore;
  runner: ActionRunner;
}

interface Started {
  run: TriggerRun;
  bound: BoundAction;
  conversation: Conversation;
  recordValues?: JsonObject;
}

/** A webhook's host as its URL's template has it, and otherwise the service that the action calls. */
function destinationOf({ type, config, integrationId }: TriggerAction): string {
  const host = typeof config?.url === 'string' && /^https?:\/\/([^/?#]+)/i.exec(config.url)?.[1];
  return host || (integrationId ?? type);
}

/** Runs silent triggers and approved writes: those of one conversation one by one, in call order. */
export class BackgroundRuns implements JobHandler {
  readonly name = 'background-action';
  readonly concurrency = 100;

  constructor(private readonly deps: Dependencies) {}

  leftBehind({ overdue }: SweepTimes): SqlFragment {
    return [
      `select id, workspace_id from conversation
       where id in (select conversation_id from trigger_run where due_at < ?)`,
      overdue,
    ];
  }

  async run({ key: conversationId }: Job, slot: Slot): Promise<void> {
    const { jobs, conversations, runner } = this.deps;
    const started = await conversations.edit(conversationId, (editor) =>
      this.startNext(editor, slot),
    );
    if (!started) return;
    const { run, bound, conversation, recordValues } = started;
    const result = await jobs.leases.keep(LEASE, run, () =>
      runner.tryOnce({ ...run, recordValues }, bound, conversation),
    );

    await conversations.edit(conversationId, async (editor) => {
      const current = await editor.tx.em.findOneOrFail(TriggerRun, run.id);
      // After the lease was lost, only a first success is still worth recording.
      const isFirstSuccess = result.status === 'SUCCEEDED' && current.status !== 'SUCCEEDED';
      if (isStillMine(current, run, 'RUNNING') || isFirstSuccess) {
        await this.endTry(editor, current, bound, result);
      }
    });
  }

  private async startNext(editor: ConversationEditor, slot: Slot): Promise<Started | null> {
    const { tx, conversation } = editor;
    const unfinished = { conversationId: conversation.id, dueAt: { $ne: null } };
    const run = await tx.em.findOne(TriggerRun, unfinished, { orderBy: { id: 'asc' } });
    if (!run?.dueAt || !run.action) return null;

    const waitMs = run.dueAt.getTime() - Date.now();
    if (waitMs > 0) {
      if (run.status === 'QUEUED') editor.wakeBackgroundRuns(waitMs);
      return null;
    }
    const bound = bindAction(run.action);
    if (run.status === 'RUNNING') {
      await this.endTry(editor, run, bound, unconfirmed('The server stopped while it ran.'));
      return null;
    }
    // The agent's own handoff stops nothing that it asked for, but a person may now do it by hand.
    const isAgentsOwn = run.turnId !== NO_TURN && !run.needsApproval;
    if (conversation.status === 'TEAM' && bound.effect === 'WRITE' && isAgentsOwn) {
      await this.endTry(editor, run, bound, failed('It was stopped, because the team took over.'));
      return null;
    }
    // It may have been queued while the earlier call still ran.
    const mayBeRepeat = mayRepeatIfReworded(bound) && run.retryOfId === null;
    if (mayBeRepeat && (await findUnconfirmedWrite(editor, run.triggerName))) {
      const reason = 'It was not sent, because an earlier call of this trigger is unconfirmed.';
      await this.endTry(editor, run, bound, failed(reason));
      return null;
    }
    if (!slot.useFor(destinationOf(run.action))) return null;
    Object.assign(run, {
      status: 'RUNNING',
      tries: run.tries + 1,
      dueAt: this.deps.jobs.leases.newEnd(LEASE),
    });
    const approval = run.needsApproval ? await tx.em.findOneOrFail(Approval, { id: run.id }) : null;
    return { run, bound, conversation, recordValues: approval?.recordValues };
  }

  private async endTry(
    editor: ConversationEditor,
    run: TriggerRun,
    bound: BoundAction,
    latest: ActionResult,
  ): Promise<void> {
    const result = keepingDoubt(latest, run.mayHaveHappened);
    const pauseMs = mayTryAgain(result, bound)
      ? retryPause(this.deps.timings, PAUSES_MS, run.tries)
      : undefined;
    run.result = result.text;
    run.errorReport = result.report ?? null;
    run.mayHaveHappened = result.status === 'UNCONFIRMED';

    if (pauseMs === undefined) {
      Object.assign(run, { status: result.status, dueAt: null });
      await recordRunEnd(editor, run);
    } else {
      Object.assign(run, { status: 'QUEUED', dueAt: fromNow(pauseMs) });
    }
    editor.wakeBackgroundRuns(pauseMs ?? 0);
  }
}
