import type { IntegrationType, OpenIntegration } from '../integrations/integration-kind.js';
import { Integration } from '../integrations/integration.js';
import type { IntegrationService } from '../integrations/integration.service.js';
import { loadOneBy, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import { selectFrom, type Query } from '../platform/database/statement.js';
import type { OutboundHttp } from '../platform/outbound/http.js';
import type { SecretBox } from '../platform/secrets/secrets.js';
import { Channel } from './channel.js';
import type { Line, Provider } from './provider.js';
import { providerOf } from './providers/providers.js';

export interface OpenChannel {
  channel: Channel;
  provider: Provider;
  line: Line;
}

interface Dependencies {
  db: Database;
  http: OutboundHttp;
  secrets: SecretBox;
  integrations: IntegrationService;
}

type Lookup = (id: string) => [Query<Channel>, Query<Integration>];

/** Two statements that need nothing from each other, so that they share a round trip. */
function lookupBy(channelId: string): Lookup {
  const selectChannel = selectFrom(Channel, `where id = ${channelId}`);
  const selectIntegration = selectFrom(
    Integration,
    `where id = (select integration_id from channel where id = ${channelId})`,
  );
  return (id) => [selectChannel(id), selectIntegration(id)];
}

const byChannel = lookupBy('$1');
const byConversation = lookupBy('(select channel_id from conversation where id = $1)');

/** Gives a channel its provider and credentials. No access check: for ids that are trusted. */
export class ChannelLines {
  readonly load: Load<Channel | null>;
  readonly loadIntegration: Load<Integration | null>;

  constructor(private readonly deps: Dependencies) {
    this.load = loadOneBy(deps.db, Channel, 'id');
    this.loadIntegration = loadOneBy(deps.db, Integration, 'id');
  }

  /** Null when there is no channel, or no longer. */
  async open(channelId: string | null): Promise<OpenChannel | null> {
    return channelId === null ? null : this.read(byChannel(channelId));
  }

  openFor(conversationId: string): Promise<OpenChannel | null> {
    return this.read(byConversation(conversationId));
  }

  async openAll(workspaceId: string, type: IntegrationType): Promise<OpenChannel[]> {
    const channels = await this.deps.db.fork().find(Channel, { workspaceId, type });
    const opened = await Promise.all(channels.map(({ id }) => this.open(id)));
    return opened.filter((each) => each !== null);
  }

  lineOf(integration: OpenIntegration): Line {
    return { ...integration, http: this.deps.http };
  }

  secretOf({ id, sealedSecret }: Channel): string {
    return this.deps.secrets.open(sealedSecret, id) as string;
  }

  private async read([ofChannel, ofIntegration]: ReturnType<Lookup>): Promise<OpenChannel | null> {
    const { db, integrations } = this.deps;
    const [[channel], [integration]] = await Promise.all([
      db.read(ofChannel),
      db.read(ofIntegration),
    ]);
    if (!channel || !integration) return null;
    const line = this.lineOf(integrations.open(integration));
    return { channel, provider: providerOf(channel.type), line };
  }
}
