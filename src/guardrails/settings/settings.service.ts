import type { EntityManager } from '@mikro-orm/postgresql';
import type { Agent } from '../../agents/agent.js';
import type { AgentService } from '../../agents/agent.service.js';
import { loadOneBy, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';
import { requirePermission, type Actor, type Staff } from '../../workspaces/actor.js';
import { audit, changesFrom } from '../../workspaces/audit/audit-entry.js';
import { GuardrailSettings } from './guardrail-settings.js';
import { parseGuardrails, withDefaults, type Guardrail, type GuardrailInput } from './guardrail.js';
import { parsePreDecision, type PreDecision, type PreDecisionInput } from './pre-decision.js';

export interface Settings {
  guardrails: Guardrail[];
  preDecision: PreDecision;
}

export function defaultSettings(): Settings {
  return { guardrails: withDefaults([]), preDecision: new GuardrailSettings().preDecision };
}

/** Every guardrail and the pre-decision as they are in force, by their id in the audit trail. */
function auditedParts({ guardrails, preDecision }: Settings): Map<string, object> {
  const parts = withDefaults(guardrails).map(({ kind, ...fields }) => [kind, fields] as const);
  return new Map<string, object>([...parts, ['PRE_DECISION', preDecision]]);
}

function auditSettings(
  em: EntityManager,
  staff: Staff,
  before: Map<string, object>,
  settings: GuardrailSettings,
): void {
  const { agentId } = settings;
  for (const [subjectId, after] of auditedParts(settings)) {
    const changes = changesFrom(before.get(subjectId) ?? {}, after);
    audit(em, staff, { action: 'UPDATED', subject: 'GUARDRAIL', subjectId, agentId, changes });
  }
}

export class GuardrailSettingsService {
  private readonly loadSaved: Load<GuardrailSettings | null>;

  constructor(
    private readonly db: Database,
    private readonly agents: AgentService,
  ) {
    this.loadSaved = loadOneBy(db, GuardrailSettings, 'agentId');
  }

  /** No access check: for the engine. */
  async load(agentId: string): Promise<Settings> {
    const saved = await this.loadSaved(agentId);
    if (!saved) return defaultSettings();
    return { guardrails: withDefaults(saved.guardrails), preDecision: saved.preDecision };
  }

  read(actor: Actor, agent: Agent): Promise<Settings> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.load(agent.id);
  }

  saveGuardrails(actor: Actor, agentId: string, inputs: GuardrailInput[]): Promise<Agent> {
    return this.change(actor, agentId, (settings) => {
      const named = parseGuardrails(inputs, settings.guardrails, ['input']);
      const others = settings.guardrails.filter(
        ({ kind }) => !named.some((each) => each.kind === kind),
      );
      settings.guardrails = [...others, ...named];
    });
  }

  savePreDecision(actor: Actor, agentId: string, input: PreDecisionInput): Promise<Agent> {
    return this.change(actor, agentId, (settings) => {
      settings.preDecision = parsePreDecision(input);
    });
  }

  private change(
    actor: Actor,
    agentId: string,
    work: (settings: GuardrailSettings) => void,
  ): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    return this.db.transaction(async ({ em }) => {
      const agent = await this.agents.lock(em, staff, agentId, ['agentId']);
      const key = { agentId: agent.id };
      const settings =
        (await em.findOne(GuardrailSettings, key)) ?? em.create(GuardrailSettings, key);
      const before = auditedParts(settings);
      work(settings);
      auditSettings(em, staff, before, settings);
      return agent;
    });
  }
}
