import { Entity, type Opt } from '@mikro-orm/core';
import { Channel } from '../../channels/channel.js';
import { Column, IdColumn, Reference } from '../../platform/database/columns.js';
import { newId } from '../../platform/ids.js';

/**
 * A send whose id never came back, to an erased contact or of a redacted message. It stays while its
 * echo may still come. A redacted one has its part's id, and digests of its words alone.
 */
@Entity()
export class ErasedSend {
  @IdColumn()
  id: Opt<string> = newId();

  @Reference(() => Channel)
  channelId!: string;

  /** Of the addresses that it went to, and of its text. */
  @Column('jsonb')
  digests!: string[];

  /** What the business's phone wrote after this cannot be that send. */
  @Column('time')
  leftBy!: Date;
}
