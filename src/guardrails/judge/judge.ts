import type { ModelClient } from '../../platform/model/model-client.js';
import { ModelError } from '../../platform/model/model-error.js';
import type { ChatMessage, ModelRequest } from '../../platform/model/types.js';
import type { DecisionOf } from '../decisions/decision.js';
import type { Evidence } from '../evidence.js';
import type { Failure } from '../kinds.js';
import type { Guardrail } from '../settings/guardrail.js';
import { reviewPrompt, screeningPrompt, type PromptQuestion } from './prompts.js';
import { readVerdict, verdictSchema } from './verdict.js';

export interface Question {
  guardrail: Guardrail;
  /** What a local detector was unsure of. */
  suspicion: string | null;
}

/** With an `error`, the judge decided nothing. */
export interface Ruling {
  failures: Failure[];
  ruleNumber: number | null;
  error: string | null;
}

interface Bench {
  client: ModelClient;
  /** The agent's model, if it names one. */
  agentModel: string | null;
  /** Called only when the judge is really asked. */
  decisions(): Promise<DecisionOf>;
  onUsage?: ModelRequest['onUsage'];
}

function noRuling(error: string): Ruling {
  return { failures: [], ruleNumber: null, error };
}

/** Asks a model every question at once. One call, never retried: a contact may be waiting. */
export class Judge {
  private constructor(private readonly bench: Bench) {}

  /** Null when no model is configured. */
  static seat(bench: Bench): Judge | null {
    return bench.client.isConfigured ? new Judge(bench) : null;
  }

  ruleOnDraft(draft: string, evidence: Evidence, questions: Question[]): Promise<Ruling> {
    return this.ask('review', questions, 0, (asked) => reviewPrompt(draft, evidence, asked));
  }

  ruleOnMessage(text: string, questions: Question[], conditions: string[]): Promise<Ruling> {
    return this.ask('screening', questions, conditions.length, (asked) =>
      screeningPrompt(text, asked, conditions),
    );
  }

  private async ask(
    name: string,
    questions: Question[],
    ruleCount: number,
    prompt: (asked: PromptQuestion[]) => ChatMessage[],
  ): Promise<Ruling> {
    const { client, agentModel, onUsage } = this.bench;
    const decisionOf = await this.bench.decisions();
    const asked = questions.map(({ guardrail: { kind }, suspicion }) => {
      return { kind, suspicion, question: decisionOf(kind).question };
    });
    const kinds = asked.map(({ kind }) => kind);

    let text: string;
    try {
      ({ text } = await client.complete({
        model: client.config.judgeModel ?? agentModel ?? client.config.defaultModel,
        messages: prompt(asked),
        format: { name, schema: verdictSchema(kinds, ruleCount) },
        timeoutMs: client.config.judgeTimeoutMs,
        onUsage,
      }));
    } catch (error) {
      if (error instanceof ModelError) return noRuling(error.message);
      throw error;
    }

    const verdict = readVerdict(text, kinds, ruleCount);
    if (!verdict) return noRuling('O juiz respondeu fora do formato pedido.');
    const failures = questions.flatMap(({ guardrail: { kind, action } }): Failure[] => {
      const objection = verdict.objections.get(kind);
      const decisionVersion = decisionOf(kind).version;
      return objection ? [{ kind, action, ...objection, source: 'JUDGE', decisionVersion }] : [];
    });
    return { failures, ruleNumber: verdict.ruleNumber, error: null };
  }
}
