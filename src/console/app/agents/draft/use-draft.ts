import { createContext, useContext, useState } from 'react';
import type { Problem } from '../../api/problems.js';
import { useChange, type ChangeState } from '../../api/use-change.js';
import {
  SaveDraftDocument,
  type AgentKind,
  type EditedAgentFragment,
  type HiddenData,
  type ReasoningEffort,
  type ReviewErrorPolicy,
} from '../../generated/graphql.js';
import { useToasts } from '../../ui/toasts.js';
import type { FollowUp, Hours } from '../panel/hours/settings.js';
import { useTexts } from './texts.js';

/** A version's `document`. Each tab knows the shape of its own lists. */
export type AgentDocument = Record<
  'name' | 'instructions' | 'holdingMessage' | 'timeZone',
  string
> &
  Record<'goals' | 'shareable', string[]> &
  Record<'maxInteractions' | 'historyTokens' | 'returnAfterMinutes', number> &
  Record<'providerId' | 'judgeProviderId' | 'fallbackProviderId', string | null> &
  Record<'model' | 'judgeModel' | 'fallbackModel', string | null> &
  Record<'reasoningEffort' | 'judgeReasoningEffort', ReasoningEffort | null> &
  Record<'triggers' | 'guardrails' | 'preDecision', unknown> & {
    ownChecks?: unknown;
    kind: AgentKind;
    quietMs: number | null;
    onReviewError: ReviewErrorPolicy;
    hiddenData: HiddenData[];
    hours: Hours | null;
    followUps: FollowUp[];
    ratingQuestion: string | null;
  };

export interface Editing {
  agent: EditedAgentFragment;
  /** Takes the agent as a mutation left it. */
  adopt: (agent: EditedAgentFragment | null | undefined) => void;
  /** Shows what changed since `basedOn`. Gives the version to merge into, or null for no. */
  askToMerge: (basedOn: string) => Promise<string | null>;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error("A draft is read only inside an agent's tabs.");
  return editing;
}

export interface EditedVersion {
  agentId: string;
  versionId: string;
  isDraft: boolean;
  document: AgentDocument;
  triggerIds: string[];
}

/** What an agent's tabs show and edit: its draft, or else its published version. */
export function useDraft(): EditedVersion {
  const { id, draft, version } = useEditing().agent;
  const edited = draft ?? version;
  return {
    agentId: id,
    versionId: edited.id,
    isDraft: draft !== null,
    document: edited.document as AgentDocument,
    triggerIds: edited.triggers.map((trigger) => trigger.id),
  };
}

export function isConflict({ reason }: Problem): boolean {
  return reason === 'DRAFT_CHANGED_MEANWHILE';
}

export interface DraftSave extends ChangeState {
  /** Says so in a toast when it gives true. The caller shows the problems. */
  save: (changes: Partial<AgentDocument>) => Promise<boolean>;
}

export function useDraftSave(): DraftSave {
  const t = useTexts();
  const toasts = useToasts();
  const { adopt, askToMerge } = useEditing();
  const { agentId, versionId: basedOn } = useDraft();
  const { attempt, ...change } = useChange(SaveDraftDocument, { isForm: true });
  const [isAsking, setAsking] = useState(false);

  async function save(document: Partial<AgentDocument>, mergeInto?: string): Promise<boolean> {
    const { payload, problems } = await attempt({ agentId, document, basedOn, mergeInto });
    if (payload) {
      adopt(payload.agent);
      toasts.success(t.saved);
      return true;
    }
    if (!problems.some(isConflict)) return false;
    setAsking(true);
    const newer = await askToMerge(basedOn);
    setAsking(false);
    return newer !== null && save(document, newer);
  }

  return { ...change, problems: isAsking ? [] : change.problems, save: (changes) => save(changes) };
}
