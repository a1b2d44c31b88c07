import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import { loadOneBy, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { SetupError } from '../platform/errors.js';
import { sha256 } from '../platform/secrets/secrets.js';
import { givenFields, parseInput, text, timeZone } from '../platform/validation.js';
import { Permission, requirePermission, requireWholeWorkspace, type Actor } from './actor.js';
import { ApiKey } from './api-key.js';
import { auditKey, newKeySecret, revokeKey } from './api-key.service.js';
import { about, audit, changesFrom } from './audit/audit-entry.js';
import { operatorOf } from './audit/operator.js';
import { Workspace } from './workspace.js';

const workspaceName = text(200);

const workspaceChanges = z
  .object({ name: workspaceName, timeZone, monthlyCreditCap: z.number().min(0).nullable() })
  .partial();

function addWorkspace(em: EntityManager, name: string): Workspace {
  const workspace = em.create(Workspace, { name });
  audit(em, operatorOf(workspace.id), {
    action: 'CREATED',
    ...about('WORKSPACE', workspace),
    changes: changesFrom({}, { name }),
  });
  return workspace;
}

function addAdminKey(em: EntityManager, workspaceId: string, secret: string): ApiKey {
  const permissions = Object.values(Permission);
  const secretHash = sha256(secret);
  const key = em.create(ApiKey, { workspaceId, name: 'Admin', permissions, secretHash });
  auditKey(em, operatorOf(workspaceId), 'CREATED', key);
  return key;
}

/** Makes CRIVO_ADMIN_KEY work, and revokes the value that the setting had before. */
async function applyAdminKey(
  em: EntityManager,
  workspaceId: string,
  secret: string,
): Promise<void> {
  const key =
    (await em.findOne(ApiKey, { secretHash: sha256(secret) })) ??
    addAdminKey(em, workspaceId, secret);
  if (key.workspaceId !== workspaceId || key.agentId !== null || key.persistedOnly) {
    throw new SetupError('CRIVO_ADMIN_KEY is already the secret of another key.');
  }
  const operator = operatorOf(workspaceId);
  const restored = { revokedAt: null, permissions: Object.values(Permission) };
  audit(em, operator, {
    action: 'UPDATED',
    ...about('API_KEY', key),
    changes: changesFrom(key, restored),
  });
  // The operator has just set this key, so it needs no owner to resume it.
  em.assign(key, { ...restored, isFromSettings: true, makerId: null, suspendedAt: null });

  const former = { isFromSettings: true, revokedAt: null, id: { $ne: key.id } };
  for (const formerKey of await em.find(ApiKey, former)) await revokeKey(em, operator, formerKey);
}

export class WorkspaceService {
  private readonly loadOne: Load<Workspace | null>;

  constructor(private readonly db: Database) {
    this.loadOne = loadOneBy(db, Workspace, 'id');
  }

  async load(id: string): Promise<Workspace> {
    const workspace = await this.loadOne(id);
    if (!workspace) throw new Error(`Workspace ${id} is missing.`);
    return workspace;
  }

  current(actor: Actor): Promise<Workspace> {
    return this.load(requirePermission(actor, ...Object.values(Permission)).workspaceId);
  }

  update(actor: Actor, input: object): Promise<Workspace> {
    const staff = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    const changes = parseInput(workspaceChanges, givenFields(input, ['monthlyCreditCap']), [
      'input',
    ]);
    return this.db.transaction(async ({ em }) => {
      const locked = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
      const workspace = await em.findOneOrFail(Workspace, staff.workspaceId, locked);
      audit(em, staff, {
        action: 'UPDATED',
        ...about('WORKSPACE', workspace),
        changes: changesFrom(workspace, changes),
      });
      return Object.assign(workspace, changes);
    });
  }

  /** For the operator of the server. Oldest first. */
  all(): Promise<Workspace[]> {
    return this.db.fork().findAll(Workspace, { orderBy: { id: 'asc' } });
  }

  /** For the operator of the server: a new workspace, and a key with every permission in it. */
  create(name: string): Promise<{ workspace: Workspace; adminKey: string }> {
    const validName = parseInput(workspaceName, name, ['name']);
    return this.db.transaction(({ em }) => {
      const workspace = addWorkspace(em, validName);
      const adminKey = newKeySecret();
      addAdminKey(em, workspace.id, adminKey);
      return { workspace, adminKey };
    });
  }

  /** Makes sure that the first workspace exists. Returns its key when one had to be made. */
  prepareFirst(configuredKey: string | undefined): Promise<string | null> {
    return this.db.transaction(async ({ em }) => {
      await em.execute(`select pg_advisory_xact_lock(hashtext('crivo first workspace'))`);
      const [existing] = await em.find(Workspace, {}, { orderBy: { id: 'asc' }, limit: 1 });
      const workspace = existing ?? addWorkspace(em, 'Minha empresa');

      if (configuredKey !== undefined) await applyAdminKey(em, workspace.id, configuredKey);
      if (existing || configuredKey !== undefined) return null;
      const madeKey = newKeySecret();
      addAdminKey(em, workspace.id, madeKey);
      return madeKey;
    });
  }
}
