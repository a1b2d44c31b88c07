import { Entity } from '@mikro-orm/core';
import { Conversation } from '../../conversations/conversation.js';
import { Column, Reference } from '../../platform/database/columns.js';
import type { Party } from '../channel-event.js';

/** Where a conversation's messages go on its channel. */
@Entity({ tableName: 'channel_chat' })
export class Chat implements Party {
  @Reference(() => Conversation, { primary: true })
  conversationId!: string;

  @Column('text', { nullable: true })
  phone: string | null = null;

  @Column('text', { nullable: true })
  opaqueId: string | null = null;

  /** The provider's id of the contact's latest message. */
  @Column('text', { nullable: true })
  lastMessageId: string | null = null;
}
