import type { ModelGateway } from '../../platform/model/gateway.js';
import { ModelError, type CallFault } from '../../platform/model/model-error.js';
import type { Priority } from '../../platform/model/rate-queue.js';
import type { ChatRequest, Model, ModelReply, UsageListener } from '../../platform/model/types.js';
import type { DecisionOf } from '../decisions/decision.js';
import { operatorTexts, type Evidence } from '../evidence.js';
import type { Failure, GuardrailKind } from '../kinds.js';
import type { Guardrail } from '../settings/guardrail.js';
import { reviewPrompt, screeningPrompt, type PromptQuestion } from './prompts.js';
import { readVerdict, verdictSchema, type Objection } from './verdict.js';

export interface Question {
  guardrail: Guardrail;
  /** What a local detector was unsure of. */
  suspicion: string | null;
}

/** With an `error`, the judge cleared nothing, though it may have objected to something. */
export interface Ruling {
  failures: Failure[];
  ruleNumber: number | null;
  error: string | null;
  fault: CallFault | null;
}

export interface JudgeSetup {
  gateway: ModelGateway;
  /** The judge's model, and then its fallback. */
  models: Model[];
  priority: Priority;
  /** Called only when the judge is really asked. */
  decisions(): Promise<DecisionOf>;
  onUsage?: UsageListener;
  onRuling?: (ruling: Ruling) => Promise<void>;
}

/** Asks a model every question at once, and asks again only within the judge's time limit. */
export class Judge {
  private constructor(private readonly setup: JudgeSetup) {}

  /** Null when there is no model. */
  static create(setup: JudgeSetup): Judge | null {
    return setup.models.length > 0 ? new Judge(setup) : null;
  }

  ruleOnDraft(draft: string, evidence: Evidence, questions: Question[]): Promise<Ruling> {
    return this.ask('review', questions, 0, (asked) => ({
      messages: reviewPrompt(draft, evidence, asked),
      operatorTexts: operatorTexts(evidence),
    }));
  }

  ruleOnMessage(
    text: string,
    questions: Question[],
    conditions: string[],
    earlierTexts: string[],
  ): Promise<Ruling> {
    return this.ask('screening', questions, conditions.length, (asked) => ({
      messages: screeningPrompt(text, asked, conditions),
      operatorTexts: conditions,
      earlierTexts,
    }));
  }

  private async ask(
    name: string,
    questions: Question[],
    ruleCount: number,
    prompt: (asked: PromptQuestion[]) => ChatRequest,
  ): Promise<Ruling> {
    const { gateway, models, priority, onUsage, onRuling } = this.setup;
    const decisionOf = await this.setup.decisions();
    const asked = questions.map(({ guardrail: { kind }, suspicion }) => {
      return { kind, suspicion, question: decisionOf(kind).question };
    });
    const kinds = asked.map(({ kind }) => kind);
    const format = { name, schema: verdictSchema(kinds, ruleCount) };

    const ruling: Ruling = { failures: [], ruleNumber: null, error: null, fault: null };
    let objections = new Map<GuardrailKind, Objection>();
    const verify = ({ text }: ModelReply): void => {
      const verdict = readVerdict(text, kinds, ruleCount);
      ruling.ruleNumber = verdict.isComplete
        ? verdict.ruleNumber
        : (ruling.ruleNumber ?? verdict.ruleNumber);
      // An objection counts even in an answer that skips another check, until a whole one comes.
      objections = new Map([...(verdict.isComplete ? [] : objections), ...verdict.objections]);
      if (!verdict.isComplete) {
        throw new ModelError('O juiz respondeu fora do formato pedido.', true, 'unreadable');
      }
    };
    try {
      const timeoutMs = gateway.config.judgeTimeoutMs;
      const request = { ...prompt(asked), format, onUsage };
      await gateway.chat(models, request, { priority, timeoutMs, isTotal: true, verify });
    } catch (error) {
      if (!(error instanceof ModelError)) throw error;
      ruling.error = error.message;
      ruling.fault = error.kind;
    }

    ruling.failures = questions.flatMap(({ guardrail: { kind, action } }): Failure[] => {
      const objection = objections.get(kind);
      const decisionVersion = decisionOf(kind).version;
      return objection ? [{ kind, action, ...objection, source: 'JUDGE', decisionVersion }] : [];
    });
    await onRuling?.(ruling);
    return ruling;
  }
}
