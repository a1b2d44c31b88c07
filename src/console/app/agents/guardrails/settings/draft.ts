import { changedFields, differs } from '../../../api/changed-fields.js';
import type {
  AgentUpdateInput,
  GuardedAgentFragment,
  GuardrailAction,
  GuardrailInput,
  GuardrailKind,
  PreDecisionInput,
  ReviewErrorPolicy,
  Route,
} from '../../../generated/graphql.js';
import { linesOf } from '../../../ui/lines.js';

/** Each check has some of these, which the API always fills in. */
export interface Config {
  /** A text while the field is empty. */
  maxChars?: number | string;
  types?: string[];
  allowFromConversation?: boolean;
  allowFromSources?: boolean;
  judgeEveryMessage?: boolean;
}

export interface Guardrail {
  kind: GuardrailKind;
  enabled: boolean;
  action: GuardrailAction;
  actions: GuardrailAction[];
  config: Config;
}

export interface Rule {
  /** Follows a rule as it moves, so that the focus does too. */
  key: number;
  when: string;
  keywords: string[];
  route: Route;
  /** Kept while another route is chosen, in case the member comes back to it. */
  reply: string;
}

export interface PreDecision {
  enabled: boolean;
  rules: Rule[];
}

/** What the form shows. */
export interface Draft {
  guardrails: Guardrail[];
  preDecision: PreDecision;
  /** One item on each line. */
  shareable: string;
  holdingMessage: string;
  onReviewError: ReviewErrorPolicy;
}

/** What saving sends: only what differs, which leaves a colleague's other changes alone. */
export interface Changes {
  guardrails: Guardrail[];
  preDecision: PreDecisionInput | null;
  agent: AgentUpdateInput | null;
}

export function draftOf(agent: GuardedAgentFragment): Draft {
  const { enabled, rules } = agent.preDecision;
  return {
    guardrails: agent.guardrails.map((each) => ({ ...each, config: each.config ?? {} })),
    preDecision: {
      enabled,
      rules: rules.map((rule, key) => ({ ...rule, key, reply: rule.reply ?? '' })),
    },
    shareable: agent.shareable.join('\n'),
    holdingMessage: agent.holdingMessage,
    onReviewError: agent.onReviewError,
  };
}

export function guardrailInput({ kind, enabled, action, config }: Guardrail): GuardrailInput {
  return { kind, enabled, action, config };
}

export function isEnforced({ enabled, action }: Guardrail): boolean {
  return enabled && action === 'REJECT_AND_RERUN';
}

function preDecisionInput({ enabled, rules }: PreDecision): PreDecisionInput {
  return {
    enabled,
    rules: rules.map(({ when, keywords, route, reply }) => ({
      when,
      keywords,
      route,
      reply: route === 'CANNED_REPLY' ? reply : null,
    })),
  };
}

function agentInput({ shareable, holdingMessage, onReviewError }: Draft): AgentUpdateInput {
  return { shareable: linesOf(shareable), holdingMessage, onReviewError };
}

function agentChanges(saved: Draft, draft: Draft): AgentUpdateInput | null {
  const changed = changedFields(agentInput(saved), agentInput(draft));
  return Object.keys(changed).length > 0 ? changed : null;
}

export function changesOf(saved: Draft, draft: Draft): Changes {
  const preDecision = preDecisionInput(draft.preDecision);
  return {
    guardrails: draft.guardrails.filter((each, index) => differs(saved.guardrails[index], each)),
    preDecision: differs(preDecisionInput(saved.preDecision), preDecision) ? preDecision : null,
    agent: agentChanges(saved, draft),
  };
}
