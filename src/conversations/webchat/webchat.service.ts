import type { Agent } from '../../agents/agent.js';
import type { AgentService } from '../../agents/agent.service.js';
import { loadOneBy, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';
import { invalid } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import { givenFields, parseInput } from '../../platform/validation.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { about, audit, changesFrom } from '../../workspaces/audit/audit-entry.js';
import type { Caller } from '../../workspaces/caller.js';
import { isAllowedOrigin } from './origins.js';
import { webchatChanges, type WebchatInput } from './webchat.inputs.js';
import { Webchat } from './webchat.js';

/** Keeps each agent's webchat settings. */
export class WebchatService {
  private readonly load: Load<Webchat | null>;

  constructor(
    private readonly db: Database,
    private readonly agents: AgentService,
  ) {
    this.load = loadOneBy(db, Webchat, 'agentId');
  }

  async read(actor: Actor, agent: Agent): Promise<Webchat> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return (await this.load(agent.id)) ?? { agentId: agent.id, enabled: false, allowedOrigins: [] };
  }

  save(actor: Actor, agentId: string, input: WebchatInput): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const fields = parseInput(webchatChanges, givenFields(input), ['input']);
    return this.db.transaction(async ({ em }) => {
      const agent = await this.agents.lock(em, staff, agentId, ['agentId']);
      const key = { agentId: agent.id };
      const webchat = (await em.findOne(Webchat, key)) ?? em.create(Webchat, key);
      const changes = changesFrom(webchat, fields);
      Object.assign(webchat, fields);
      if (webchat.enabled && webchat.allowedOrigins.length === 0) {
        throw invalid(['input', 'allowedOrigins'], 'WEBCHAT_NEEDS_ORIGIN');
      }
      audit(em, staff, {
        action: 'UPDATED',
        ...about('AGENT', agent),
        changes: changes.map((change) => ({ ...change, field: `webchat.${change.field}` })),
      });
      return agent;
    });
  }

  async isEnabled(agentId: string): Promise<boolean> {
    return (await this.load(agentId))?.enabled ?? false;
  }

  /** Null alike for an agent that is unknown, turned off, or not open to the caller's page. */
  async findOpenAgent({ origin }: Caller, agentId: string): Promise<Agent | null> {
    if (origin === null) return null;
    const webchat = await this.load(parseId(agentId, ['agentId']));
    const isOpen = webchat?.enabled && isAllowedOrigin(webchat.allowedOrigins, origin);
    return isOpen ? this.agents.load(webchat.agentId) : null;
  }
}
