import type { Query } from '../../platform/database/statement.js';
import type { ModelGateway } from '../../platform/model/gateway.js';
import type { UsageMeter } from '../../usage/usage-meter.js';
import type { UsagePurpose } from '../../usage/usage-record.js';
import type { Workspace } from '../../workspaces/workspace.js';
import type { DecisionOf } from '../decisions/decision.js';
import type { DecisionService } from '../decisions/decision.service.js';
import type { JudgedAgent, JudgeHealth } from './judge-health.js';
import { Judge, type JudgeSetup } from './judge.js';

export interface JudgeRequest extends Pick<JudgeSetup, 'models' | 'priority'> {
  workspace: Workspace;
  agent: JudgedAgent;
  conversationId: string | null;
  purpose: UsagePurpose;
  /** Instead of the workspace's own. */
  decisionOf?: DecisionOf;
  /** Takes the statement that records a call's usage, to send it with a write of its own. */
  onUsage?: (write: Query) => void;
}

interface Dependencies {
  model: ModelGateway;
  decisions: DecisionService;
  meter: UsageMeter;
  judgeHealth: JudgeHealth;
}

/** Makes a judge with a workspace's decisions, and charges its calls to that workspace. */
export class Judges {
  constructor(private readonly deps: Dependencies) {}

  create(request: JudgeRequest): Judge | null {
    const { model, decisions, meter, judgeHealth } = this.deps;
    const { workspace, agent, conversationId, purpose, decisionOf, models, priority } = request;
    return Judge.create({
      gateway: model,
      models,
      priority,
      decisions: async () => decisionOf ?? decisions.inForce(workspace.id),
      onUsage: meter.recorder(
        { workspace, agentId: agent.id, conversationId },
        purpose,
        request.onUsage,
      ),
      // No reply waits for a backtest, and its questions are only proposals.
      onRuling:
        purpose === 'BACKTEST' ? undefined : ({ error }) => judgeHealth.record(agent, error),
    });
  }
}
