import type { EntityManager } from '@mikro-orm/postgresql';
import type { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import type { IntegrationService } from '../integrations/integration.service.js';
import { loadManyBy, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { conflict, invalid, notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';
import { givenFields } from '../platform/validation.js';
import { requirePermission, withinReach, type Actor, type Staff } from '../workspaces/actor.js';
import { bindAction, chooseIntegration } from './bound-action.js';
import { definitionOf, parseDefinition } from './definition.js';
import { MAX_TRIGGERS, parseDocument, tooManyTriggers } from './document.js';
import { auditTrigger } from './trigger-audit.js';
import { Trigger, type TriggerDefinition } from './trigger.js';
import { warningsOf } from './warnings.js';

function nameIsTaken(): Error {
  return conflict(['input', 'name'], 'The agent already has a trigger with this name.');
}

function add(
  em: EntityManager,
  staff: Staff,
  agent: Agent,
  definition: TriggerDefinition,
): Trigger {
  const owners = { workspaceId: agent.workspaceId, agentId: agent.id };
  const trigger = em.create(Trigger, { ...definition, ...owners });
  auditTrigger(em, staff, 'CREATED', trigger);
  return trigger;
}

function replace(
  em: EntityManager,
  staff: Staff,
  trigger: Trigger,
  definition: TriggerDefinition,
): Trigger {
  auditTrigger(em, staff, 'UPDATED', trigger, definition);
  return Object.assign(trigger, definition);
}

export class TriggerService {
  /** No access check: for an agent that the actor may read. */
  readonly loadOfAgent: Load<Trigger[]>;

  constructor(
    private readonly db: Database,
    private readonly agents: AgentService,
    private readonly integrations: IntegrationService,
  ) {
    this.loadOfAgent = loadManyBy(db, Trigger, 'agentId');
  }

  find(actor: Actor, id: string): Promise<Trigger | null> {
    const reach = withinReach(requirePermission(actor, 'AGENTS_MANAGE'));
    return this.db.fork().findOne(Trigger, { ...reach, id: parseId(id, ['id']) });
  }

  list(actor: Actor, agent: Agent): Promise<Trigger[]> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.loadOfAgent(agent.id);
  }

  async warnings(trigger: Trigger): Promise<string[]> {
    return warningsOf(trigger, await this.integrations.loadOfWorkspace(trigger.workspaceId));
  }

  async create(actor: Actor, agentId: string, input: object): Promise<Trigger> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const definition = parseDefinition(input, ['input']);
    await this.checkNamedIntegration(staff, definition);

    return this.changeSet(staff, agentId, (em, agent, existing) => {
      if (existing.some(({ name }) => name === definition.name)) throw nameIsTaken();
      if (existing.length >= MAX_TRIGGERS) throw tooManyTriggers(['agentId']);
      return add(em, staff, agent, definition);
    });
  }

  async update(actor: Actor, id: string, input: object): Promise<Trigger> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const before = await this.require(staff, id);
    const changes = givenFields(input, ['parameters', 'responseDirective']);
    const changed = (trigger: Trigger): TriggerDefinition =>
      parseDefinition({ ...definitionOf(trigger), ...changes }, ['input']);
    if (changes.action) await this.checkNamedIntegration(staff, changed(before));

    return this.changeSet(staff, before.agentId, (em, _agent, existing) => {
      const trigger = existing.find((other) => other.id === before.id);
      if (!trigger) throw notFound(['id'], 'trigger');
      const definition = changed(trigger);
      if (existing.some((other) => other !== trigger && other.name === definition.name)) {
        throw nameIsTaken();
      }
      return replace(em, staff, trigger, definition);
    });
  }

  async delete(actor: Actor, id: string): Promise<string> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const trigger = await this.require(staff, id);
    await this.db.transaction(async ({ em }) => {
      const deleted = await em.nativeDelete(Trigger, trigger.id);
      if (deleted > 0) auditTrigger(em, staff, 'DELETED', trigger);
    });
    return trigger.id;
  }

  /** A document may come from another workspace, so an integration that it names only warns. */
  import(actor: Actor, agentId: string, document: unknown): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const definitions = parseDocument(document);

    return this.changeSet(staff, agentId, (em, agent, existing) => {
      const names = new Set([...existing, ...definitions].map(({ name }) => name));
      if (names.size > MAX_TRIGGERS) throw tooManyTriggers(['document', 'triggers']);
      for (const definition of definitions) {
        const replaced = existing.find(({ name }) => name === definition.name);
        if (replaced) replace(em, staff, replaced, definition);
        else add(em, staff, agent, definition);
      }
      return agent;
    });
  }

  private async require(actor: Actor, id: string): Promise<Trigger> {
    const trigger = await this.find(actor, id);
    if (!trigger) throw notFound(['id'], 'trigger');
    return trigger;
  }

  private changeSet<Result>(
    staff: Staff,
    agentId: string,
    work: (em: EntityManager, agent: Agent, existing: Trigger[]) => Result,
  ): Promise<Result> {
    return this.db.transaction(async ({ em }) => {
      const agent = await this.agents.lock(em, staff, agentId, ['agentId']);
      return work(em, agent, await em.find(Trigger, { agentId: agent.id }));
    });
  }

  private async checkNamedIntegration(staff: Staff, { action }: TriggerDefinition): Promise<void> {
    if (action.integrationId === null) return;
    const field = ['input', 'action', 'integrationId'];
    const integrations = await this.integrations.loadOfWorkspace(staff.workspaceId);
    if (!integrations.some(({ id }) => id === action.integrationId)) {
      throw notFound(field, 'integration');
    }
    const { problem } = chooseIntegration(bindAction(action), integrations);
    if (problem) throw invalid(field, problem);
  }
}
