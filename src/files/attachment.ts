import { Entity, Index, Property, type Opt } from '@mikro-orm/core';
import { Message } from '../conversations/messages/message.js';
import { Column, Reference } from '../platform/database/columns.js';
import type { JsonObject } from '../platform/text/json.js';

export const ATTACHMENT_PATH = '/v1/attachments';

/** The file of a received message. Crivo keeps a copy, since providers drop theirs within weeks. */
@Entity()
@Index({
  name: 'attachment_due_index',
  expression: 'create index attachment_due_index on attachment (due_at) where due_at is not null',
})
export class Attachment {
  @Reference(() => Message, { primary: true })
  messageId!: string;

  /** How the provider finds the file. Null once the work is over. */
  @Column('json', { nullable: true })
  source: JsonObject | null = null;

  /** As the sender declared it. */
  @Column('text', { nullable: true })
  mimeType: string | null = null;

  @Property({ type: 'blob', nullable: true, lazy: true })
  bytes: Buffer | null = null;

  @Column('int')
  tries: Opt<number> = 0;

  /** When to try it, or when its worker counts as dead. Null once the work is over. */
  @Column('time', { nullable: true })
  dueAt: Date | null = null;
}

/** Without parameters such as the codec. Null for what is not a media type. */
export function bareMimeType(mimeType: string | null): string | null {
  return /^[\w.+-]+\/[\w.+-]+/.exec(mimeType?.trim().toLowerCase() ?? '')?.[0] ?? null;
}
