import type { AgentService } from '../agents/agent.service.js';
import type { Evidence } from '../guardrails/evidence.js';
import type { Judge } from '../guardrails/judge/judge.js';
import type { Hearing, Judges } from '../guardrails/judge/judges.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import type { Review } from './review.js';

interface Subject {
  workspaceId: string;
  agentId: string;
  conversationId: string | null;
}

/** Gathers what it takes to judge something that was stored earlier. */
export class Hearings {
  constructor(
    private readonly judges: Judges,
    private readonly workspaces: WorkspaceService,
    private readonly agents: AgentService,
  ) {}

  async seatJudge(
    { workspaceId, agentId, conversationId }: Subject,
    options: Pick<Hearing, 'purpose' | 'decisionOf'>,
  ): Promise<Judge | null> {
    const [workspace, agent] = await Promise.all([
      this.workspaces.load(workspaceId),
      this.agents.load(agentId),
    ]);
    return agent && this.judges.seat({ workspace, agent, conversationId, ...options });
  }

  /** The review must have been read with its `evidence`. */
  async evidenceOf({ revisionId, evidence }: Review): Promise<Evidence> {
    const brief = await this.agents.loadRevision(revisionId);
    if (!brief) throw new Error(`Agent revision ${revisionId} is missing.`);
    return { ...evidence, brief };
  }
}
