import { AgentVersion } from '../agents/agent-version.js';
import type { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import { checksOf, toStored } from '../guardrails/settings/guardrail.js';
import type { IntegrationService } from '../integrations/integration.service.js';
import type { Database } from '../platform/database/database.js';
import { pageSize, toPage, type Page, type PageRequest } from '../platform/database/paging.js';
import { deletedMeanwhile, notFound, conflict } from '../platform/errors.js';
import { COUNT_SHAPE, decodeCursor, encodeCursor } from '../platform/graphql/cursors.js';
import { parseId } from '../platform/ids.js';
import type { JsonObject } from '../platform/text/json.js';
import type { Review } from '../reviews/review.js';
import { toDocument } from '../triggers/document.js';
import { withoutLongValues } from '../triggers/trigger-audit.js';
import { Trigger } from '../triggers/trigger.js';
import type { TriggerService } from '../triggers/trigger.service.js';
import { requirePermission, type Actor } from '../workspaces/actor.js';
import { audit, AuditEntry } from '../workspaces/audit/audit-entry.js';
import { differencesBetween, type Difference, type LoadRevisions } from './differences.js';
import { restore, type Surroundings } from './restore.js';

const LIST = 'AgentVersion';

interface Dependencies {
  db: Database;
  agents: AgentService;
  triggers: TriggerService;
  integrations: IntegrationService;
}

/** An agent's history, and the way back to an earlier version. */
export class VersionService {
  private readonly loadRevisions: LoadRevisions = (triggers) =>
    this.deps.triggers.listedIn({ triggers });

  constructor(private readonly deps: Dependencies) {}

  /** No access check. Null for the brief of a review from before agents had versions. */
  async load(id: string): Promise<AgentVersion | null> {
    const version = await this.deps.agents.loadVersion(id);
    return version && version.number > 0 ? version : null;
  }

  /** The version 1 that an upgrade made shares only its brief with the reviews from before it. */
  async ofReview({ agentVersionId, createdAt }: Review): Promise<AgentVersion | null> {
    const version = await this.load(agentVersionId);
    const isFromUpgrade = version?.number === 1 && version.publishedBy === null;
    return isFromUpgrade && createdAt < version.createdAt ? null : version;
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
    const before = await this.deps.db.fork().findOne(AgentVersion, { agentId, number: number - 1 });
    if (!before) throw deletedMeanwhile();
    return differencesBetween(agentId, before.document, document, this.loadRevisions);
  }

  async rollBack(actor: Actor, agentId: string, versionId: string): Promise<Agent> {
    const staff = requirePermission(actor, 'AGENTS_MANAGE');
    const { agents } = this.deps;
    const agent = await agents.require(staff, agentId, ['agentId']);
    const version = await this.load(parseId(versionId, ['versionId']));
    if (version?.agentId !== agent.id) throw notFound(['versionId'], 'agent version');

    // Triggers can hold megabytes, so all this is worked out before the agent is locked.
    const current = await agents.documentOf(agent);
    const surroundings = await this.surroundingsOf(agent);
    const { document, newRevisions } = await restore(version.document, current, surroundings);
    const load: LoadRevisions = async (revisionIds) => [
      ...(await this.loadRevisions(revisionIds)),
      ...newRevisions.filter(({ revisionId }) => revisionIds.includes(revisionId)),
    ];
    const entries = (await differencesBetween(agent.id, current, document, load)).map((each) => ({
      ...each,
      agentId: agent.id,
      changes: each.subject === 'TRIGGER' ? withoutLongValues(each.changes) : each.changes,
    }));

    return agents.edit(
      staff,
      agent.id,
      ['agentId'],
      (_current, em, { versionId: publishedId }) => {
        if (publishedId !== agent.versionId) throw conflict(['agentId'], 'AGENT_CHANGED_MEANWHILE');
        for (const revision of newRevisions) em.create(Trigger, { ...revision });
        for (const entry of entries) audit(em, staff, entry);
        return document;
      },
      version.number,
    );
  }

  private async surroundingsOf({ workspaceId }: Agent): Promise<Surroundings> {
    const integrations = await this.deps.integrations.loadOfWorkspace(workspaceId);
    const deletions = await this.deps.db
      .fork()
      .find(AuditEntry, { workspaceId, subject: 'INTEGRATION', action: 'DELETED' });
    const deletedAt = new Map(deletions.map(({ subjectId, createdAt }) => [subjectId, createdAt]));
    return { integrations, deletedAt, load: this.loadRevisions };
  }
}
