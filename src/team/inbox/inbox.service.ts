import type { EntityDictionary } from '@mikro-orm/core';
import { batched, type Load } from '../../platform/database/batching.js';
import type { Database } from '../../platform/database/database.js';
import type { Page, PageRequest } from '../../platform/database/paging.js';
import { statement } from '../../platform/database/statement.js';
import { conflict, notFound } from '../../platform/errors.js';
import { parseOptionalId } from '../../platform/ids.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { forTeam } from '../../conversations/access.js';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { ConversationFilter } from '../../conversations/conversation.inputs.js';
import type { Conversation } from '../../conversations/conversation.js';
import {
  markReadFor,
  markReadForEveryone,
  setMarkedUnread,
} from '../../conversations/read-marks.js';
import { countConversations, type ConversationCounts } from './inbox-counts.js';
import { listTags } from './inbox-tags.js';
import { UNREAD_BY_READER, UNREAD_BY_TEAM, unreadLoader } from './inbox-unread.js';
import { listConversations, WITH_TEAM } from './inbox.js';
import { matchLoader, type SearchMatch } from './search-match.js';
import { searchOf } from './search-terms.js';
import { Message } from '../../conversations/messages/message.js';

const selectMemberIds = statement<[workspaceId: string], { id: string }>(
  'select id from member where workspace_id = $1',
);

function lastMessageLoader(db: Database): Load<Message | null> {
  return batched(async (conversationIds) => {
    const em = db.fork();
    const rows = await em.execute<EntityDictionary<Message>[]>(
      `select latest.* from unnest(array[?]::uuid[]) as parent (id)
       cross join lateral (
         select * from message where conversation_id = parent.id and not is_rating
         order by position desc limit 1
       ) as latest`,
      [conversationIds],
    );
    const messages = rows.map((row) => em.map(Message, row));
    const byConversation = new Map(messages.map((message) => [message.conversationId, message]));
    return (id) => byConversation.get(id) ?? null;
  });
}

function isWithTeam({ status, teamBackAt }: Conversation): boolean {
  return WITH_TEAM.includes(status) || teamBackAt !== null;
}

async function positionOf({ tx, conversation }: ConversationEditor, id: string): Promise<number> {
  const message = await tx.em.findOne(Message, { id, conversationId: conversation.id });
  if (!message) throw notFound(['upToMessageId'], 'message in this conversation');
  return message.position;
}

/** The team's list of conversations, with its counts, last messages, and what is unread. */
export class InboxService {
  private readonly loadLastMessage = lastMessageLoader(this.db);
  private readonly loadUnreadByTeam = unreadLoader(this.db, UNREAD_BY_TEAM);
  private readonly loadUnreadByReader = unreadLoader(this.db, UNREAD_BY_READER);
  private readonly loadMatch = matchLoader(this.db);

  constructor(
    private readonly db: Database,
    private readonly store: ConversationStore,
  ) {}

  list(actor: Actor, filter: ConversationFilter, page: PageRequest): Promise<Page<Conversation>> {
    return listConversations(this.db, requirePermission(actor, 'CONVERSATIONS_READ'), filter, page);
  }

  counts(actor: Actor, filter: ConversationFilter): Promise<ConversationCounts> {
    return countConversations(this.db, requirePermission(actor, 'CONVERSATIONS_READ'), filter);
  }

  async lastMessage(actor: Actor, { id }: Conversation): Promise<Message | null> {
    if (actor.kind === 'contact') return this.loadLastMessage(id);
    return forTeam(actor, () => this.loadLastMessage(id));
  }

  tags(actor: Actor): Promise<string[]> {
    return listTags(this.db, requirePermission(actor, 'CONVERSATIONS_READ'));
  }

  /** No access check. */
  async searchMatch({ id }: Conversation, search: string | null): Promise<SearchMatch | null> {
    return searchOf(search, ['search']) && this.loadMatch(`${id} ${search}`);
  }

  /** No access check. */
  async unreadCount(conversation: Conversation): Promise<number> {
    return isWithTeam(conversation) ? this.loadUnreadByTeam(conversation.id) : 0;
  }

  async myUnreadCount(actor: Actor, conversation: Conversation): Promise<number> {
    const { id } = requirePermission(actor, 'CONVERSATIONS_READ');
    return isWithTeam(conversation) ? this.loadUnreadByReader(`${conversation.id} ${id}`) : 0;
  }

  markRead(
    actor: Actor,
    id: string,
    upToMessageId: string | null,
    forEveryone: boolean | null,
  ): Promise<Conversation> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const messageId = parseOptionalId(upToMessageId, ['upToMessageId']);
    return this.store.editAs(staff, id, ['id'], async (editor) => {
      const { tx, conversation } = editor;
      const position = messageId ? await positionOf(editor, messageId) : conversation.messageCount;
      if (forEveryone ?? staff.sessionId === undefined) {
        markReadForEveryone(conversation, position);
      } else {
        const members = await tx.run(selectMemberIds(staff.workspaceId));
        const memberIds = members.map((member) => member.id);
        markReadFor(conversation, position, staff.id, memberIds);
      }
      setMarkedUnread(conversation, staff.id, false);
      return conversation;
    });
  }

  markUnread(actor: Actor, id: string): Promise<Conversation> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    return this.store.editAs(staff, id, ['id'], ({ conversation }) => {
      if (!isWithTeam(conversation)) throw conflict(['id'], 'CONVERSATION_NOT_WITH_TEAM');
      setMarkedUnread(conversation, staff.id, true);
      return conversation;
    });
  }
}
