import { Entity, type Opt } from '@mikro-orm/core';
import { Channel } from '../../channels/channel.js';
import { Column, IdColumn, Reference } from '../../platform/database/columns.js';
import { newId } from '../../platform/ids.js';

/** A send to an erased contact whose id never came back. It stays while its echo may still come. */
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
