import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { Database } from '../platform/database/database.js';
import { pageById, type Page, type PageRequest } from '../platform/database/paging.js';
import { selectFrom } from '../platform/database/statement.js';
import { invalid, notFound, Refusal } from '../platform/errors.js';
import { parseId, parseOptionalId } from '../platform/ids.js';
import { newToken, sha256 } from '../platform/secrets/secrets.js';
import type { Signals } from '../platform/signals.js';
import { givenFields, messageFor, parseInput, text } from '../platform/validation.js';
import {
  can,
  Permission,
  requireWholeWorkspace,
  revocationTopic,
  type Actor,
  type Staff,
} from './actor.js';
import { ApiKey } from './api-key.js';
import { addEntry, changesFrom, type Auditor, type EntryIds } from './audit/audit-entry.js';
import type { Journal } from './journal/journal.js';
import { confirmMaker, withMembersLocked } from './members/authority.js';
import { withdrawTokensOf } from './members/tokens.js';
import { refusePartner } from './partner.js';

const selectBySecret = selectFrom(ApiKey, 'where secret_hash = $1 and revoked_at is null');

const keyFields = z.object({
  name: text(200),
  permissions: z.array(z.enum(Permission)).min(1, messageFor('PERMISSIONS_EMPTY')),
  agentId: z.string().optional(),
  persistedOnly: z.boolean().optional(),
});

export function newKeySecret(): string {
  return newToken('crivo_key_');
}

export function auditKey(
  em: EntityManager,
  auditor: Auditor,
  action: 'CREATED' | 'DELETED',
  { id, name, permissions, agentId, persistedOnly }: ApiKey,
): EntryIds {
  const fields = action === 'CREATED' ? { name, permissions, agentId, persistedOnly } : {};
  const subject = { subject: 'API_KEY', subjectId: id, subjectName: name, agentId } as const;
  return addEntry(em, auditor, { ...subject, action, changes: changesFrom({}, fields) });
}

export async function revokeKey(
  em: EntityManager,
  auditor: Auditor,
  key: ApiKey,
): Promise<EntryIds> {
  Object.assign(key, { revokedAt: new Date(), suspendedAt: null });
  const ids = auditKey(em, auditor, 'DELETED', key);
  await withdrawTokensOf(em, auditor, key.id);
  return ids;
}

export class ApiKeyService {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
    private readonly journal: Journal,
    private readonly hasAgent: (workspaceId: string, agentId: string) => Promise<boolean>,
    private readonly onAccessEnded: (workspaceId: string) => Promise<void>,
  ) {}

  async authenticate(secret: string): Promise<Staff | null> {
    const [key] = await this.db.read(selectBySecret(sha256(secret)));
    if (!key) return null;
    if (key.suspendedAt !== null) {
      throw new Refusal(
        'UNAUTHENTICATED',
        'This key waits for an owner to resume it: the data was restored from a backup, or the member who made it was removed.',
      );
    }
    const { id, makerId, name, workspaceId, permissions, agentId, persistedOnly } = key;
    return { kind: 'staff', id, makerId, name, workspaceId, permissions, agentId, persistedOnly };
  }

  list(actor: Actor, page: PageRequest): Promise<Page<ApiKey>> {
    const { workspaceId } = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    return pageById(this.db, ApiKey, { workspaceId }, page);
  }

  async require(actor: Actor, id: string, field: string): Promise<ApiKey> {
    const { workspaceId } = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    const key = await this.db.fork().findOne(ApiKey, { id: parseId(id, [field]), workspaceId });
    if (!key) throw notFound([field], 'key');
    return key;
  }

  async create(actor: Actor, input: object): Promise<{ apiKey: ApiKey; secret: string }> {
    refusePartner(actor, 'make keys');
    const staff = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    const { workspaceId } = staff;
    const fields = parseInput(keyFields, givenFields(input), ['input']);

    const lacking = fields.permissions.find((permission) => !can(actor, permission));
    if (lacking) {
      throw invalid(['input', 'permissions'], 'CANNOT_GRANT_PERMISSION', { permission: lacking });
    }
    const agentId = parseOptionalId(fields.agentId, ['input', 'agentId']);
    if (agentId !== null && !(await this.hasAgent(workspaceId, agentId))) {
      throw notFound(['input', 'agentId'], 'agent');
    }

    const secret = newKeySecret();
    const permissions = [...new Set(fields.permissions)];
    const apiKey = await this.db.transaction(async ({ em }) => {
      const key = em.create(ApiKey, {
        ...fields,
        makerId: await confirmMaker(em, staff),
        workspaceId,
        agentId,
        permissions,
        secretHash: sha256(secret),
      });
      auditKey(em, staff, 'CREATED', key);
      return key;
    });
    return { apiKey, secret };
  }

  async revoke(actor: Actor, id: string): Promise<ApiKey> {
    const staff = requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
    const found = await this.require(staff, id, 'id');

    // Locked, so that the key cannot slip in an invitation while its others are withdrawn.
    const revoked = await withMembersLocked(this.db, staff.workspaceId, async (tx) => {
      const key = await tx.em.findOneOrFail(ApiKey, found.id);
      if (key.revokedAt === null) {
        const ids = await revokeKey(tx.em, staff, key);
        await this.journal.recordEndedAccess(tx.em, { ...ids, kind: 'key revoked' });
      }
      tx.afterCommit(() => this.signals.publish(revocationTopic(key.id)));
      return key;
    });
    await this.onAccessEnded(staff.workspaceId);
    return revoked;
  }
}
