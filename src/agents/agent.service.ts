import { LockMode, type EntityManager, type FilterQuery } from '@mikro-orm/postgresql';
import type { IntegrationService } from '../integrations/integration.service.js';
import { loadOneBy, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { deletedMeanwhile, notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';
import type { ModelSettings } from '../platform/model/model-choice.js';
import { givenFields, parseInput } from '../platform/validation.js';
import {
  reachesAgent,
  requirePermission,
  requireWholeWorkspace,
  type Actor,
  type Staff,
} from '../workspaces/actor.js';
import { auditFor, changesFrom } from '../workspaces/audit/audit-entry.js';
import {
  AgentVersion,
  DEFAULT_SETTINGS,
  type AgentDocument,
  type AgentSettings,
  type VersionContent,
} from './agent-version.js';
import { agentChanges, newAgent } from './agent.inputs.js';
import { Agent, MODEL_SETTINGS, PROVIDER_FIELDS } from './agent.js';
import { goLive, publish, type Edit, type Publishing } from './publish.js';
import { cacheByVersion } from './version-cache.js';

/** An agent with the settings of its published version. */
export type PublishedAgent = Agent & AgentSettings;

export const auditAgent = auditFor('AGENT');

function isWithinReach<Found extends Agent>(staff: Staff, agent: Found | null): agent is Found {
  return agent?.workspaceId === staff.workspaceId && reachesAgent(staff, agent.id);
}

export class AgentService {
  /** No access check. Null for a version that went with its agent, unless it is still cached. */
  readonly loadVersion: Load<VersionContent | null>;
  private readonly loadRow = loadOneBy(this.db, Agent, 'id');

  constructor(
    private readonly db: Database,
    private readonly integrations: IntegrationService,
  ) {
    const readVersion = loadOneBy(db, AgentVersion, 'id');
    this.loadVersion = cacheByVersion(async (id) => {
      const version = await readVersion(id);
      return version && { value: version, size: JSON.stringify(version).length };
    });
  }

  /** No access check: for ids that come from a row which the actor may read. */
  async load(id: string): Promise<PublishedAgent | null> {
    const agent = await this.loadRow(id);
    const version = agent && (await this.loadVersion(agent.versionId));
    return version && { ...agent, ...version.document.settings };
  }

  /** The version that is named, or else the published one. No access check. */
  async loadAnswering(agentId: string, versionId?: string | null): Promise<VersionContent | null> {
    const id = versionId ?? (await this.loadRow(agentId))?.versionId;
    return id === undefined ? null : this.loadVersion(id);
  }

  /** The document of the version that `agent` was read with. No access check. */
  async documentOf(agent: Pick<Agent, 'versionId'>): Promise<AgentDocument> {
    const version = await this.loadVersion(agent.versionId);
    if (!version) throw deletedMeanwhile();
    return version.document;
  }

  async find(actor: Actor, id: string): Promise<PublishedAgent | null> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE', 'CONVERSATIONS_READ');
    const agent = await this.load(parseId(id, ['id']));
    return isWithinReach(staff, agent) ? agent : null;
  }

  async require(staff: Staff, id: string, field: string[]): Promise<PublishedAgent> {
    const agent = await this.load(parseId(id, field));
    if (!isWithinReach(staff, agent)) throw notFound(field, 'agent');
    return agent;
  }

  /** One of the agent's versions or drafts. A draft is for those who manage agents alone. */
  async requireVersion(
    staff: Staff,
    agentId: string,
    id: string,
    field: string[],
  ): Promise<VersionContent> {
    requirePermission(staff, 'AGENTS_MANAGE');
    const version = await this.loadVersion(parseId(id, field));
    if (version?.agentId !== agentId) throw notFound(field, 'agent version');
    return version;
  }

  /** The agent that a list is narrowed to, by the request or by the key. Null means all. */
  async narrow(
    staff: Staff,
    id: string | null | undefined,
    field: string[],
  ): Promise<string | null> {
    return id == null ? staff.agentId : (await this.require(staff, id, field)).id;
  }

  /** Changes to one agent happen one at a time. */
  async lock(em: EntityManager, staff: Staff, id: string, field: string[]): Promise<Agent> {
    const where = { id: parseId(id, field), workspaceId: staff.workspaceId };
    const agent = await em.findOne(Agent, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
    if (!isWithinReach(staff, agent)) throw notFound(field, 'agent');
    return agent;
  }

  /** Locks the agent, edits its document and publishes the result, in one transaction. */
  edit(
    staff: Staff,
    id: string,
    field: string[],
    edit: (document: AgentDocument, em: EntityManager, agent: Agent) => ReturnType<Edit>,
    publishing: Publishing = {},
  ): Promise<Agent> {
    return this.db.transaction(async ({ em }) => {
      const agent = await this.lock(em, staff, id, field);
      await publish(em, agent, (document) => edit(document, em, agent), {
        publishedBy: staff.name,
        ...publishing,
      });
      return agent;
    });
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
    await this.requireProviders(staff, fields, ['input']);
    const { kind = 'HOSTED', ...given } = fields;
    return this.db.transaction(({ em }) => {
      const agent = Object.assign(new Agent(), { workspaceId: staff.workspaceId, kind });
      const document = {
        settings: { ...DEFAULT_SETTINGS, ...given },
        triggers: [],
        checks: [],
        preDecision: { enabled: false, rules: [] },
      };
      const first = { agentId: agent.id, document, publishedBy: staff.name };
      goLive(agent, em.persist(agent).create(AgentVersion, first));
      auditAgent(em, staff, 'CREATED', agent, changesFrom({}, fields));
      return agent;
    });
  }

  async update(actor: Actor, id: string, input: object): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const changes = await this.parseChanges(staff, input, ['input']);
    return this.edit(staff, id, ['id'], ({ settings }, em, agent) => {
      auditAgent(em, staff, 'UPDATED', agent, changesFrom(settings, changes));
      return { settings: { ...settings, ...changes } };
    });
  }

  async parseChanges(
    staff: Staff,
    input: object,
    field: string[],
  ): Promise<Partial<AgentSettings>> {
    const given = givenFields(input, [...MODEL_SETTINGS, 'quietMs', 'hours', 'ratingQuestion']);
    const changes = parseInput(agentChanges.strict(), given, field);
    await this.requireProviders(staff, changes, field);
    return changes;
  }

  async requireProviders(
    staff: Staff,
    settings: Partial<ModelSettings>,
    field: string[],
  ): Promise<void> {
    const named = PROVIDER_FIELDS.filter((key) => settings[key] != null);
    const providers =
      named.length > 0 ? await this.integrations.providersOf(staff.workspaceId) : [];
    const unknown = named.find((key) => !providers.some(({ id }) => id === settings[key]));
    if (unknown) throw notFound([...field, unknown], 'model provider');
  }
}
