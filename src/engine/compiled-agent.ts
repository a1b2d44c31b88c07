import type { ConfiguredAgent } from '../agents/agent-version.js';
import type { AgentService } from '../agents/agent.service.js';
import { cacheByVersion, type Sized } from '../agents/version-cache.js';
import type { ConversationMode } from '../conversations/conversation.js';
import type { InputCheck, OutputCheck } from '../guardrails/checks/check.js';
import {
  activeOnInput,
  activeOnOutput,
  checksOf,
  type Active,
} from '../guardrails/settings/guardrail.js';
import { preDecisionOf, type PreDecisionRule } from '../guardrails/settings/pre-decision.js';
import { toSharingTrigger, type SharingTrigger } from '../guardrails/shared-results.js';
import type { Load } from '../platform/database/batching.js';
import { paced } from '../platform/scheduling/pacing.js';
import { prepareTrigger, type UsableTrigger } from '../triggers/toolbox.js';
import type { TriggerService } from '../triggers/trigger.service.js';

/** A version of an agent, ready to run. Turns share it, and must not change it. */
export interface CompiledAgent {
  versionId: string;
  agent: ConfiguredAgent & { sharingTriggers?: SharingTrigger[] };
  /** Throws if the action of one of them is no longer valid. */
  triggersFor(mode: ConversationMode): UsableTrigger[];
  onInput: Active<InputCheck>[];
  onOutput: Active<OutputCheck>[];
  rules: PreDecisionRule[];
}

export class CompiledAgents {
  /** Makes no query for a cached version. Null for one that went with its agent. */
  readonly load: Load<CompiledAgent | null>;

  constructor(
    private readonly agents: AgentService,
    private readonly triggers: TriggerService,
  ) {
    this.load = cacheByVersion((versionId) => this.compile(versionId));
  }

  private async compile(versionId: string): Promise<Sized<CompiledAgent> | null> {
    const version = await this.agents.loadVersion(versionId);
    if (!version) return null;
    const { agentId, document } = version;
    const [owner, triggers] = await Promise.all([
      this.agents.load(agentId),
      this.triggers.listedIn(document),
    ]);
    if (!owner || triggers.length < document.triggers.length) return null;

    let size = JSON.stringify(document).length;
    for (const trigger of triggers) size += await paced(() => JSON.stringify(trigger).length);

    const forContacts = triggers.filter(({ copilotOnly }) => !copilotOnly);
    const sharingTriggers = triggers.filter((each) => each.shareResults).map(toSharingTrigger);
    const prepared: Partial<Record<'copilot' | 'contacts', UsableTrigger[]>> = {};
    const { workspaceId, kind } = owner;
    const checks = checksOf(document);
    const preDecision = preDecisionOf(document);
    const value: CompiledAgent = {
      versionId,
      agent: { ...document.settings, id: agentId, workspaceId, kind, versionId, sharingTriggers },
      // At first use, so that a turn which a trigger fails still has the agent's holding message.
      triggersFor: (mode) =>
        mode === 'COPILOT'
          ? (prepared.copilot ??= triggers.map(prepareTrigger))
          : (prepared.contacts ??= forContacts.map(prepareTrigger)),
      onInput: activeOnInput(checks),
      onOutput: activeOnOutput(checks),
      rules: preDecision.enabled ? preDecision.rules : [],
    };
    return { value, size };
  }
}
