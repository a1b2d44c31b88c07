import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Column, Reference } from '../../platform/database/columns.js';
import { WorkspaceEntity } from '../../workspaces/workspace-entity.js';
import { Conversation } from '../conversation.js';
import { Message } from '../messages/message.js';

/**
 * The satisfaction question of one visit, and its answer. Only live conversations have any. The
 * question, the contact's tap and the thanks are messages with `isRating`, and are part of no visit.
 */
@Entity()
@Unique({ properties: ['conversationId', 'lastPosition'] })
@Index({ properties: ['workspaceId', 'askedAt'] })
@Index({ properties: ['questionId'] })
export class Rating extends WorkspaceEntity {
  @Reference(() => Conversation)
  conversationId!: string;

  /** The retention period takes the rating with this message. */
  @Reference(() => Message)
  questionId!: string;

  /** Of the visit's last message when the question was asked. */
  @Column('int')
  lastPosition!: number;

  @Column('time')
  askedAt: Opt<Date> = new Date();

  /** From 1 to 5. Null while unanswered. */
  @Column('int', { nullable: true })
  score: number | null = null;

  @Column('time', { nullable: true })
  answeredAt: Date | null = null;
}
