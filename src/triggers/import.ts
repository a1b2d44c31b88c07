/**
 * A document can hold megabytes, and the embedded database serves nobody else during a transaction.
 * So its triggers are stored one by one with no agent, and one short transaction publishes them.
 */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { AgentDocument } from '../agents/agent-version.js';
import type { Agent } from '../agents/agent.js';
import type { Integration } from '../integrations/integration.js';
import type { Database } from '../platform/database/database.js';
import { selectFrom } from '../platform/database/statement.js';
import { ago, DAY_MS } from '../platform/time/durations.js';
import { paced } from '../platform/scheduling/pacing.js';
import type { Staff } from '../workspaces/actor.js';
import { about, audit, type AuditChange } from '../workspaces/audit/audit-entry.js';
import { MAX_TRIGGERS, tooManyTriggers } from './document.js';
import { isPublishedBy, namesIn, type TriggerName } from './revisions.js';
import { changesOf, isSameDefinition, withoutLongValues } from './trigger-audit.js';
import { withIntegration } from './trigger-integrations.js';
import { Trigger, type TriggerDefinition } from './trigger.js';

const selectByName = selectFrom(Trigger, `where name = $2 and ${isPublishedBy('agent.id = $1')}`);

interface Staged extends TriggerName {
  changes: AuditChange[];
  /** The revision that was published when it was staged, if that is no different. */
  sameAs: string | null;
}

export class TriggerImport {
  private readonly staged: Staged[] = [];

  constructor(
    private readonly db: Database,
    private readonly staff: Staff,
    private readonly agent: Agent,
  ) {}

  async stage(parsed: TriggerDefinition, integrations: Integration[]): Promise<void> {
    const { id: agentId, workspaceId } = this.agent;
    const { name } = parsed;
    const [earlier] = await this.db.read(selectByName(agentId, name));
    const definition = withIntegration(parsed, integrations, earlier);
    const changes = await paced(() => withoutLongValues(changesOf(earlier, definition)));
    const isKept = earlier?.action.integrationId === definition.action.integrationId;
    const trigger = Object.assign(new Trigger(), definition, {
      workspaceId,
      stoppedAt: isKept ? earlier.stoppedAt : null,
      stagedAt: new Date(),
    });
    const isSame = earlier && (await paced(() => isSameDefinition(earlier, definition)));
    const { id, revisionId } = trigger;
    this.staged.push({ id, revisionId, name, changes, sameAs: isSame ? earlier.revisionId : null });
    await this.db.fork().insert(Trigger, { ...trigger });
  }

  /** Adding or deleting an integration locks staged triggers and then agents, so this does too. */
  async lockStaged(em: EntityManager): Promise<void> {
    await em.execute(
      `select from agent_trigger where revision_id = any(array[?]::uuid[])
       order by revision_id for update`,
      [this.staged.map(({ revisionId }) => revisionId)],
    );
  }

  /** A trigger that replaces another takes its id and its place. */
  async addTo(document: AgentDocument, em: EntityManager): Promise<Partial<AgentDocument>> {
    const agentId = this.agent.id;
    const existing = await namesIn(em, document);
    if (new Set([...existing, ...this.staged].map(({ name }) => name)).size > MAX_TRIGGERS) {
      throw tooManyTriggers(['document', 'triggers']);
    }

    const triggers = [...document.triggers];
    const idsByRevision: Record<string, string> = {};
    for (const { id, revisionId, name, changes, sameAs } of this.staged) {
      const replaced = existing.find((each) => each.name === name);
      if (replaced?.revisionId === sameAs) continue;
      triggers[replaced ? triggers.indexOf(replaced.revisionId) : triggers.length] = revisionId;
      const trigger = { id: replaced?.id ?? id, name, agentId };
      idsByRevision[revisionId] = trigger.id;
      const action = replaced ? 'UPDATED' : 'CREATED';
      audit(em, this.staff, { action, ...about('TRIGGER', trigger), changes });
    }
    await em.execute(
      `update agent_trigger set id = ids.value::uuid, agent_id = ?, staged_at = null
       from json_each_text(?) as ids where revision_id = ids.key::uuid`,
      [agentId, JSON.stringify(idsByRevision)],
    );
    return { triggers };
  }

  /** Removes what was not published, and what an import that died with its server left behind. */
  async cleanUp(): Promise<void> {
    await this.db.fork().nativeDelete(Trigger, {
      agentId: null,
      $or: [
        { revisionId: this.staged.map(({ revisionId }) => revisionId) },
        { stagedAt: { $lt: ago(DAY_MS) } },
      ],
    });
  }
}
