import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import { notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';
import {
  requirePermission,
  requireWholeWorkspace,
  type Actor,
  type Staff,
} from '../workspaces/actor.js';
import { EventWebhook } from './event-webhook.js';

export const TO_MANAGE = 'Requires `WORKSPACE_MANAGE` and `CONVERSATIONS_READ`.';

/** Whoever chooses where events go can read them, so managing the workspace is not enough. */
export function requireManager(actor: Actor): Staff {
  return requirePermission(requireWholeWorkspace(actor, 'WORKSPACE_MANAGE'), 'CONVERSATIONS_READ');
}

/** Whoever changes a webhook or its deliveries first locks its row. */
export async function lockWebhook(
  em: EntityManager,
  { workspaceId }: Staff,
  id: string,
  field = ['id'],
): Promise<EventWebhook> {
  const where = { id: parseId(id, field), workspaceId };
  const webhook = await em.findOne(EventWebhook, where, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!webhook) throw notFound(field, 'event webhook');
  return webhook;
}
