import { TeamFieldResolver } from '../../conversations/team-fields.js';
import type { Page, PageRequest } from '../../platform/database/paging.js';
import { connectionOf, PageArgs } from '../../platform/graphql/connection.js';
import {
  FieldResolver,
  ID,
  Int,
  Mutation,
  NULLABLE,
  OptionalArg,
  Query,
  Resolver,
  Root,
} from '../../platform/graphql/decorators.js';
import { CurrentActor, type Actor } from '../../workspaces/actor.js';
import { ConversationFilter } from '../../conversations/conversation.inputs.js';
import { Conversation } from '../../conversations/conversation.js';
import {
  ConversationIdArg,
  ConversationPayload,
} from '../../conversations/conversation.resolver.js';
import { ConversationCounts } from './inbox-counts.js';
import type { InboxService } from './inbox.service.js';
import { SearchMatch } from './search-match.js';
import { Message } from '../../conversations/messages/message.js';

const ConversationConnection = connectionOf(Conversation);

@Resolver(() => Conversation)
export class InboxResolver {
  constructor(private readonly service: InboxService) {}

  @Query(
    () => ConversationConnection,
    'Conversations, latest activity first; the `WAITING_TEAM` queue, which also holds those with a `teamBackAt`, longest wait first. Requires `CONVERSATIONS_READ`.',
  )
  conversations(
    @CurrentActor() actor: Actor,
    @OptionalArg('filter', () => ConversationFilter, 'Which ones.')
    filter: ConversationFilter | null,
    @PageArgs() page: PageRequest,
  ): Promise<Page<Conversation>> {
    return this.service.list(actor, filter ?? {}, page);
  }

  @Query(() => ConversationCounts, 'The size of each queue. Requires `CONVERSATIONS_READ`.')
  conversationCounts(
    @CurrentActor() actor: Actor,
    @OptionalArg(
      'filter',
      () => ConversationFilter,
      'Which ones. Its `status`, `assigneeId` and `needsAttention` are ignored.',
    )
    filter: ConversationFilter | null,
  ): Promise<ConversationCounts> {
    return this.service.counts(actor, filter ?? {});
  }

  @Query(
    () => [String],
    'The tags on live conversations, alphabetically, at most 1,000. Requires `CONVERSATIONS_READ`.',
  )
  conversationTags(@CurrentActor() actor: Actor): Promise<string[]> {
    return this.service.tags(actor);
  }

  @Mutation(
    () => ConversationPayload,
    'Marks messages as read, in `unreadCount` and in your `myUnreadCount`. It never makes one unread, and raises no event. Requires `CONVERSATIONS_WRITE`.',
  )
  async conversationMarkRead(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
    @OptionalArg('upToMessageId', () => ID, 'The last message that was seen. Default: the latest.')
    upToMessageId: string | null,
    @OptionalArg(
      'forEveryone',
      () => Boolean,
      "Also in every member's `myUnreadCount`. Default: true for a key, false for a member.",
    )
    forEveryone: boolean | null,
  ): Promise<{ conversation: Conversation }> {
    return { conversation: await this.service.markRead(actor, id, upToMessageId, forEveryone) };
  }

  @Mutation(
    () => ConversationPayload,
    'Keeps your `myUnreadCount` at 1 or more until you read or write there. Only in the queue or with the team. Requires `CONVERSATIONS_WRITE`.',
  )
  async conversationMarkUnread(
    @CurrentActor() actor: Actor,
    @ConversationIdArg() id: string,
  ): Promise<{ conversation: Conversation }> {
    return { conversation: await this.service.markUnread(actor, id) };
  }

  @FieldResolver(
    () => Message,
    'The latest message, leaving out those with `isRating`. Null when there is none, or you may not read `messages`.',
    NULLABLE,
  )
  lastMessage(@Root() root: Conversation, @CurrentActor() actor: Actor): Promise<Message | null> {
    return this.service.lastMessage(actor, root);
  }

  @TeamFieldResolver(
    () => Int,
    "The contact's messages since the team last read or wrote here. 0 unless it is in the queue or with the team. For the team.",
  )
  unreadCount(@Root() root: Conversation): Promise<number> {
    return this.service.unreadCount(root);
  }

  @TeamFieldResolver(
    () => Int,
    "The contact's messages that you have not read, and that neither the agent nor the team has answered. 0 unless it is in the queue or with the team. For the team.",
  )
  myUnreadCount(@Root() root: Conversation, @CurrentActor() actor: Actor): Promise<number> {
    return this.service.myUnreadCount(actor, root);
  }

  @TeamFieldResolver(
    () => SearchMatch,
    'The latest message that a search finds. Null if there is none, or the search finds the contact. For the team.',
  )
  searchMatch(
    @Root() root: Conversation,
    @OptionalArg('search', () => String, "As the filter's `search`.") search: string | null,
  ): Promise<SearchMatch | null> {
    return this.service.searchMatch(root, search);
  }
}
