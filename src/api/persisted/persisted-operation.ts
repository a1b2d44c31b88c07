import { Entity, Index, Property, type Opt } from '@mikro-orm/core';
import { Column, Reference } from '../../platform/database/columns.js';
import { ColumnField } from '../../platform/graphql/column-fields.js';
import { DateTime, Field, ObjectType } from '../../platform/graphql/decorators.js';
import { ApiKey } from '../../workspaces/api-key.js';

@Entity()
@Index({ properties: ['apiKeyId', 'fingerprint'] })
@ObjectType('A document that one key may run by its hash.')
export class PersistedOperation {
  @Reference(() => ApiKey, { primary: true })
  apiKeyId!: string;

  @Column('text', { primary: true })
  @Field(() => String, 'The SHA-256 of `body`, in hexadecimal.')
  hash!: string;

  @ColumnField('text', "The document's text.")
  body!: string;

  /** See `fingerprintOf`. A row without one is found by its hash alone. */
  @Column('text', { nullable: true })
  fingerprint: string | null = null;

  @Property({ type: 'datetime', columnType: 'timestamptz', defaultRaw: 'now()' })
  @Field(() => DateTime, 'When it was first registered.')
  createdAt!: Opt<Date>;
}
