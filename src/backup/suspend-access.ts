/** Any access in a backup may have been ended since, so none comes back by itself. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { Conversation } from '../conversations/conversation.js';
import { EventWebhook } from '../event-webhooks/event-webhook.js';
import { ApiKey } from '../workspaces/api-key.js';
import { Invitation } from '../workspaces/members/invitation.js';
import { MemberSession, PasswordReset } from '../workspaces/members/member.js';

export interface Suspended {
  keys: number;
  webhooks: number;
  forwarding: number;
  /** The names of the workspaces in which nobody can resume them. */
  withoutOwner: string[];
}

export async function suspendAccess(em: EntityManager): Promise<Suspended> {
  await em.nativeDelete(MemberSession, {});
  await em.nativeDelete(Invitation, {});
  await em.nativeDelete(PasswordReset, {});
  const noToken = { contactTokenHash: null, contactTokenIssuerId: null };
  await em.nativeUpdate(Conversation, { contactTokenHash: { $ne: null } }, noToken);

  const suspendedAt = new Date();
  const keys = await em.nativeUpdate(ApiKey, { revokedAt: null }, { suspendedAt });
  const webhooks = await em.nativeUpdate(
    EventWebhook,
    { isPaused: false },
    { isPaused: true, suspendedAt },
  );
  const forwarding = await em.execute(
    'update external_settings set suspended_url = url, url = null where url is not null returning 1',
  );
  const ownerless = await em.execute<{ name: string }[]>(
    `select name from workspace
     where id not in (select workspace_id from member where role = 'OWNER') order by id`,
  );
  const withoutOwner = ownerless.map(({ name }) => name);
  return { keys, webhooks, forwarding: forwarding.length, withoutOwner };
}
