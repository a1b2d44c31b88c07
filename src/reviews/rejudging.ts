import type { AgentService } from '../agents/agent.service.js';
import type { Evidence } from '../guardrails/evidence.js';
import type { Judge } from '../guardrails/judge/judge.js';
import type { JudgeRequest, Judges } from '../guardrails/judge/judges.js';
import type { ModelGateway } from '../platform/model/gateway.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import type { Review } from './review.js';

interface Subject {
  workspaceId: string;
  agentId: string;
  conversationId: string | null;
}

/** Gathers what it takes to judge something that was stored earlier. */
export class Rejudging {
  constructor(
    private readonly judges: Judges,
    private readonly model: ModelGateway,
    private readonly workspaces: WorkspaceService,
    private readonly agents: AgentService,
  ) {}

  async judgeFor(
    { workspaceId, agentId, conversationId }: Subject,
    options: Pick<JudgeRequest, 'purpose' | 'decisionOf' | 'onUsage'>,
  ): Promise<Judge | null> {
    const [workspace, agent] = await Promise.all([
      this.workspaces.load(workspaceId),
      this.agents.load(agentId),
    ]);
    if (!agent) return null;
    const { judge: models } = await this.model.chatModels(agent);
    const priority = 'background';
    return this.judges.create({ workspace, agent, conversationId, models, priority, ...options });
  }

  /** The review must have been read with its `evidence`. */
  async evidenceOf({ agentVersionId, evidence }: Review): Promise<Evidence> {
    const version = await this.agents.loadVersion(agentVersionId);
    if (!version) throw new Error(`Agent version ${agentVersionId} is missing.`);
    return { ...evidence, brief: version.document.settings };
  }
}
