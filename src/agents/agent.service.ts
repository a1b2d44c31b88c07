import { LockMode, type EntityManager, type FilterQuery } from '@mikro-orm/postgresql';
import type { IntegrationService } from '../integrations/integration.service.js';
import { loadOneBy, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { notFound } from '../platform/errors.js';
import { newId, parseId } from '../platform/ids.js';
import type { ModelSettings } from '../platform/model/model-choice.js';
import { givenFields, parseInput } from '../platform/validation.js';
import {
  reachesAgent,
  requirePermission,
  requireWholeWorkspace,
  type Actor,
  type Staff,
} from '../workspaces/actor.js';
import { about, audit, changesFrom, type AuditAction } from '../workspaces/audit/audit-entry.js';
import { agentChanges, newAgent } from './agent.inputs.js';
import { Agent, AgentRevision, MODEL_FIELDS, type Brief } from './agent.js';

const PROVIDER_FIELDS = ['providerId', 'judgeProviderId', 'fallbackProviderId'] as const;
const MODEL_SETTINGS = Object.keys(MODEL_FIELDS) as (keyof ModelSettings)[];

function keepRevision(em: EntityManager, agent: Agent): void {
  const { revisionId, instructions, goals, shareable } = agent;
  em.create(AgentRevision, { id: revisionId, agentId: agent.id, instructions, goals, shareable });
}

/** For an update, call it before assigning `fields`. */
export function auditAgent(
  em: EntityManager,
  staff: Staff,
  action: AuditAction,
  agent: Agent,
  fields: object = {},
): void {
  const changes = changesFrom(action === 'CREATED' ? {} : agent, fields);
  audit(em, staff, { action, ...about('AGENT', agent), changes });
}

function briefText({ instructions, goals, shareable }: Brief): string {
  return JSON.stringify([instructions, goals, shareable]);
}

function modelsText(agent: Agent): string {
  return JSON.stringify(MODEL_SETTINGS.map((field) => agent[field]));
}

function isWithinReach(staff: Staff, agent: Agent | null): agent is Agent {
  return agent?.workspaceId === staff.workspaceId && reachesAgent(staff, agent.id);
}

export class AgentService {
  /** No access check: for ids that come from a row which the actor may read. */
  readonly load: Load<Agent | null>;
  readonly loadRevision: Load<AgentRevision | null>;

  constructor(
    private readonly db: Database,
    private readonly integrations: IntegrationService,
  ) {
    this.load = loadOneBy(db, Agent, 'id');
    this.loadRevision = loadOneBy(db, AgentRevision, 'id');
  }

  async find(actor: Actor, id: string): Promise<Agent | null> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE', 'CONVERSATIONS_READ');
    const agent = await this.load(parseId(id, ['id']));
    return isWithinReach(staff, agent) ? agent : null;
  }

  async require(staff: Staff, id: string, field: string[]): Promise<Agent> {
    const agent = await this.load(parseId(id, field));
    if (!isWithinReach(staff, agent)) throw notFound(field, 'agent');
    return agent;
  }

  /** The agent that a list is narrowed to, by the request or by the key. Null means all. */
  async narrow(
    staff: Staff,
    id: string | null | undefined,
    field: string[],
  ): Promise<string | null> {
    return id == null ? staff.agentId : (await this.require(staff, id, field)).id;
  }

  /** Changes to one agent, or to the set of its triggers, happen one at a time. */
  async lock(em: EntityManager, staff: Staff, id: string, field: string[]): Promise<Agent> {
    const where = { id: parseId(id, field), workspaceId: staff.workspaceId };
    const agent = await em.findOne(Agent, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
    if (!isWithinReach(staff, agent)) throw notFound(field, 'agent');
    return agent;
  }

  list(actor: Actor, page: PageRequest): Promise<Page<Agent>> {
    const { workspaceId, agentId } = requirePermission(
      actor,
      'AGENTS_MANAGE',
      'CONVERSATIONS_READ',
    );
    const where: FilterQuery<Agent> = agentId ? { workspaceId, id: agentId } : { workspaceId };
    return pageById(this.db, Agent, where, page);
  }

  async create(actor: Actor, input: object): Promise<Agent> {
    const staff = requireWholeWorkspace(actor, 'AGENTS_MANAGE');
    const fields = parseInput(newAgent, givenFields(input), ['input']);
    await this.requireProviders(staff, fields);
    return this.db.transaction(({ em }) => {
      const agent = em.create(Agent, { ...fields, workspaceId: staff.workspaceId });
      auditAgent(em, staff, 'CREATED', agent, fields);
      keepRevision(em, agent);
      return agent;
    });
  }

  async update(actor: Actor, id: string, input: object): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const given = givenFields(input, [...MODEL_SETTINGS, 'quietMs']);
    const changes = parseInput(agentChanges, given, ['input']);
    await this.requireProviders(staff, changes);
    return this.db.transaction(async ({ em }) => {
      const agent = await this.lock(em, staff, id, ['id']);
      const [briefBefore, modelsBefore] = [briefText(agent), modelsText(agent)];
      auditAgent(em, staff, 'UPDATED', agent, changes);
      Object.assign(agent, changes);
      if (modelsText(agent) !== modelsBefore) agent.judgeFailures = 0;
      if (briefText(agent) !== briefBefore) {
        agent.revisionId = newId();
        keepRevision(em, agent);
      }
      return agent;
    });
  }

  private async requireProviders(staff: Staff, settings: Partial<ModelSettings>): Promise<void> {
    const named = PROVIDER_FIELDS.filter((field) => settings[field] != null);
    const providers =
      named.length > 0 ? await this.integrations.providersOf(staff.workspaceId) : [];
    const unknown = named.find((field) => !providers.some(({ id }) => id === settings[field]));
    if (unknown) throw notFound(['input', unknown], 'model provider');
  }
}
