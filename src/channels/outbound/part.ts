import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Conversation } from '../../conversations/conversation.js';
import { Message } from '../../conversations/messages/message.js';
import { Column, IdColumn, Reference } from '../../platform/database/columns.js';
import { newId } from '../../platform/ids.js';
import type { Outgoing } from '../provider.js';

/** ACCEPTED is the provider's answer to the send. The later ones come from its receipts. */
export const PROGRESS = ['ACCEPTED', 'SENT', 'DELIVERED', 'READ'] as const;

export type PartStatus =
  'QUEUED' | 'SENDING' | 'FAILED' | 'UNCONFIRMED' | (typeof PROGRESS)[number];

/** One WhatsApp message. A long or rich message of a conversation may take several. */
@Entity({ tableName: 'message_part' })
@Unique({ properties: ['messageId', 'position'] })
@Index({ properties: ['conversationId', 'startedAt'] })
@Index({ properties: ['channelId', 'providerId'] })
@Index({ properties: ['channelId', 'startedAt'] })
@Index({
  name: 'message_part_sending_index',
  expression: `create index message_part_sending_index on message_part (channel_id) where status = 'SENDING'`,
})
export class Part {
  @IdColumn()
  id: Opt<string> = newId();

  @Reference(() => Message)
  messageId!: string;

  @Reference(() => Conversation)
  conversationId!: string;

  @Column('uuid')
  channelId!: string;

  @Column('int')
  position!: number;

  @Column('jsonb')
  payload!: Outgoing;

  /** SENDING is committed before the request leaves, so a crash cannot cause a second one. */
  @Column('text')
  status: Opt<PartStatus> = 'QUEUED';

  @Column('text', { nullable: true })
  providerId: string | null = null;

  /** In Portuguese. */
  @Column('text', { nullable: true })
  error: string | null = null;

  @Column('int')
  tries: Opt<number> = 0;

  /** When its latest request left. */
  @Column('time', { nullable: true })
  startedAt: Date | null = null;

  /** When to try it, when its worker's lease ends, or until when its receipt is waited for. */
  @Column('time')
  dueAt: Opt<Date> = new Date();

  @Column('time')
  givesUpAt!: Date;
}

export type PartIds = Pick<Part, 'id' | 'messageId' | 'conversationId'>;

/** From 0 for ACCEPTED, and -1 for a part that is not known to have left. */
export function progressOf(status: PartStatus): number {
  return (PROGRESS as readonly PartStatus[]).indexOf(status);
}
