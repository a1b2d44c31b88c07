import { reaches } from '../../conversations/access.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import { Message } from '../../conversations/messages/message.js';
import { checkWindow } from '../../conversations/messages/window.js';
import type { Database } from '../../platform/database/database.js';
import { conflict, notFound } from '../../platform/errors.js';
import { parseId } from '../../platform/ids.js';
import type { Timings } from '../../platform/timings.js';
import { requirePermission, type Actor } from '../../workspaces/actor.js';
import { progressOf } from './part.js';
import { changeDelivery, IN_TROUBLE, partsOf } from './progress.js';

/** The team's way to send again what Crivo will not send again by itself. */
export class Resender {
  constructor(
    private readonly db: Database,
    private readonly conversations: ConversationStore,
    private readonly timings: Timings,
  ) {}

  async resend(actor: Actor, id: string): Promise<Message> {
    // The result is the whole message, so whoever resends one must be allowed to read it too.
    requirePermission(actor, 'CONVERSATIONS_READ');
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const found = await this.db.fork().findOne(Message, parseId(id, ['id']));
    if (!found || !reaches(staff, await this.conversations.load(found.conversationId))) {
      throw notFound(['id'], 'message');
    }

    return this.conversations.editAs(staff, found.conversationId, ['id'], async (editor) => {
      const message = await editor.tx.em.findOneOrFail(Message, found.id);
      if (message.redactedAt) throw conflict(['id'], 'MESSAGE_REDACTED');
      if (!message.delivery || !IN_TROUBLE.includes(message.delivery)) {
        throw conflict(['id'], 'MESSAGE_NOT_RESENDABLE');
      }
      checkWindow(editor.conversation, message.content, ['id']);

      const now = new Date();
      const givesUpAt = new Date(now.getTime() + this.timings.sendGiveUpMs);
      for (const part of await partsOf(editor, message.id)) {
        if (progressOf(part.status) >= 0 || part.status === 'SENDING') continue;
        Object.assign(part, {
          status: 'QUEUED',
          providerId: null,
          error: null,
          dueAt: now,
          givesUpAt,
        });
      }
      message.resentAt = now;
      await changeDelivery(editor, message, 'QUEUED', null);
      editor.wakeDelivery();
      return message;
    });
  }
}
