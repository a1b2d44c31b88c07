import type { EntityManager } from '@mikro-orm/postgresql';
import { AgentVersion } from '../agents/agent-version.js';
import type { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import { checksOf, toStored } from '../guardrails/settings/guardrail.js';
import { Integration } from '../integrations/integration.js';
import type { Database } from '../platform/database/database.js';
import { pageSize, toPage, type Page, type PageRequest } from '../platform/database/paging.js';
import { deletedMeanwhile, notFound } from '../platform/errors.js';
import { COUNT_SHAPE, decodeCursor, encodeCursor } from '../platform/graphql/cursors.js';
import { parseId } from '../platform/ids.js';
import type { JsonObject } from '../platform/text/json.js';
import { toDocument } from '../triggers/document.js';
import { Trigger } from '../triggers/trigger.js';
import type { TriggerService } from '../triggers/trigger.service.js';
import { requirePermission, type Actor } from '../workspaces/actor.js';
import { audit } from '../workspaces/audit/audit-entry.js';
import { differencesBetween, type Difference, type LoadRevisions } from './differences.js';
import { restoreDocument } from './restore.js';

const LIST = 'AgentVersion';

interface Dependencies {
  db: Database;
  agents: AgentService;
  triggers: TriggerService;
}

/** Inside a transaction, which must read through its own connection. */
function revisionsIn(em: EntityManager): LoadRevisions {
  return (revisionIds) =>
    em.find(Trigger, { revisionId: { $in: revisionIds } }, { orderBy: { id: 'asc' } });
}

/** An agent's history, and the way back to an earlier version. */
export class VersionService {
  constructor(private readonly deps: Dependencies) {}

  /** No access check. Null for the brief of a review from before agents had versions. */
  async load(id: string): Promise<AgentVersion | null> {
    const version = await this.deps.agents.loadVersion(id);
    return version && version.number > 0 ? version : null;
  }

  async publishedOf({ versionId }: Agent): Promise<AgentVersion> {
    const version = await this.load(versionId);
    if (!version) throw deletedMeanwhile();
    return version;
  }

  async list(actor: Actor, agentId: string, request: PageRequest): Promise<Page<AgentVersion>> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const agent = await this.deps.agents.require(staff, agentId, ['agentId']);
    const { after } = request;
    const below =
      after == null ? {} : { $lt: Number(decodeCursor(LIST, COUNT_SHAPE, after, 'after')) };
    const versions = await this.deps.db
      .fork()
      .find(
        AgentVersion,
        { agentId: agent.id, number: { $gt: 0, ...below } },
        { orderBy: { number: 'desc' }, limit: pageSize(request) + 1 },
      );
    return toPage(versions, request, ({ number }) => encodeCursor(LIST, number));
  }

  async documentOf(actor: Actor, { agentId, document }: AgentVersion): Promise<JsonObject> {
    requirePermission(actor, 'AGENTS_MANAGE');
    const agent = await this.deps.agents.load(agentId);
    if (!agent) throw deletedMeanwhile();
    return {
      ...document.settings,
      kind: agent.kind,
      ...toDocument(await this.deps.triggers.listedIn(document)),
      guardrails: toStored(checksOf(document)),
      preDecision: document.preDecision,
    };
  }

  async differencesOf(actor: Actor, version: AgentVersion): Promise<Difference[]> {
    requirePermission(actor, 'AGENTS_MANAGE');
    const { agentId, number, document } = version;
    if (number === 1) return [];
    const { db, triggers } = this.deps;
    const before = await db.fork().findOne(AgentVersion, { agentId, number: number - 1 });
    if (!before) throw deletedMeanwhile();
    const load: LoadRevisions = (revisionIds) => triggers.listedIn({ triggers: revisionIds });
    return differencesBetween(agentId, before.document, document, load);
  }

  async rollBack(actor: Actor, agentId: string, versionId: string): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const { agents } = this.deps;
    const { id, workspaceId } = await agents.require(staff, agentId, ['agentId']);
    const version = await this.load(parseId(versionId, ['versionId']));
    if (version?.agentId !== id) throw notFound(['versionId'], 'agent version');

    const restore: Parameters<AgentService['edit']>[3] = async (current, em) => {
      const integrations = await em.find(Integration, { workspaceId });
      const load = revisionsIn(em);
      const documents = { earlier: version.document, current };
      const restored = await restoreDocument(em, documents, integrations, load);
      // So that the revisions that it has just made can be read.
      await em.flush();
      for (const difference of await differencesBetween(id, current, restored, load)) {
        audit(em, staff, { ...difference, agentId: id });
      }
      return restored;
    };
    return agents.edit(staff, id, ['agentId'], restore, version.number);
  }
}
