import type { DraftPart } from '../actions/action.js';
import { newId } from '../platform/ids.js';
import type { TextStream } from '../platform/model/gateway.js';
import { ModelError } from '../platform/model/model-error.js';
import type { ChatRequest, ModelReply, Tool } from '../platform/model/types.js';
import { takesDirective } from '../triggers/runs/model-report.js';
import type { CallingTurn } from '../triggers/runs/trigger-caller.js';
import { findUnanswered } from './claim.js';
import type { EngineDependencies } from './dependencies.js';
import { richMessagesIn } from './draft-messages.js';
import type { HeldTurn } from './held-turn.js';
import { toAnsweredCall, type AnsweredCall } from './prompt/entries.js';
import { recall, type Memory } from './prompt/history.js';
import type { Past } from './prompt/load-past.js';
import { buildPrompt, type Prompt } from './prompt/prompt.js';
import type { TurnSetup } from './setup.js';
import { attemptOf, isAskedAgain, type Step } from './turn.js';
import type { Writer, Written } from './writer.js';

/** Some servers let a model call a trigger that it was not offered. It is told no this often. */
const MAX_STEPS_PAST_BUDGET = 2;

/** The contact wrote again before the turn's first write, and may have changed their mind. */
export class NewerMessageWaits extends Error {}

interface Answer extends AnsweredCall {
  attempt: number;
  draftPart: DraftPart | null;
}

function countCalls(steps: Step[], attempt: number): number {
  return steps.filter((step) => step.attempt === attempt).flatMap((step) => step.calls).length;
}

/** The agent's loop: ask the model, run the triggers that it calls, and ask again until it writes. */
export class Drafter implements Writer {
  private readonly memory: Memory;
  /** One time for all the turn's prompts, so that each starts with the one before it. */
  private readonly now = new Date().toISOString();
  /** The results of the record's steps so far. A rerun keeps those of the first attempt. */
  private readonly answered: Answer[][] = [];

  constructor(
    private readonly deps: EngineDependencies,
    private readonly turn: HeldTurn,
    private readonly setup: TurnSetup,
    past: Past,
  ) {
    this.memory = recall(past, turn.agent.historyTokens);
  }

  /** Throws a ModelError when the model gives no draft. */
  async write(): Promise<Written> {
    const { turn } = this;
    for (;;) {
      await this.answerOpenSteps();
      const steps = this.standingSteps();
      const parts = steps.flat().flatMap(({ draftPart }) => draftPart ?? []);
      const { messages, markers, evidence } = this.prompt(steps);
      if (turn.record.draft) return { draft: turn.record.draft, parts, evidence };

      const tools = await this.toolsOnOffer();
      const mayBeEmpty = richMessagesIn(parts).length > 0;
      const { draftId, text, calls } = await this.ask({ messages, markers, tools, mayBeEmpty });
      if (calls.length === 0) return { draft: { id: draftId, text }, parts, evidence };

      // Text beside a call was written before its result, so it is never a reply.
      const step = {
        attempt: attemptOf(turn.record),
        calls: calls.map((call) => ({ ...call, runId: newId() })),
      };
      turn.record = { ...turn.record, steps: [...turn.record.steps, step] };
    }
  }

  /** What an action added to a withheld draft has gone with that draft. */
  private standingSteps(): Answer[][] {
    const current = attemptOf(this.turn.record);
    return this.answered
      .map((answers) =>
        answers.filter(({ draftPart, attempt }) => !draftPart || attempt === current),
      )
      .filter((answers) => answers.length > 0);
  }

  private prompt(steps: AnsweredCall[][]): Prompt {
    const { agent, conversation, record } = this.turn;
    return buildPrompt({
      agent,
      conversation,
      now: { at: this.now, timeZone: agent.timeZone },
      memory: this.memory,
      steps,
      corrections: record.corrections ?? [],
    });
  }

  /** Each call's transaction also stores the record, so a step is safe before any of it runs. */
  private async answerOpenSteps(): Promise<void> {
    const { steps } = this.turn.record;
    for (const step of steps.slice(this.answered.length)) {
      this.turn.clock.enter('triggers');
      const spent = countCalls(steps.slice(0, this.answered.length), step.attempt);
      const answers: Answer[] = [];
      for (const [index, call] of step.calls.entries()) {
        const isWithinBudget = spent + index < this.turn.agent.maxInteractions;
        const run = await this.deps.caller.call(this.asCaller(), call, isWithinBudget);
        const directive = takesDirective(run) ? this.setup.toolbox.directiveOf(call.name) : null;
        const { draftPart } = run;
        answers.push({ ...toAnsweredCall(call, run, directive), attempt: step.attempt, draftPart });
      }
      this.answered.push(answers);
      this.turn.clock.enter('drafting');
    }
  }

  private async toolsOnOffer(): Promise<Tool[]> {
    const { agent, record } = this.turn;
    const attempt = attemptOf(record);
    const stepCount = record.steps.filter((step) => step.attempt === attempt).length;
    if (stepCount >= agent.maxInteractions + MAX_STEPS_PAST_BUDGET) {
      throw new ModelError('O modelo insistiu em chamar gatilhos em vez de responder.', false);
    }
    if (countCalls(record.steps, attempt) >= agent.maxInteractions) return [];
    const spent = isAskedAgain(record) ? await this.deps.caller.spentWrites(this.asCaller()) : [];
    return this.setup.toolbox.tools(spent);
  }

  private async ask(request: ChatRequest): Promise<ModelReply & { draftId: string }> {
    const { model, meter, chunks } = this.deps;
    const { turn, setup } = this;
    const { agent, conversation } = turn;
    const payer = {
      workspace: setup.workspace,
      agentId: agent.id,
      conversationId: conversation.id,
    };
    const onUsage = meter.recorder(payer, attemptOf(turn.record) === 1 ? 'REPLY' : 'RERUN');
    const mayStream = setup.onInput.length === 0 && setup.onOutput.length === 0;

    let draftId = newId();
    const openStream = (): TextStream => {
      // An id per try, so that the chunks of one that broke off do not run into the next one's.
      draftId = newId();
      return chunks.open(turn, draftId);
    };
    const reply = await model.chat(
      setup.models,
      { ...request, onUsage },
      {
        priority: 'draft',
        timeoutMs: model.config.timeoutMs,
        openStream: mayStream ? openStream : undefined,
        // During the wait, the team may have taken the conversation, or erased it.
        beforeLateTry: () => turn.act(() => {}),
      },
    );
    return { ...reply, draftId };
  }

  private asCaller(): CallingTurn {
    const { turn } = this;
    return {
      id: turn.id,
      conversation: turn.conversation,
      toolbox: this.setup.toolbox,
      isRerun: isAskedAgain(turn.record),
      act: (work) => turn.act(work),
      async beforeFirstWrite(editor) {
        if (turn.record.hasStartedOver) return;
        const waiting = await findUnanswered(editor.tx, turn.conversation.id);
        if (waiting.length > 0) throw new NewerMessageWaits();
      },
    };
  }
}
