/**
 * A document can hold megabytes, and the embedded database serves nobody else during a transaction.
 * So its triggers are stored one by one with no agent, and one short transaction gives them theirs.
 */
import type { EntityManager } from '@mikro-orm/postgresql';
import type { Agent } from '../agents/agent.js';
import type { Integration } from '../integrations/integration.js';
import type { Database } from '../platform/database/database.js';
import { ago, DAY_MS } from '../platform/time/durations.js';
import { paced } from '../platform/scheduling/pacing.js';
import type { Staff } from '../workspaces/actor.js';
import { about, audit, type AuditChange } from '../workspaces/audit/audit-entry.js';
import { MAX_TRIGGERS, tooManyTriggers } from './document.js';
import { changesOf } from './trigger-audit.js';
import { withIntegration } from './trigger-integrations.js';
import { Trigger, type TriggerDefinition } from './trigger.js';

/** Characters of JSON. The audit trail names a longer change without its values. */
const MAX_AUDITED_CHANGE = 2_000;

interface Staged {
  id: string;
  name: string;
  changes: AuditChange[];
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
    const [earlier] = await this.db.lookUp(
      Trigger,
      'where agent_id = ? and name = ?',
      agentId,
      name,
    );
    const definition = withIntegration(parsed, integrations, earlier);
    const changes = await paced(() =>
      changesOf(earlier, definition).map((change) =>
        JSON.stringify(change).length > MAX_AUDITED_CHANGE ? { field: change.field } : change,
      ),
    );
    const isKept = earlier?.action.integrationId === definition.action.integrationId;
    const trigger = Object.assign(new Trigger(), definition, {
      workspaceId,
      stoppedAt: isKept ? earlier.stoppedAt : null,
      stagedAt: new Date(),
    });
    this.staged.push({ id: trigger.id, name, changes });
    await this.db.fork().insert(Trigger, { ...trigger });
  }

  /** Call it with the agent locked. A trigger that replaces another takes its id, and so its place. */
  async publish(em: EntityManager): Promise<void> {
    const agentId = this.agent.id;
    const existing = await em.execute<Pick<Trigger, 'id' | 'name'>[]>(
      'select id, name from agent_trigger where agent_id = ?',
      [agentId],
    );
    if (new Set([...existing, ...this.staged].map(({ name }) => name)).size > MAX_TRIGGERS) {
      throw tooManyTriggers(['document', 'triggers']);
    }

    const finalIds: Record<string, string> = {};
    for (const { id, name, changes } of this.staged) {
      const replaced = existing.find((each) => each.name === name);
      const trigger = { id: replaced?.id ?? id, name, agentId };
      finalIds[id] = trigger.id;
      const action = replaced ? 'UPDATED' : 'CREATED';
      audit(em, this.staff, { action, ...about('TRIGGER', trigger), changes });
    }
    await em.nativeDelete(Trigger, { agentId, id: Object.values(finalIds) });
    await em.execute(
      `update agent_trigger set id = ids.value::uuid, agent_id = ?, staged_at = null
       from json_each_text(?) as ids where id = ids.key::uuid`,
      [agentId, JSON.stringify(finalIds)],
    );
  }

  /** Removes what was not published, and what an import that died with its server left behind. */
  async cleanUp(): Promise<void> {
    await this.db.fork().nativeDelete(Trigger, {
      agentId: null,
      $or: [{ id: this.staged.map(({ id }) => id) }, { stagedAt: { $lt: ago(DAY_MS) } }],
    });
  }
}
