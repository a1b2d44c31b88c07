import { setTimeout as sleep } from 'node:timers/promises';
import { raw } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { unconfirmed, type ActionResult } from '../../actions/action.js';
import { UnfitValueError } from '../../actions/url-template.js';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import type { Database } from '../../platform/database/database.js';
import { selectFrom } from '../../platform/database/statement.js';
import { InputError, UnmetCall } from '../../platform/errors.js';
import { retryPause } from '../../platform/jobs/backoff.js';
import { ago } from '../../platform/time/durations.js';
import type { ToolCall } from '../../platform/model/types.js';
import { canonicalJson } from '../../platform/text/json.js';
import type { Timings } from '../../platform/timings.js';
import { requestApproval, type ApprovalRequest } from '../approvals/lifecycle.js';
import { bindAction, isSimulated, type BoundAction } from '../bound-action.js';
import type { InvalidCall, Toolbox, ValidCall } from '../toolbox.js';
import { keepingDoubt, mayTryAgain, type ActionRunner } from './action-runner.js';
import {
  fieldsOfCall,
  refused,
  ruleOnCall,
  spentTriggers,
  standInFor,
  withinBudget,
  type RunFields,
} from './call-rules.js';
import { whyItemIsRefused } from './rerun-items.js';
import { recordRunEnd } from './run-outcome.js';
import { firstRunIdOf, TriggerRan, TriggerRun } from './trigger-run.js';
import { DOUBT_LASTS_MS, mayRepeatIfReworded, whyHeld } from './unconfirmed-writes.js';
import { ASKED_FOR, standingWrites, UNSETTLED } from './write-rules.js';

const RETRY_PAUSES_MS = [300];
const NOT_KEPT = { result: 'It succeeded. Its result is not kept, since a message was redacted.' };

const UNDER_WAY: RunFields['status'][] = ['AWAITING_APPROVAL', 'QUEUED', 'RUNNING'];

const selectRun = selectFrom(TriggerRun, 'where id = $1');

/** Why a call did not run. A contact who wrote again before the first write may have changed their mind. */
export type Interruption = 'TAKEN_OVER' | 'NEWER_MESSAGE';

/** A call as its turn stored it. The run's id is fixed beforehand, so a resumed turn finds it. */
export interface RecordedCall extends ToolCall {
  runId: string;
}

/** What the caller needs of the turn that makes the calls. */
export interface CallingTurn {
  id: string;
  conversation: Conversation;
  agentVersionId: string;
  toolbox: Toolbox;
  isRerun: boolean;
  /** Runs `work` on the locked conversation, unless the team has taken it over. */
  act<Result>(
    work: (editor: ConversationEditor) => Result | Promise<Result>,
  ): Promise<Result | 'TAKEN_OVER'>;
  /** Asked under that lock, before the turn's first write. */
  hasNewerMessage(editor: ConversationEditor): Promise<boolean>;
}

function pastWrites(
  em: EntityManager,
  turn: Pick<CallingTurn, 'id' | 'conversation'>,
): Promise<TriggerRun[]> {
  const since = ago(DOUBT_LASTS_MS);
  const isUntold = (alias: string): string =>
    `exists (select from approval where id = ${alias}.id and telling is not null)`;
  return em.find(TriggerRun, {
    conversationId: turn.conversation.id,
    effect: 'WRITE',
    $or: [
      { turnId: turn.id },
      { status: { $in: UNSETTLED }, createdAt: { $gt: since } },
      { needsApproval: true, $or: [{ status: { $in: ASKED_FOR } }, { [raw(isUntold)]: [] }] },
    ],
  });
}

function addRun(
  editor: ConversationEditor,
  turn: CallingTurn,
  call: RecordedCall,
  fields: RunFields,
): TriggerRun {
  if (!UNDER_WAY.includes(fields.status)) editor.record(TriggerRan, { runId: call.runId });
  return editor.tx.create(TriggerRun, {
    ...fields,
    id: call.runId,
    conversationId: turn.conversation.id,
    turnId: turn.id,
    triggerName: call.name,
  });
}

/** Takes a model's call from validation to its recorded result. No write runs twice. */
export class TriggerCaller {
  constructor(
    private readonly deps: {
      db: Database;
      timings: Timings;
      conversations: ConversationStore;
      runner: ActionRunner;
    },
  ) {}

  /** The writing triggers that a rerun of this turn may not call. */
  async spentWrites(turn: Pick<CallingTurn, 'id' | 'conversation'>): Promise<string[]> {
    return spentTriggers(await pastWrites(this.deps.db.fork(), turn), turn.id);
  }

  /** Safe to call again for the same call, as a resumed turn does. */
  async call(
    turn: CallingTurn,
    call: RecordedCall,
    isWithinBudget: boolean,
  ): Promise<TriggerRun | Interruption> {
    const valid = withinBudget(await turn.toolbox.check(call), isWithinBudget);
    const { checked, request } = await this.withApprovalRequest(turn, call.runId, valid);
    const begun = await turn.act(async (editor) => {
      const [recorded] = await editor.tx.run(selectRun(call.runId));
      if (recorded) return { run: recorded, isResumed: true };
      const fields = await this.decide(editor, turn, checked);
      if (fields === 'NEWER_MESSAGE') return fields;
      const run = addRun(editor, turn, call, fields);
      if (request && run.needsApproval) requestApproval(editor, run.id, request);
      return { run, isResumed: false };
    });
    if (typeof begun === 'string') return begun;
    const { run, isResumed } = begun;
    if (run.status !== 'RUNNING' || run.inBackground || run.needsApproval || !run.action)
      return run;

    const bound = bindAction(run.action);
    const isInDoubt = run.mayHaveHappened || (isResumed && bound.effect === 'WRITE');
    const result =
      isInDoubt && !bound.isRepeatable
        ? unconfirmed('The server stopped while it ran.')
        : await this.runNow(turn, run, bound, isInDoubt);
    // After an erasure or a redaction, `act` ends the turn before the model is sent any of it again.
    return (await this.finish(run, result)) ?? turn.act(() => run);
  }

  /** The team is not asked about a call that could not run, such as one that lacks its order. */
  private async withApprovalRequest(
    { conversation, agentVersionId }: CallingTurn,
    id: string,
    checked: ValidCall | InvalidCall,
  ): Promise<{ checked: ValidCall | InvalidCall; request?: ApprovalRequest }> {
    if (checked.error !== undefined || !checked.trigger.approval) return { checked };
    const { approval, action, description: triggerDescription } = checked.trigger;
    const run = { id, action, arguments: checked.arguments };
    try {
      const recordValues = await this.deps.runner.recordValuesFor(
        run,
        conversation,
        agentVersionId,
      );
      return { checked, request: { ...approval, triggerDescription, recordValues } };
    } catch (error) {
      const isUnmet = error instanceof UnmetCall || error instanceof InputError;
      if (!isUnmet && !(error instanceof UnfitValueError)) throw error;
      // The write that would have made its order was simulated too.
      if (conversation.simulatesWrites) {
        return { checked, request: { ...approval, triggerDescription, recordValues: {} } };
      }
      return { checked: { arguments: checked.arguments, error: error.message } };
    }
  }

  private async decide(
    editor: ConversationEditor,
    turn: CallingTurn,
    checked: ValidCall | InvalidCall,
  ): Promise<RunFields | 'NEWER_MESSAGE'> {
    if (checked.error !== undefined) return refused(checked, checked.error);
    const barred =
      checked.bound.effect === 'WRITE' && (await this.guardWrite(editor, turn, checked));
    return barred || this.begin(editor, checked);
  }

  /** The run that stands in for a write which must not go ahead as a new one, or null when it may. */
  private async guardWrite(
    editor: ConversationEditor,
    turn: CallingTurn,
    call: ValidCall,
  ): Promise<RunFields | 'NEWER_MESSAGE' | null> {
    const { em } = editor.tx;
    const past = await pastWrites(em, turn);
    const ruled = ruleOnCall(call, turn, past);

    if (turn.isRerun && (ruled.ruling === 'run' || ruled.ruling === 'retry with its key')) {
      const refusal = await whyItemIsRefused(em, call, standingWrites(past, turn.id));
      if (refusal) return refused(call, refusal);
    }
    if (ruled.ruling === 'run') {
      const held = mayRepeatIfReworded(call.bound) && (await whyHeld(editor, call, past));
      if (held) return refused(call, held);
      const isFirst = !past.some((write) => write.turnId === turn.id);
      return isFirst && (await turn.hasNewerMessage(editor)) ? 'NEWER_MESSAGE' : null;
    }
    if (ruled.ruling === 'retry with its key') {
      const retryOfId = firstRunIdOf(ruled.earlier);
      return { ...this.begin(editor, call), retryOfId, mayHaveHappened: true };
    }
    return standInFor(call, ruled);
  }

  private begin(editor: ConversationEditor, call: ValidCall): RunFields {
    const fields = fieldsOfCall(call);
    if (fields.needsApproval) return { ...fields, status: 'AWAITING_APPROVAL' };
    if (isSimulated(editor.conversation, call.bound)) {
      return { ...fields, status: 'SIMULATED' };
    }
    if (!fields.inBackground) return { ...fields, status: 'RUNNING' };

    editor.wakeBackgroundRuns();
    return { ...fields, status: 'QUEUED', dueAt: new Date() };
  }

  /** A contact is waiting, so there is one more try at most. */
  private async runNow(
    turn: CallingTurn,
    run: TriggerRun,
    bound: BoundAction,
    isInDoubt: boolean,
  ): Promise<ActionResult> {
    const first = keepingDoubt(
      await this.deps.runner.tryOnce(run, bound, turn.conversation, turn.agentVersionId),
      isInDoubt,
    );
    if (!mayTryAgain(first, bound)) return first;
    await sleep(retryPause(this.deps.timings, RETRY_PAUSES_MS, 1));

    // A takeover in the meantime stops the second try, and the first one's result stands.
    const now = await this.deps.conversations.load(turn.conversation.id);
    if (now?.takeovers !== turn.conversation.takeovers) return first;
    const second = await this.deps.runner.tryOnce(
      run,
      bound,
      turn.conversation,
      turn.agentVersionId,
    );
    return keepingDoubt(second, first.status === 'UNCONFIRMED');
  }

  /**
   * Not through `turn.act`: what happened is recorded even when the turn has been stopped. Null when
   * the run was closed or deleted meanwhile.
   */
  private finish(run: TriggerRun, result: ActionResult): Promise<TriggerRun | null> {
    return this.deps.conversations.edit(run.conversationId, async (editor) => {
      const [current] = await editor.tx.find(selectRun(run.id));
      if (!current) return null;
      const wasOpen = current.status === 'RUNNING';
      const isLateSuccess = current.status !== 'SUCCEEDED' && result.status === 'SUCCEEDED';
      if (wasOpen || isLateSuccess) {
        const { status, text, draftPart = null } = result;
        // Only a redaction changes a run's arguments, and the result may echo those that it took.
        const isRedacted = canonicalJson(current.arguments) !== canonicalJson(run.arguments);
        const kept = !wasOpen && isRedacted ? NOT_KEPT : { result: text, draftPart };
        Object.assign(current, { status, ...kept, errorReport: result.report ?? null });
        await recordRunEnd(editor, current);
      }
      return wasOpen ? current : null;
    });
  }
}

/** For a turn that ends while a run of a dead worker is still open. */
export async function closeOpenRuns(editor: ConversationEditor, turnId: string): Promise<void> {
  const open = {
    conversationId: editor.conversation.id,
    turnId,
    inBackground: false,
    needsApproval: false,
  };
  for (const run of await editor.tx.em.find(TriggerRun, { ...open, status: 'RUNNING' })) {
    run.status = run.effect === 'WRITE' ? 'UNCONFIRMED' : 'FAILED';
    run.result = 'The server stopped while it ran.';
    await recordRunEnd(editor, run);
  }
}
