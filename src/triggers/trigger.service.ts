import type { AgentDocument } from '../agents/agent-version.js';
import type { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import { publish } from '../agents/publish.js';
import type { IntegrationService } from '../integrations/integration.service.js';
import { loadOneBy } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { selectFrom } from '../platform/database/statement.js';
import { conflict, invalid, notFound } from '../platform/errors.js';
import { newId, parseId } from '../platform/ids.js';
import type { Fault } from '../platform/reasons/reasons.js';
import type { JsonObject } from '../platform/text/json.js';
import { paced } from '../platform/scheduling/pacing.js';
import { givenFields } from '../platform/validation.js';
import { reachesAgent, requirePermission, type Actor, type Staff } from '../workspaces/actor.js';
import { bindAction, chooseIntegration } from './bound-action.js';
import { definitionOf, parseDefinition } from './definition.js';
import { MAX_TRIGGERS, parseDocument, toDocument, tooManyTriggers } from './document.js';
import { TriggerImport } from './import.js';
import { mergeTriggers } from './merge-triggers.js';
import { isPublishedBy, loadInPages, namesIn, type TriggerName } from './revisions.js';
import { auditTrigger, isSameDefinition } from './trigger-audit.js';
import { portable, triggersAsUsers, withIntegration } from './trigger-integrations.js';
import { Trigger, type TriggerDefinition } from './trigger.js';
import { warningsOf } from './warnings.js';

const selectPublished = selectFrom(
  Trigger,
  `where id = $1
   and ${isPublishedBy('agent.id = (select agent_id from agent_trigger where id = $1 limit 1)')}`,
);

function checkNameIsFree(existing: TriggerName[], name: string): void {
  if (!existing.some((each) => each.name === name)) return;
  throw conflict(['input', 'name'], 'TRIGGER_NAME_TAKEN');
}

export class TriggerService {
  private readonly loadRevision = loadOneBy(this.db, Trigger, 'revisionId');

  constructor(
    private readonly db: Database,
    private readonly agents: AgentService,
    private readonly integrations: IntegrationService,
  ) {
    integrations.users = triggersAsUsers;
  }

  /** No access check. */
  listedIn(document: Pick<AgentDocument, 'triggers'>): Promise<Trigger[]> {
    return loadInPages(document.triggers, this.loadRevision);
  }

  async find(actor: Actor, id: string): Promise<Trigger | null> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const [trigger] = await this.db.read(selectPublished(parseId(id, ['id'])));
    const isOwn = trigger?.workspaceId === staff.workspaceId;
    return isOwn && reachesAgent(staff, trigger.agentId) ? trigger : null;
  }

  /** As `find`, in any of its agent's versions or drafts. */
  async findIn(staff: Staff, id: string, versionId: string): Promise<Trigger | null> {
    const version = await this.agents.loadVersion(parseId(versionId, ['agentVersionId']));
    if (!version) throw notFound(['agentVersionId'], 'agent version');
    await this.agents.require(staff, version.agentId, ['agentVersionId']);
    const revisionId = { $in: version.document.triggers };
    return this.db.fork().findOne(Trigger, { id: parseId(id, ['id']), revisionId });
  }

  async list(actor: Actor, agent: Pick<Agent, 'versionId'>): Promise<Trigger[]> {
    requirePermission(actor, 'AGENTS_MANAGE');
    return this.listedIn(await this.agents.documentOf(agent));
  }

  async export(actor: Actor, agent: Pick<Agent, 'versionId' | 'workspaceId'>): Promise<JsonObject> {
    const triggers = await this.list(actor, agent);
    const integrations = await this.integrations.loadOfWorkspace(agent.workspaceId);
    return toDocument(triggers.map((trigger) => portable(trigger, integrations)));
  }

  async warnings(trigger: Trigger): Promise<Fault[]> {
    const integrations = await this.integrations.loadOfWorkspace(trigger.workspaceId);
    return paced(() =>
      warningsOf(trigger, integrations, (...setting) => this.integrations.faultIn(...setting)),
    );
  }

  async create(actor: Actor, agentId: string, input: object): Promise<Trigger> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const parsed = await parseDefinition(staff.workspaceId, input, ['input']);
    const definition = await this.withCheckedIntegration(staff, parsed, ['input']);

    const trigger = Object.assign(new Trigger(), definition, { workspaceId: staff.workspaceId });
    await this.edit(staff, agentId, ['agentId'], async (document, em, agent) => {
      checkNameIsFree(await namesIn(em, document), trigger.name);
      if (document.triggers.length >= MAX_TRIGGERS) throw tooManyTriggers(['agentId']);
      trigger.agentId = agent.id;
      auditTrigger(em.persist(trigger), staff, 'CREATED', trigger);
      return { triggers: [...document.triggers, trigger.revisionId] };
    });
    return trigger;
  }

  async update(actor: Actor, id: string, input: object): Promise<Trigger> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const before = await this.require(staff, id);
    const given = givenFields(input, ['parameters', 'responseDirective', 'approval']);
    const merged = { ...definitionOf(before), ...given };
    let parsed = await parseDefinition(staff.workspaceId, merged, ['input']);
    if (given.action) parsed = await this.withCheckedIntegration(staff, parsed, ['input'], before);
    // Only these are stored, so that another request's change to the rest is kept.
    const changes = Object.fromEntries(Object.entries(parsed).filter(([key]) => key in given));

    let saved = before;
    await this.edit(staff, before.agentId, ['agentId'], async (document, em) => {
      const existing = await namesIn(em, document);
      const revisionId = existing.find((each) => each.id === before.id)?.revisionId;
      if (!revisionId) throw notFound(['id'], 'trigger');
      const current = await em.findOneOrFail(Trigger, revisionId);
      const definition = { ...definitionOf(current), ...changes };
      saved = current;
      if (isSameDefinition(current, definition)) return {};

      if (definition.name !== current.name) checkNameIsFree(existing, definition.name);
      auditTrigger(em, staff, 'UPDATED', current, definition);
      const isMoved = definition.action.integrationId !== current.action.integrationId;
      const stoppedAt = isMoved ? null : current.stoppedAt;
      saved = em.create(Trigger, { ...current, ...definition, stoppedAt, revisionId: newId() });
      const triggers = document.triggers.map((each) =>
        each === revisionId ? saved.revisionId : each,
      );
      return { triggers };
    });
    return saved;
  }

  async delete(actor: Actor, id: string): Promise<string> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const trigger = await this.require(staff, id);
    await this.edit(staff, trigger.agentId, ['id'], async (document, em) => {
      const current = (await namesIn(em, document)).find((each) => each.id === trigger.id);
      if (current) auditTrigger(em, staff, 'DELETED', trigger);
      return { triggers: document.triggers.filter((each) => each !== current?.revisionId) };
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
      return await this.db.transaction(async ({ em }) => {
        await triggerImport.lockStaged(em);
        const locked = await this.agents.lock(em, staff, agentId, ['agentId']);
        await publish(em, locked, (current) => triggerImport.addTo(current, em), {
          publishedBy: staff.name,
          mergeTriggers,
        });
        return locked;
      });
    } finally {
      await triggerImport.cleanUp();
    }
  }

  private edit(...[staff, agentId, field, edit]: Parameters<AgentService['edit']>): Promise<Agent> {
    return this.agents.edit(staff, agentId, field, edit, { mergeTriggers });
  }

  private async require(actor: Actor, id: string): Promise<Trigger> {
    const trigger = await this.find(actor, id);
    if (!trigger) throw notFound(['id'], 'trigger');
    return trigger;
  }

  /** For a trigger that is being saved, in place of `earlier` if there is one. */
  async withCheckedIntegration(
    staff: Staff,
    parsed: TriggerDefinition,
    place: string[],
    earlier?: Trigger,
  ): Promise<TriggerDefinition> {
    const integrations = await this.integrations.loadOfWorkspace(staff.workspaceId);
    const definition = withIntegration(parsed, integrations, earlier);
    const bound = bindAction(definition.action);
    const { integration, problem } = chooseIntegration(bound, integrations);

    const named = parsed.action.integrationId;
    const field = [...place, 'action', 'integrationId'];
    if (named !== null && !integrations.some(({ id }) => id === named)) {
      throw notFound(field, 'integration');
    }
    if (named !== null && problem && problem.reason !== 'SECRET_MISSING')
      throw invalid(field, problem);

    // A fault that the integration has without this trigger is mended there, and only warns here.
    const fault = integration && this.integrations.faultIn(integration, bound.config as object);
    const [part, setting = ''] = fault?.field ?? [];
    if (fault && part === 'config' && setting in (bound.config as object)) {
      throw invalid([...place, 'action', ...fault.field], fault);
    }
    return definition;
  }
}
