import type { EntityManager } from '@mikro-orm/postgresql';
import type { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import type { IntegrationService } from '../integrations/integration.service.js';
import type { Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { conflict, invalid, notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';
import type { JsonObject } from '../platform/text/json.js';
import { paced } from '../platform/scheduling/pacing.js';
import { givenFields } from '../platform/validation.js';
import { requirePermission, withinReach, type Actor, type Staff } from '../workspaces/actor.js';
import { bindAction, chooseIntegration } from './bound-action.js';
import { definitionOf, parseDefinition } from './definition.js';
import { MAX_TRIGGERS, parseDocument, toDocument, tooManyTriggers } from './document.js';
import { TriggerImport } from './import.js';
import { triggerLoader } from './load-triggers.js';
import { auditTrigger } from './trigger-audit.js';
import { portable, triggersAsUsers, withIntegration } from './trigger-integrations.js';
import { Trigger, type TriggerDefinition } from './trigger.js';
import { warningsOf } from './warnings.js';

async function checkNameIsFree(em: EntityManager, agent: Agent, name: string): Promise<void> {
  if ((await em.count(Trigger, { agentId: agent.id, name })) === 0) return;
  throw conflict(['input', 'name'], 'The agent already has a trigger with this name.');
}

export class TriggerService {
  /** No access check: for an agent that the actor may read. */
  readonly loadOfAgent: Load<Trigger[]>;

  constructor(
    private readonly db: Database,
    private readonly agents: AgentService,
    private readonly integrations: IntegrationService,
  ) {
    this.loadOfAgent = triggerLoader(db);
    integrations.users = triggersAsUsers;
  }

  find(actor: Actor, id: string): Promise<Trigger | null> {
    const reach = withinReach(requirePermission(actor, 'AGENTS_MANAGE'));
    return this.db.fork().findOne(Trigger, { ...reach, id: parseId(id, ['id']) });
  }

  list(actor: Actor, agent: Agent): Promise<Trigger[]> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.loadOfAgent(agent.id);
  }

  async export(actor: Actor, agent: Agent): Promise<JsonObject> {
    const triggers = await this.list(actor, agent);
    const integrations = await this.integrations.loadOfWorkspace(agent.workspaceId);
    return toDocument(triggers.map((trigger) => portable(trigger, integrations)));
  }

  async warnings(trigger: Trigger): Promise<string[]> {
    const integrations = await this.integrations.loadOfWorkspace(trigger.workspaceId);
    return paced(() =>
      warningsOf(trigger, integrations, (...setting) => this.integrations.faultIn(...setting)),
    );
  }

  async create(actor: Actor, agentId: string, input: object): Promise<Trigger> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const parsed = await parseDefinition(staff.workspaceId, input, ['input']);
    const definition = await this.withCheckedIntegration(staff, parsed);

    return this.changeSet(staff, agentId, async (em, agent) => {
      const owners = { workspaceId: agent.workspaceId, agentId: agent.id };
      await checkNameIsFree(em, agent, definition.name);
      if ((await em.count(Trigger, owners)) >= MAX_TRIGGERS) throw tooManyTriggers(['agentId']);
      const trigger = em.create(Trigger, { ...definition, ...owners });
      auditTrigger(em, staff, 'CREATED', trigger);
      return trigger;
    });
  }

  async update(actor: Actor, id: string, input: object): Promise<Trigger> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const before = await this.require(staff, id);
    const given = givenFields(input, ['parameters', 'responseDirective']);
    const merged = { ...definitionOf(before), ...given };
    let parsed = await parseDefinition(staff.workspaceId, merged, ['input']);
    if (given.action) parsed = await this.withCheckedIntegration(staff, parsed, before);
    // Only these are stored, so that another request's change to the rest is kept.
    const changes = Object.fromEntries(Object.entries(parsed).filter(([key]) => key in given));

    return this.changeSet(staff, before.agentId, async (em, agent) => {
      const trigger = await em.findOne(Trigger, before.id);
      if (!trigger) throw notFound(['id'], 'trigger');
      const definition = { ...definitionOf(trigger), ...changes };
      if (definition.name !== trigger.name) await checkNameIsFree(em, agent, definition.name);
      auditTrigger(em, staff, 'UPDATED', trigger, definition);
      const isMoved = definition.action.integrationId !== trigger.action.integrationId;
      return Object.assign(trigger, definition, isMoved && { stoppedAt: null });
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
  async import(actor: Actor, agentId: string, document: unknown): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const agent = await this.agents.require(staff, agentId, ['agentId']);
    const definitions = await parseDocument(staff.workspaceId, document);

    const triggerImport = new TriggerImport(this.db, staff, agent);
    try {
      for (const definition of definitions) {
        const integrations = await this.integrations.loadOfWorkspace(staff.workspaceId);
        await triggerImport.stage(definition, integrations);
      }
      await this.changeSet(staff, agentId, (em) => triggerImport.publish(em));
      return agent;
    } finally {
      await triggerImport.cleanUp();
    }
  }

  private async require(actor: Actor, id: string): Promise<Trigger> {
    const trigger = await this.find(actor, id);
    if (!trigger) throw notFound(['id'], 'trigger');
    return trigger;
  }

  private changeSet<Result>(
    staff: Staff,
    agentId: string,
    work: (em: EntityManager, agent: Agent) => Promise<Result>,
  ): Promise<Result> {
    return this.db.transaction(async ({ em }) => {
      return work(em, await this.agents.lock(em, staff, agentId, ['agentId']));
    });
  }

  private async withCheckedIntegration(
    staff: Staff,
    parsed: TriggerDefinition,
    earlier?: Trigger,
  ): Promise<TriggerDefinition> {
    const integrations = await this.integrations.loadOfWorkspace(staff.workspaceId);
    const definition = withIntegration(parsed, integrations, earlier);
    const bound = bindAction(definition.action);
    const { integration, problem } = chooseIntegration(bound, integrations);

    const named = parsed.action.integrationId;
    const field = ['input', 'action', 'integrationId'];
    if (named !== null && !integrations.some(({ id }) => id === named)) {
      throw notFound(field, 'integration');
    }
    if (named !== null && problem) throw invalid(field, problem);

    // A fault that the integration has without this trigger is mended there, and only warns here.
    const fault = integration && this.integrations.faultIn(integration, bound.config as object);
    const [part, setting = ''] = fault?.field ?? [];
    if (fault && part === 'config' && setting in (bound.config as object)) {
      throw invalid(['input', 'action', ...fault.field], fault.message);
    }
    return definition;
  }
}
