import { reaches } from '../../conversations/access.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import { Message } from '../../conversations/messages/message.js';
import type { Database } from '../../platform/database/database.js';
import { notFound } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { audit } from '../../workspaces/audit/audit-entry.js';
import { redactMessage } from './redact-message.js';

export class RedactionService {
  constructor(
    private readonly db: Database,
    private readonly conversations: ConversationStore,
  ) {}

  async redact(actor: Actor, id: string): Promise<Message> {
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const found = await this.db.fork().findOne(Message, parseId(id, ['id']));
    if (!found || !reaches(staff, await this.conversations.load(found.conversationId))) {
      throw notFound(['id'], 'message');
    }

    return this.conversations.editAs(staff, found.conversationId, ['id'], async (editor) => {
      const { em } = editor.tx;
      const message = await em.findOne(Message, found.id);
      if (!message) throw notFound(['id'], 'message');
      if (message.redactedAt) return message;

      await redactMessage(editor, message);
      const { agentId } = editor.conversation;
      audit(em, staff, { action: 'DELETED', subject: 'MESSAGE', subjectId: message.id, agentId });
      return message;
    });
  }
}
