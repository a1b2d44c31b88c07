import { z } from 'zod';
import { loadOneBy, type Load } from '../platform/database/batching.js';
import type { Database } from '../platform/database/database.js';
import {
  pageByPosition,
  type Page,
  type PageOfConversation,
  type PageRequest,
} from '../platform/database/paging.js';
import { givenFields, parseInput, text } from '../platform/validation.js';
import { requirePermission, type Actor } from '../workspaces/actor.js';
import { requireContactOr } from './access.js';
import type { ConversationEditor } from './conversation-editor.js';
import type { ConversationStore } from './conversation-store.js';
import type { MessageInput } from './conversation.inputs.js';
import type { Conversation } from './conversation.js';
import { Message, type Author } from './message.js';
import { asTeamMember } from './team-member.js';
import { checkHasTeam } from './team.service.js';

const messageFields = z.object({
  text: text(65_536, 'LIMIT_EXCEEDED'),
  idempotencyKey: z.string().min(1).max(255).optional(),
});

/** The conversation is locked, so two copies of one request cannot both find nothing. */
async function findRepeat(
  { tx, conversation }: ConversationEditor,
  author: Author,
  idempotencyKey: string | undefined,
): Promise<Message | null> {
  if (idempotencyKey === undefined) return null;
  return tx.em.findOne(Message, { conversationId: conversation.id, author, idempotencyKey });
}

export class MessageService {
  readonly load: Load<Message | null>;
  private readonly pageOf: PageOfConversation<Message>;

  constructor(
    db: Database,
    private readonly store: ConversationStore,
  ) {
    this.load = loadOneBy(db, Message, 'id');
    this.pageOf = pageByPosition(db, Message, 'Message');
  }

  page(actor: Actor, conversation: Conversation, request: PageRequest): Promise<Page<Message>> {
    requireContactOr(actor, 'CONVERSATIONS_READ');
    return this.pageOf(conversation.id, request);
  }

  /** Resolves once the message is stored. Its turn runs apart. */
  receive(actor: Actor, conversationId: string, input: MessageInput): Promise<Message> {
    const writer = requireContactOr(actor, 'CONVERSATIONS_WRITE');
    const fields = parseInput(messageFields, givenFields(input), ['input']);
    return this.store.editAs(writer, conversationId, ['conversationId'], async (editor) => {
      const repeat = await findRepeat(editor, 'CONTACT', fields.idempotencyKey);
      if (repeat) return repeat;

      if (editor.conversation.status === 'RESOLVED') editor.returnToAgent();
      else if (editor.conversation.status === 'AGENT') editor.wakeAgent();
      return editor.addMessage({ ...fields, author: 'CONTACT', isUnanswered: true });
    });
  }

  sendAsTeam(actor: Actor, conversationId: string, input: MessageInput): Promise<Message> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const fields = parseInput(messageFields, givenFields(input), ['input']);
    return this.store.editAs(staff, conversationId, ['conversationId'], async (editor) => {
      checkHasTeam(editor.conversation, ['conversationId']);
      const repeat = await findRepeat(editor, 'TEAM', fields.idempotencyKey);
      if (repeat) return repeat;

      const sender = asTeamMember(staff);
      editor.assignTo(sender);
      await editor.markAnswered();
      return editor.addMessage({ ...fields, author: 'TEAM', sender });
    });
  }
}
