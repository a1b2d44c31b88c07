import type { EntityManager } from '@mikro-orm/postgresql';
import type { Signals } from '../../platform/signals.js';
import { revocationTopic } from '../actor.js';
import { ApiKey } from '../api-key.js';
import { auditKey } from '../api-key.service.js';
import { about, audit, changesFrom, type Auditor } from '../audit/audit-entry.js';
import type { Grant, GrantSource } from './grant.js';

const OLDEST_FIRST = { orderBy: { id: 'asc' } } as const;

function shown({ id, name }: ApiKey): Grant {
  return { kind: 'API_KEY', id, name };
}

function change(em: EntityManager, by: Auditor, key: ApiKey, fields: Partial<ApiKey>): void {
  audit(em, by, { action: 'UPDATED', ...about('API_KEY', key), changes: changesFrom(key, fields) });
  Object.assign(key, fields);
}

/** Such a key comes from `externalKeyReplace`, which a manager may call. */
function isForExternalAgent({ agentId, permissions }: ApiKey): boolean {
  return agentId !== null && permissions.every((each) => each === 'REVIEWS_REQUEST');
}

export function keyGrants(signals: Pick<Signals, 'publish'>): GrantSource {
  return {
    async madeBy(tx, { id: makerId, workspaceId }) {
      const keys = await tx.em.find(
        ApiKey,
        { workspaceId, makerId, revokedAt: null },
        OLDEST_FIRST,
      );
      return keys.map((key) => ({
        ...shown(key),
        needs: isForExternalAgent(key) ? 'AGENTS_MANAGE' : 'WORKSPACE_MANAGE',
        adopt: (by) => change(tx.em, by, key, { makerId: by.makerId }),
        // Its invitations and reset tokens are grants of their own, which may have been adopted.
        stop(by) {
          Object.assign(key, { revokedAt: new Date(), suspendedAt: null });
          auditKey(tx.em, by, 'DELETED', key);
          tx.afterCommit(() => signals.publish(revocationTopic(key.id)));
        },
      }));
    },

    async suspendedIn({ em }, workspaceId) {
      const keys = await em.find(ApiKey, { workspaceId, suspendedAt: { $ne: null } }, OLDEST_FIRST);
      return keys.map((key) => ({
        ...shown(key),
        makerId: key.makerId,
        resume: (by, makerId) => change(em, by, key, { suspendedAt: null, makerId }),
      }));
    },
  };
}
