import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { Agent } from '../agents/agent.js';
import type { AgentService } from '../agents/agent.service.js';
import { loadOneBy, type Load } from '../platform/database/batching.js';
import type { Database, Transaction } from '../platform/database/database.js';
import { invalid } from '../platform/errors.js';
import { httpUrl } from '../platform/outbound/http-fields.js';
import { newSigningSecret } from '../platform/outbound/signature.js';
import { sha256, type SecretBox } from '../platform/secrets/secrets.js';
import type { Signals } from '../platform/signals.js';
import { givenFields, parseInput } from '../platform/validation.js';
import { requirePermission, revocationTopic, type Actor, type Staff } from '../workspaces/actor.js';
import { ApiKey } from '../workspaces/api-key.js';
import { auditKey, newKeySecret, revokeKey } from '../workspaces/api-key.service.js';
import { about, audit, changesFrom, type AuditChange } from '../workspaces/audit/audit-entry.js';
import { withoutValuesOf } from '../workspaces/audit/secret-changes.js';
import type { Journal } from '../workspaces/journal/journal.js';
import { confirmMaker } from '../workspaces/members/authority.js';
import { refusePartner } from '../workspaces/partner.js';
import { ExternalSettings } from './external-settings.js';

const forwardingChanges = z
  .object({
    url: z.string().trim().pipe(httpUrl).nullable(),
    timeoutMs: z.int().min(100).max(120_000),
    idempotent: z.boolean(),
  })
  .partial();

type Secret = string | null;

export interface WithSecret {
  agent: Agent;
  secret: Secret;
}

interface Dependencies {
  db: Database;
  signals: Signals;
  secrets: SecretBox;
  agents: AgentService;
  journal: Journal;
}

export function checkIsExternal({ kind }: Agent, field: string[]): void {
  if (kind !== 'EXTERNAL') throw invalid(field, 'AGENT_NOT_EXTERNAL');
}

/** Whoever connects an agent has conversations sent to it, and lets it write in them. */
function requireOperator(actor: Actor): Staff {
  requirePermission(actor, 'CONVERSATIONS_READ');
  requirePermission(actor, 'CONVERSATIONS_WRITE');
  return requirePermission(actor, 'AGENTS_MANAGE');
}

function auditSettings(
  em: EntityManager,
  staff: Staff,
  agent: Agent,
  changes: AuditChange[],
): void {
  audit(em, staff, { action: 'UPDATED', ...about('AGENT', agent), changes });
}

/** An EXTERNAL agent's key, and where its messages are forwarded to. */
export class ExternalAgents {
  private readonly loadSaved: Load<ExternalSettings | null>;

  constructor(private readonly deps: Dependencies) {
    this.loadSaved = loadOneBy(deps.db, ExternalSettings, 'agentId');
  }

  /** No access check. */
  async settingsOf(agentId: string): Promise<ExternalSettings> {
    return (await this.loadSaved(agentId)) ?? Object.assign(new ExternalSettings(), { agentId });
  }

  secretOf({ agentId, sealedSecret }: ExternalSettings): string {
    return this.deps.secrets.open(sealedSecret ?? '', agentId) as string;
  }

  saveForwarding(actor: Actor, agentId: string, input: object): Promise<WithSecret> {
    const staff = requireOperator(actor);
    const changes = parseInput(forwardingChanges, givenFields(input, ['url']), ['input']);
    return this.change(staff, agentId, ({ em }, agent, settings, makerId) => {
      // An address often holds a token.
      auditSettings(em, staff, agent, withoutValuesOf(['url'], changesFrom(settings, changes)));
      if (changes.url !== undefined && changes.url !== settings.url) {
        Object.assign(settings, { makerId, suspendedUrl: null });
      }
      Object.assign(settings, changes);
      return settings.url !== null && settings.sealedSecret === null
        ? this.issueSecret(settings)
        : null;
    });
  }

  replaceSecret(actor: Actor, agentId: string): Promise<WithSecret> {
    const staff = requireOperator(actor);
    return this.change(staff, agentId, ({ em }, agent, settings) => {
      auditSettings(em, staff, agent, [{ field: 'signingSecret' }]);
      return this.issueSecret(settings);
    });
  }

  replaceKey(actor: Actor, agentId: string): Promise<WithSecret> {
    refusePartner(actor, 'make keys');
    const staff = requireOperator(actor);
    return this.change(staff, agentId, async (tx, agent, settings, makerId) => {
      await this.revokeKey(tx, staff, settings);
      const secret = newKeySecret();
      const key = tx.em.create(ApiKey, {
        workspaceId: agent.workspaceId,
        agentId: agent.id,
        makerId,
        name: agent.name,
        permissions: ['REVIEWS_REQUEST'],
        secretHash: sha256(secret),
      });
      settings.keyId = key.id;
      auditKey(tx.em, staff, 'CREATED', key);
      return secret;
    });
  }

  private async revokeKey(
    tx: Transaction,
    staff: Staff,
    { keyId }: ExternalSettings,
  ): Promise<void> {
    const key = keyId && (await tx.em.findOne(ApiKey, { id: keyId, revokedAt: null }));
    if (!key) return;
    const ids = await revokeKey(tx.em, staff, key);
    await this.deps.journal.recordEndedAccess(tx.em, { ...ids, kind: 'key revoked' });
    tx.afterCommit(() => this.deps.signals.publish(revocationTopic(key.id)));
  }

  private issueSecret(settings: ExternalSettings): string {
    const secret = newSigningSecret();
    settings.sealedSecret = this.deps.secrets.seal(secret, settings.agentId);
    return secret;
  }

  private change(
    staff: Staff,
    agentId: string,
    work: (
      tx: Transaction,
      agent: Agent,
      settings: ExternalSettings,
      makerId: string | null,
    ) => Secret | Promise<Secret>,
  ): Promise<WithSecret> {
    return this.deps.db.transaction(async (tx) => {
      const makerId = await confirmMaker(tx.em, staff);
      const agent = await this.deps.agents.lock(tx.em, staff, agentId, ['agentId']);
      checkIsExternal(agent, ['agentId']);
      const key = { agentId: agent.id };
      const settings =
        (await tx.em.findOne(ExternalSettings, key)) ?? tx.em.create(ExternalSettings, key);
      return { agent, secret: await work(tx, agent, settings, makerId) };
    });
  }
}
