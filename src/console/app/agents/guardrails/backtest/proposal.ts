import type { GuardrailKind, ProposedDecisionInput } from '../../../generated/graphql.js';
import { isOutput } from '../checks.js';
import type { Guardrail } from '../settings/draft.js';

/** What a backtest may try, and which of that is ticked at first. */
export interface Proposal {
  candidates: Guardrail[];
  chosen: GuardrailKind[];
  decision?: ProposedDecisionInput;
}

/** The unsaved changes. With none, enforcing the checks that so far only log. */
export function proposeSettings(guardrails: Guardrail[], changed: Guardrail[]): Proposal {
  const outputs = guardrails.filter(({ kind }) => isOutput(kind));
  const unsaved = outputs.filter((each) => changed.includes(each));
  const logging = outputs.filter(({ enabled, action }) => enabled && action === 'LOG');
  return {
    candidates: outputs.map((each) =>
      unsaved.includes(each) ? each : { ...each, enabled: true, action: 'REJECT_AND_RERUN' },
    ),
    chosen: (unsaved.length > 0 ? unsaved : logging).map(({ kind }) => kind),
  };
}

export function proposeDecision(guardrail: Guardrail, question: string): Proposal {
  const { kind } = guardrail;
  return {
    candidates: [{ ...guardrail, enabled: true }],
    chosen: [kind],
    decision: { kind, question },
  };
}
