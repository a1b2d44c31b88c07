import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, TwoWayPageArgs } from '../../platform/graphql/connection.js';
import {
  FieldResolver,
  ID,
  NULLABLE,
  OptionalArg,
  Query,
  Resolver,
  Root,
  Subscription,
  type ArgumentDecorator,
} from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { forTeam } from '../access.js';
import type { ConversationStore } from '../conversation-store.js';
import { Conversation } from '../conversation.js';
import { ConversationIdArg } from '../conversation.resolver.js';
import { Handoff } from '../handoff.js';
import { Message } from '../messages/message.js';
import type { MessageService } from '../messages/message.service.js';
import { TeamMember } from '../team-member.js';
import {
  DeliveryChanged,
  MessageAdded,
  MessageUpdated,
  StatusChanged,
  MessageRedacted,
  ReactionChanged,
} from './event-types.js';
import { Event } from './event.js';
import type { EventService } from './event.service.js';

const EventConnection = connectionOf(Event);

function AfterArg(): ArgumentDecorator {
  return OptionalArg(
    'after',
    () => String,
    'The last cursor received. Without it, starts from now.',
  );
}

@Resolver(() => Event)
export class EventResolver {
  constructor(
    private readonly events: EventService,
    private readonly store: ConversationStore,
  ) {}

  @Query(
    () => String,
    "The newest event's cursor. Read it before a snapshot, then subscribe after it.",
  )
  eventCursor(@CurrentActor() actor: Actor): Promise<string> {
    return this.events.newestCursor(actor);
  }

  @Subscription(
    () => Event,
    "The events of the workspace's live conversations, for the team. Requires `CONVERSATIONS_READ`.",
  )
  chatcenterEvents(
    @CurrentActor() actor: Actor,
    @OptionalArg('agentId', () => ID, "Only this agent's.") agentId: string | null,
    @AfterArg() after: string | null,
  ): Promise<AsyncIterable<Event>> {
    return this.events.followWorkspace(actor, agentId, after);
  }

  @Subscription(
    () => Event,
    "One conversation's events. A contact receives only messages, their redactions, status changes and the end of a turn.",
  )
  conversationEvents(
    @CurrentActor() actor: Actor,
    @ConversationIdArg('conversationId') conversationId: string,
    @AfterArg() after: string | null,
  ): Promise<AsyncIterable<Event>> {
    return this.events.followConversation(actor, conversationId, after);
  }

  @FieldResolver(() => Conversation, 'The conversation as it is now. Null once deleted.', NULLABLE)
  conversation(@Root() event: Event): Promise<Conversation | null> {
    return this.store.load(event.conversationId);
  }
}

@Resolver(() => Conversation)
export class TimelineResolver {
  constructor(private readonly events: EventService) {}

  @FieldResolver(() => EventConnection, 'Its events, oldest first. For the team.', NULLABLE)
  async timeline(
    @Root() { id }: Conversation,
    @CurrentActor() actor: Actor,
    @TwoWayPageArgs() page: PageRequest,
  ): Promise<Page<Event> | null> {
    return forTeam(actor, () => this.events.timeline(id, page));
  }
}

/** A resolver of the field `message` for each type of event that names one. */
export function messageEventResolvers(messages: MessageService): object[] {
  const types = [MessageAdded, MessageUpdated, MessageRedacted, DeliveryChanged, ReactionChanged];
  return types.map((type) => {
    @Resolver(() => type)
    class MessageEventResolver {
      @FieldResolver(() => Message, 'The message, as it is now.')
      message(@Root() event: MessageAdded): Promise<Message | null> {
        const { messageId } = event;
        return type === MessageAdded ? messages.loadAdded(messageId) : messages.load(messageId);
      }
    }
    return new MessageEventResolver();
  });
}

@Resolver(() => StatusChanged)
export class StatusChangedResolver {
  @FieldResolver(() => TeamMember, 'Who took the conversation. For the team.', NULLABLE)
  assignee(@Root() event: StatusChanged, @CurrentActor() actor: Actor): TeamMember | null {
    return forTeam(actor, () => event.assignee);
  }

  @FieldResolver(
    () => TeamMember,
    'Who on the team changed it, if anyone did. For the team.',
    NULLABLE,
  )
  changedBy(@Root() event: StatusChanged, @CurrentActor() actor: Actor): TeamMember | null {
    return forTeam(actor, () => event.changedBy ?? null);
  }

  @FieldResolver(() => Handoff, 'Why it was handed off. For the team.', NULLABLE)
  handoff(@Root() event: StatusChanged, @CurrentActor() actor: Actor): Handoff | null {
    return forTeam(actor, () => event.handoff);
  }
}
