import { validate as isUuid } from 'uuid';
import { reaches, requireContactOr } from '../conversations/access.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import { Message } from '../conversations/messages/message.js';
import type { Database } from '../platform/database/database.js';
import type { Actor } from '../workspaces/actor.js';
import { Attachment, bareMimeType } from './attachment.js';

export interface StoredFile {
  bytes: Buffer;
  mimeType: string;
  fileName: string | null;
}

export class AttachmentService {
  constructor(
    private readonly db: Database,
    private readonly conversations: ConversationStore,
  ) {}

  async find(actor: Actor, messageId: string): Promise<StoredFile | null> {
    const reader = requireContactOr(actor, 'CONVERSATIONS_READ');
    const em = this.db.fork();
    const message = isUuid(messageId) ? await em.findOne(Message, messageId) : null;
    if (message?.content?.kind !== 'ATTACHMENT') return null;
    if (!reaches(reader, await this.conversations.load(message.conversationId))) return null;

    const stored = await em.findOne(Attachment, { messageId }, { populate: ['bytes'] });
    if (!stored?.bytes) return null;
    const mimeType = bareMimeType(stored.mimeType) ?? 'application/octet-stream';
    return { bytes: stored.bytes, mimeType, fileName: message.content.fileName };
  }
}
