/** Whether a provider's webhook is known to reach its channel. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { isDeepStrictEqual } from 'node:util';
import type { IntegrationConfig } from '../../integrations/integration-kind.js';
import type { Integration } from '../../integrations/integration.js';
import type { Database } from '../../platform/database/database.js';
import { Channel } from '../channel.js';
import { providerOf } from '../providers/providers.js';

/** Does nothing if the secret has been replaced since `channel` was read. */
export async function noteWebhookSet(db: Database, channel: Channel): Promise<void> {
  if (channel.webhookState === 'SET') return;
  const { id, sealedSecret } = channel;
  await db.fork().nativeUpdate(Channel, { id, sealedSecret }, { webhookState: 'SET' });
}

/** The provider has said that it posts to another address. */
export async function noteWebhookElsewhere(db: Database, channel: Channel): Promise<void> {
  const { id, sealedSecret } = channel;
  const wasSet = { id, sealedSecret, webhookState: 'SET' } as const;
  await db.fork().nativeUpdate(Channel, wasSet, { webhookState: 'MUST_RECONNECT' });
}

/** A provider that signs its calls has one webhook for all its numbers, and needs no secret after the handshake. */
export function noteWebhookOutdated(channel: Channel): void {
  if (channel.webhookState === 'SET' && !providerOf(channel.type).isSigned) {
    channel.webhookState = 'MUST_RECONNECT';
  }
}

/** What was known of a number may not hold for its new settings. */
export async function forgetState(
  em: EntityManager,
  { id, config }: Integration,
  earlier: IntegrationConfig,
): Promise<void> {
  const channel = await em.findOne(Channel, { integrationId: id });
  if (!channel) return;
  Object.assign(channel, { numberState: 'UNKNOWN', stateCheckedAt: null });
  if (!isDeepStrictEqual(config, earlier)) noteWebhookOutdated(channel);
}
