import { changedFields } from '../../../api/changed-fields.js';
import type {
  GuardrailAction,
  GuardrailInput,
  GuardrailKind,
  ReviewErrorPolicy,
  Route,
} from '../../../generated/graphql.js';
import { linesOf } from '../../../ui/lines.js';
import type { AgentDocument } from '../../draft/use-draft.js';
import { ownCheckInput, toOwnCheck, type OwnCheck, type OwnCheckInput } from '../own/own-check.js';

/** Each check has some of these, which the API always fills in. */
export interface Config {
  /** Null while the field is empty. */
  maxChars?: number | null;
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
  ownChecks: OwnCheck[];
  preDecision: PreDecision;
  /** One item on each line. */
  shareable: string;
  holdingMessage: string;
  onReviewError: ReviewErrorPolicy;
}

/** The actions that each built-in check takes, which a document does not say. */
export type Offered = Pick<Guardrail, 'kind' | 'actions'>[];

interface ChecksPart {
  guardrails: Omit<Guardrail, 'actions'>[];
  ownChecks?: OwnCheckInput[];
  preDecision: {
    enabled: boolean;
    rules: (Omit<Rule, 'key' | 'reply'> & { reply: string | null })[];
  };
}

export function draftOf(document: AgentDocument, offered: Offered): Draft {
  const { guardrails, ownChecks = [], preDecision } = document as ChecksPart;
  return {
    guardrails: guardrails.map((each) => ({
      ...each,
      actions: offered.find(({ kind }) => kind === each.kind)?.actions ?? [each.action],
    })),
    ownChecks: ownChecks.map(toOwnCheck),
    preDecision: {
      enabled: preDecision.enabled,
      rules: preDecision.rules.map((rule, key) => ({ ...rule, key, reply: rule.reply ?? '' })),
    },
    shareable: document.shareable.join('\n'),
    holdingMessage: document.holdingMessage,
    onReviewError: document.onReviewError,
  };
}

export function guardrailInput({ kind, enabled, action, config }: Guardrail): GuardrailInput {
  return { kind, enabled, action, config };
}

export function isEnforced({ enabled, action }: Pick<Guardrail, 'enabled' | 'action'>): boolean {
  return enabled && action === 'REJECT_AND_RERUN';
}

function preDecisionInput({ enabled, rules }: PreDecision): ChecksPart['preDecision'] {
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

function toDocument(draft: Draft): Partial<AgentDocument> {
  return {
    guardrails: draft.guardrails.map(guardrailInput),
    ownChecks: draft.ownChecks.map(ownCheckInput),
    preDecision: preDecisionInput(draft.preDecision),
    shareable: linesOf(draft.shareable),
    holdingMessage: draft.holdingMessage,
    onReviewError: draft.onReviewError,
  };
}

/** What saving sends: only the parts that differ. */
export function changesOf(saved: Draft, draft: Draft): Partial<AgentDocument> {
  return changedFields(toDocument(saved), toDocument(draft));
}
