import { Entity } from '@mikro-orm/core';
import { Column, Reference } from '../../platform/database/columns.js';
import { ApiKey } from '../../workspaces/api-key.js';

/** A document that one key may run by its hash. */
@Entity()
export class PersistedOperation {
  @Reference(() => ApiKey, { primary: true })
  apiKeyId!: string;

  /** The SHA-256 of `body`, in hexadecimal. */
  @Column('text', { primary: true })
  hash!: string;

  @Column('text')
  body!: string;
}
