import type { AgentService } from '../../agents/agent.service.js';
import type { Database } from '../../platform/database/database.js';
import {
  pageByPosition,
  type Page,
  type PageOfConversation,
  type PageRequest,
} from '../../platform/database/paging.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { requireContactOr } from '../access.js';
import type { ConversationStore } from '../conversation-store.js';
import type { EventHub } from './event-hub.js';
import type { EventFilter } from './event-log.js';
import { EVENT_LIST, toEvent, type Event } from './event.js';
import { StoredEvent } from './stored-event.js';

/** Decides which events an actor may read. */
export class EventService {
  private readonly pageOf: PageOfConversation<StoredEvent>;

  constructor(
    db: Database,
    private readonly hub: EventHub,
    private readonly store: ConversationStore,
    private readonly agents: AgentService,
  ) {
    this.pageOf = pageByPosition(db, StoredEvent, EVENT_LIST);
  }

  newestCursor(actor: Actor): Promise<string> {
    return this.hub.newestCursor(requireContactOr(actor, 'CONVERSATIONS_READ').workspaceId);
  }

  async timeline(conversationId: string, request: PageRequest): Promise<Page<Event>> {
    const { nodes, pageInfo } = await this.pageOf(conversationId, request);
    return { nodes: nodes.map(toEvent), pageInfo };
  }

  async followWorkspace(
    actor: Actor,
    agentId: string | null,
    after: string | null,
  ): Promise<AsyncIterable<Event>> {
    const staff = requirePermission(actor, 'CONVERSATIONS_READ');
    const onlyAgent = await this.agents.narrow(staff, agentId, ['agentId']);
    const filter: EventFilter = { mode: 'LIVE' };
    if (onlyAgent !== null) filter.agentId = onlyAgent;
    return this.hub.follow(staff.workspaceId, filter, after);
  }

  async followConversation(
    actor: Actor,
    conversationId: string,
    after: string | null,
  ): Promise<AsyncIterable<Event>> {
    const reader = requireContactOr(actor, 'CONVERSATIONS_READ');
    const { id } = await this.store.require(reader, conversationId, ['conversationId']);
    const filter: EventFilter = { conversationId: id };
    if (reader.kind === 'contact') filter.isForContact = true;
    return this.hub.follow(reader.workspaceId, filter, after);
  }
}
