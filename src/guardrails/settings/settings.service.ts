import type { EntityManager } from '@mikro-orm/postgresql';
import type { Agent } from '../../agents/agent.js';
import type { AgentService } from '../../agents/agent.service.js';
import { deletedMeanwhile } from '../../platform/errors.js';
import type { Fault } from '../../platform/reasons/reasons.js';
import { paced } from '../../platform/scheduling/pacing.js';
import type { VersionTrigger } from '../../triggers/trigger.js';
import { requirePermission, type Actor, type Staff } from '../../workspaces/actor.js';
import { audit, changesFrom, type AuditChange } from '../../workspaces/audit/audit-entry.js';
import type { SharingConfig } from '../checks/unshareable.js';
import type { GuardrailKind } from '../kinds.js';
import {
  guardrailsOf,
  ownAmong,
  parseGuardrails,
  withGuardrails,
  type ConfiguredCheck,
  type Guardrail,
  type GuardrailInput,
} from './guardrail.js';
import { toOwnCheck, type OwnCheck } from './own-checks.js';
import {
  parsePreDecision,
  preDecisionOf,
  type PreDecision,
  type PreDecisionInput,
} from './pre-decision.js';
import { unsharedPromisesOf } from './trigger-promises.js';

export interface Settings {
  guardrails: ConfiguredCheck[];
  ownChecks: OwnCheck[];
  preDecision: PreDecision;
}

function auditGuardrail(
  em: EntityManager,
  staff: Staff,
  agentId: string,
  subjectId: string,
  changes: AuditChange[],
): void {
  audit(em, staff, { action: 'UPDATED', subject: 'GUARDRAIL', subjectId, agentId, changes });
}

export class GuardrailSettingsService {
  constructor(private readonly agents: AgentService) {}

  /** No access check. */
  async load(agentId: string): Promise<Settings> {
    const agent = await this.agents.load(agentId);
    if (!agent) throw deletedMeanwhile();
    return this.settingsOf(agent);
  }

  read(actor: Actor, agent: Agent): Promise<Settings> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.settingsOf(agent);
  }

  /** For each datum that the trigger promises and a guardrail would withhold. No access check. */
  async warningsAbout(trigger: VersionTrigger): Promise<Fault[]> {
    const promised = await paced(() => unsharedPromisesOf(trigger));
    if (promised.length === 0) return [];
    const { agentId, versionId } = trigger;
    const { guardrails } = await (versionId ? this.settingsOf({ versionId }) : this.load(agentId));
    const withholding = guardrails.filter(({ enabled, action }) => enabled && action !== 'LOG');
    return promised.flatMap(({ kind, warning }) => {
      const guardrail = withholding.find((each) => each.kind === kind);
      return guardrail && !(guardrail.config as SharingConfig).allowFromSources ? warning : [];
    });
  }

  saveGuardrails(actor: Actor, agentId: string, inputs: GuardrailInput[]): Promise<Agent> {
    return this.editGuardrails(actor, agentId, () => inputs);
  }

  /** Changes some of one guardrail's config, and keeps all else as it stands under the lock. */
  configure(actor: Actor, agentId: string, kind: GuardrailKind, changes: object): Promise<Agent> {
    return this.editGuardrails(actor, agentId, (current) =>
      current
        .filter((each) => each.kind === kind)
        .map((each) => ({ ...each, config: { ...(each.config as object), ...changes } })),
    );
  }

  savePreDecision(actor: Actor, agentId: string, input: PreDecisionInput): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    return this.agents.edit(staff, agentId, ['agentId'], (document, em, agent) => {
      const preDecision = parsePreDecision(input, ['input']);
      const changes = changesFrom(document.preDecision, preDecision);
      auditGuardrail(em, staff, agent.id, 'PRE_DECISION', changes);
      return { preDecision };
    });
  }

  private editGuardrails(
    actor: Actor,
    agentId: string,
    inputsFor: (current: Guardrail[]) => GuardrailInput[],
  ): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    return this.agents.edit(staff, agentId, ['agentId'], (document, em, agent) => {
      const current = guardrailsOf(document);
      const named = parseGuardrails(inputsFor(current), current, ['input']);
      for (const before of current) {
        const after = named.find(({ id }) => id === before.id) ?? before;
        auditGuardrail(em, staff, agent.id, after.id, changesFrom(before, after));
      }
      return { checks: withGuardrails(document, named) };
    });
  }

  private async settingsOf(agent: Pick<Agent, 'versionId'>): Promise<Settings> {
    const document = await this.agents.documentOf(agent);
    return {
      guardrails: guardrailsOf(document),
      ownChecks: ownAmong(document.checks).map(toOwnCheck),
      preDecision: preDecisionOf(document),
    };
  }
}
