import { Entity, Index, PrimaryKeyProp, type Opt } from '@mikro-orm/core';
import { Conversation } from '../../conversations/conversation.js';
import { Column, Reference } from '../../platform/database/columns.js';

/** Marks a conversation that an EXTERNAL agent holds on a channel of its own, and only reports. */
@Entity()
export class ExternalChat {
  @Reference(() => Conversation, { primary: true })
  conversationId!: string;

  /** The messages that were screened, and that no review has named yet. */
  @Column('jsonb')
  screenedIds: Opt<string[]> = [];
}

/** The answer to a request with an idempotency key. */
@Entity()
@Index({ properties: ['createdAt'] })
export class ExternalAnswer {
  [PrimaryKeyProp]?: ['conversationId', 'key'];

  @Reference(() => Conversation, { primary: true })
  conversationId!: string;

  @Column('text', { primary: true })
  key!: string;

  @Column('json')
  answer!: object;

  @Column('time')
  createdAt: Opt<Date> = new Date();
}
