import { Entity, Index, Unique } from '@mikro-orm/core';
import { Column, IdColumn, Reference } from '../../platform/database/columns.js';
import type { ChannelEvent, Party } from '../channel-event.js';
import { Channel } from '../channel.js';

/** One event of a webhook, stored before it is acknowledged. Once taken in, only its key stays. */
@Entity({ tableName: 'channel_inbox_item' })
@Unique({ properties: ['channelId', 'key'] })
@Index({ properties: ['channelId', 'receivedAt'] })
@Index({
  name: 'channel_inbox_item_pending_index',
  expression: `create index channel_inbox_item_pending_index on channel_inbox_item (channel_id, id) where due_at is not null`,
})
export class WebhookItem {
  @IdColumn()
  id!: string;

  @Reference(() => Channel)
  channelId!: string;

  /** The same for every delivery of one event. A hash, since some providers' ids hold the phone. */
  @Column('text')
  key!: string;

  @Column('text')
  kind!: ChannelEvent['kind'];

  @Column('text', { nullable: true })
  providerId: string | null = null;

  /** Null for a receipt. */
  @Column('jsonb', { nullable: true })
  party: Party | null = null;

  /** It may hold a whole file. */
  @Column('json', { nullable: true, lazy: true })
  event: ChannelEvent | null = null;

  @Column('int')
  failures!: number;

  /** Null once it has been taken in. */
  @Column('time', { nullable: true })
  dueAt: Date | null = null;

  @Column('time')
  receivedAt!: Date;
}
