import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import type { GraphQLSchema } from 'graphql';
import { decodeCursor, encodeCursor } from '../../platform/graphql/cursors.js';
import { operationNameOf } from '../../platform/graphql/operation-name.js';
import type { Database } from '../../platform/database/database.js';
import { pageSize, toPage, type Page, type PageRequest } from '../../platform/database/paging.js';
import { notFound } from '../../platform/errors.js';
import type { Signals } from '../../platform/signals.js';
import { parseEach } from '../../platform/validation.js';
import { requireWholeWorkspace, type Actor, type Staff } from '../../workspaces/actor.js';
import { ApiKey } from '../../workspaces/api-key.js';
import type { ApiKeyService } from '../../workspaces/api-key.service.js';
import { auditFor } from '../../workspaces/audit/audit-entry.js';
import { refusePartner } from '../../workspaces/partner.js';
import { fingerprintOf, readHash } from './documents.js';
import { parseManifest } from './manifest.js';
import { PersistedOperation } from './persisted-operation.js';
import { revokedOperationsTopic } from './persisted-operations.js';

const LIST = 'PersistedOperation';
const HASH_SHAPE = /^[0-9a-f]{64}$/;

function requireRegistrar(actor: Actor): Staff {
  refusePartner(actor, 'register or revoke any');
  return requireWholeWorkspace(actor, 'WORKSPACE_MANAGE');
}

/** Locks the key, so that the audit trail records each change once. */
async function lockHashes(em: EntityManager, apiKeyId: string): Promise<Set<string>> {
  await em.findOne(ApiKey, apiKeyId, { lockMode: LockMode.PESSIMISTIC_WRITE });
  const rows = await em.execute<{ hash: string }[]>(
    'select hash from persisted_operation where api_key_id = ?',
    [apiKeyId],
  );
  return new Set(rows.map(({ hash }) => hash));
}

function namesOf(operations: { hash: string; body: string }[]): Record<string, string | null> {
  return Object.fromEntries(operations.map(({ hash, body }) => [hash, operationNameOf(body)]));
}

const auditKey = auditFor('API_KEY');

/** Keeps each key's list of operations. */
export class PersistedService {
  constructor(
    private readonly db: Database,
    private readonly signals: Signals,
    private readonly keys: ApiKeyService,
  ) {}

  async list(actor: Actor, apiKeyId: string, page: PageRequest): Promise<Page<PersistedOperation>> {
    const key = await this.keys.require(actor, apiKeyId, 'apiKeyId');
    const after = page.after == null ? '' : decodeCursor(LIST, HASH_SHAPE, page.after, 'after');
    const where = { apiKeyId: key.id, hash: { $gt: after } };
    const rows = await this.db
      .fork()
      .find(PersistedOperation, where, { orderBy: { hash: 'asc' }, limit: pageSize(page) + 1 });
    return toPage(rows, page, ({ hash }) => encodeCursor(LIST, hash));
  }

  /** Adds to the key's operations, all or none. Returns how many the manifest holds. */
  async register(
    actor: Actor,
    apiKeyId: string,
    manifest: unknown,
    schema: GraphQLSchema,
  ): Promise<number> {
    const staff = requireRegistrar(actor);
    const key = await this.keys.require(staff, apiKeyId, 'apiKeyId');
    const rows = [...parseManifest(manifest, schema, key.persistedOnly)].map(([hash, body]) => ({
      apiKeyId: key.id,
      hash,
      body,
      fingerprint: fingerprintOf(body),
    }));
    if (rows.length === 0) return 0;
    const names = namesOf(rows);

    await this.db.transaction(async ({ em }) => {
      const known = await lockHashes(em, key.id);
      const insert = em.createQueryBuilder(PersistedOperation).insert(rows);
      await insert.onConflict(['apiKeyId', 'hash']).merge(['fingerprint']).execute();
      const added = rows.map(({ hash }) => hash).filter((hash) => !known.has(hash));
      if (added.length === 0) return;
      const knownNames = Object.fromEntries(added.map((hash) => [hash, names[hash] ?? null]));
      auditKey(em, staff, 'UPDATED', key, [{ field: 'operations', to: added, knownNames }]);
    });
    return rows.length;
  }

  /** Takes operations from a key, all or none. Returns how many. */
  async revoke(actor: Actor, apiKeyId: string, given: string[]): Promise<number> {
    const staff = requireRegistrar(actor);
    const key = await this.keys.require(staff, apiKeyId, 'apiKeyId');
    if (given.length === 0) return 0;

    return this.db.transaction(async (tx) => {
      const known = await lockHashes(tx.em, key.id);
      const found = parseEach(given, (id, index) => {
        const hash = readHash(id);
        if (hash !== null && known.has(hash)) return hash;
        throw notFound(['hashes', String(index)], 'operation for this key');
      });
      const hashes = [...new Set(found)];
      const where = { apiKeyId: key.id, hash: { $in: hashes } };
      const knownNames = namesOf(await tx.em.find(PersistedOperation, where));
      await tx.em.nativeDelete(PersistedOperation, where);
      auditKey(tx.em, staff, 'UPDATED', key, [{ field: 'operations', from: hashes, knownNames }]);
      tx.afterCommit(() => this.signals.publish(revokedOperationsTopic(key.id), hashes));
      return hashes.length;
    });
  }
}
