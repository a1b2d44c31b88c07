import type { Agent } from '../../agents/agent.js';
import type { ModelClient } from '../../platform/model/model-client.js';
import type { UsageMeter } from '../../usage/usage-meter.js';
import type { UsagePurpose } from '../../usage/usage-record.js';
import type { Workspace } from '../../workspaces/workspace.js';
import type { DecisionOf } from '../decisions/decision.js';
import type { DecisionService } from '../decisions/decision.service.js';
import { Judge } from './judge.js';

export interface Hearing {
  workspace: Workspace;
  agent: Agent;
  conversationId: string | null;
  purpose: UsagePurpose;
  /** Instead of the workspace's own. */
  decisionOf?: DecisionOf;
}

/** Seats the judge with a workspace's decisions, and charges its calls to that workspace. */
export class Judges {
  constructor(
    private readonly client: ModelClient,
    private readonly decisions: DecisionService,
    private readonly meter: UsageMeter,
  ) {}

  seat({ workspace, agent, conversationId, purpose, decisionOf }: Hearing): Judge | null {
    return Judge.seat({
      client: this.client,
      agentModel: agent.model,
      decisions: async () => decisionOf ?? this.decisions.inForce(workspace.id),
      onUsage: this.meter.recorder({ workspace, agentId: agent.id, conversationId }, purpose),
    });
  }
}
