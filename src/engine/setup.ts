import type { InputCheck, OutputCheck } from '../guardrails/checks/check.js';
import type { Judge } from '../guardrails/judge/judge.js';
import { activeOnInput, activeOnOutput, type Active } from '../guardrails/settings/guardrail.js';
import type { PreDecisionRule } from '../guardrails/settings/pre-decision.js';
import { defaultSettings } from '../guardrails/settings/settings.service.js';
import type { Model } from '../platform/model/types.js';
import { Toolbox } from '../triggers/toolbox.js';
import type { UsagePurpose } from '../usage/usage-record.js';
import type { Workspace } from '../workspaces/workspace.js';
import type { EngineDependencies } from './dependencies.js';
import type { HeldTurn } from './held-turn.js';

/** The operator's settings as they stood when the turn began. They hold until it ends. */
export interface TurnSetup {
  workspace: Workspace;
  /** The agent's model, and then its fallback. */
  models: Model[];
  toolbox: Toolbox;
  onInput: Active<InputCheck>[];
  rules: PreDecisionRule[];
  onOutput: Active<OutputCheck>[];
  judgeFor(purpose: UsagePurpose): Judge | null;
}

export async function loadSetup(
  deps: EngineDependencies,
  { agent, conversation }: Pick<HeldTurn, 'agent' | 'conversation'>,
): Promise<TurnSetup> {
  const [workspace, triggers, integrations, models, { guardrails, preDecision }, decisionOf] =
    await Promise.all([
      deps.workspaces.load(agent.workspaceId),
      deps.triggers.loadOfAgent(agent.id),
      deps.integrations.loadOfWorkspace(agent.workspaceId),
      deps.model.chatModels(agent),
      conversation.mode === 'COPILOT' ? defaultSettings() : deps.guardrails.load(agent.id),
      deps.decisions.inForce(agent.workspaceId),
    ]);
  return {
    workspace,
    models: models.reply,
    toolbox: new Toolbox(triggers, integrations, conversation.mode),
    onInput: activeOnInput(guardrails),
    rules: preDecision.enabled ? preDecision.rules : [],
    onOutput: activeOnOutput(guardrails),
    judgeFor: (purpose) =>
      deps.judges.create({
        workspace,
        agent,
        conversationId: conversation.id,
        purpose,
        decisionOf,
        models: models.judge,
        // Screening starts a turn, so under a rate limit it waits with the new drafts.
        priority: purpose === 'REVIEW' ? 'review' : 'draft',
      }),
  };
}
