import { BigIntType, Entity, Index, Property, Unique, type Opt } from '@mikro-orm/core';
import { Column, IdColumn, Reference } from '../../platform/database/columns.js';
import { newId } from '../../platform/ids.js';
import { Workspace } from '../../workspaces/workspace.js';
import { Conversation, type ConversationMode } from '../conversation.js';

/** BullMQ has a table named `event`, and the embedded database looks in both schemas. */
@Entity({ tableName: 'conversation_event' })
@Unique({ properties: ['workspaceId', 'position'] })
@Index({ properties: ['conversationId', 'position'] })
export class StoredEvent {
  @IdColumn()
  id: Opt<string> = newId();

  @Reference(() => Workspace)
  workspaceId!: string;

  /** Null until `appendEvent` has stored it. */
  @Column('bigint', { nullable: true })
  position: number | null = null;

  /** Null for the event that tells of a conversation's deletion, which must outlive it. */
  @Reference(() => Conversation, { nullable: true })
  conversationId: string | null = null;

  @Column('uuid')
  agentId!: string;

  @Column('text')
  mode!: ConversationMode;

  /** The name of the event's GraphQL type. */
  @Column('text')
  type!: string;

  @Column('boolean')
  isForContact!: boolean;

  @Column('jsonb')
  data!: object;

  @Column('time')
  at: Opt<Date> = new Date();
}

/** The last position given out in a workspace. Only `appendEvent` gives one. */
@Entity()
export class EventCounter {
  @Reference(() => Workspace, { primary: true })
  workspaceId!: string;

  @Column('bigint')
  position!: number;

  /** The newest event that the retention period has deleted. */
  @Property({ type: new BigIntType('number'), default: 0 })
  expiredUpTo: Opt<number> = 0;
}
