import type { EntityManager } from '@mikro-orm/postgresql';
import { about, audit, changesFrom, type Auditor } from '../workspaces/audit/audit-entry.js';
import type { Grant, GrantSource } from '../workspaces/grants/grant.js';
import { EventWebhook, NOT_FAILING } from './event-webhook.js';

const OLDEST_FIRST = { orderBy: { id: 'asc' } } as const;

function shown({ id, name, url }: EventWebhook): Grant {
  return { kind: 'EVENT_WEBHOOK', id, name, destination: new URL(url).origin };
}

function change(
  em: EntityManager,
  by: Auditor,
  webhook: EventWebhook,
  fields: Partial<EventWebhook>,
): void {
  const changes = changesFrom(webhook, fields);
  audit(em, by, { action: 'UPDATED', ...about('EVENT_WEBHOOK', webhook), changes });
  Object.assign(webhook, fields);
}

export const webhookGrants: GrantSource = {
  async madeBy({ em }, { id: makerId, workspaceId }) {
    const webhooks = await em.find(EventWebhook, { workspaceId, makerId }, OLDEST_FIRST);
    return webhooks.map((webhook) => ({
      ...shown(webhook),
      needs: 'WORKSPACE_MANAGE',
      adopt: (by) => change(em, by, webhook, { makerId: by.makerId }),
      // Paused and not deleted, so that its events wait for whoever takes it over.
      stop: (by) => change(em, by, webhook, { isPaused: true, suspendedAt: null }),
    }));
  },

  async suspendedIn({ em }, workspaceId) {
    const suspended = { workspaceId, suspendedAt: { $ne: null } };
    return (await em.find(EventWebhook, suspended, OLDEST_FIRST)).map((webhook) => ({
      ...shown(webhook),
      makerId: webhook.makerId,
      resume(by, makerId) {
        change(em, by, webhook, { isPaused: false, suspendedAt: null, makerId });
        Object.assign(webhook, NOT_FAILING);
      },
    }));
  },
};
