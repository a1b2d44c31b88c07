import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Column } from '../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../platform/graphql/column-fields.js';
import { Field, ObjectType } from '../platform/graphql/decorators.js';
import { Permission } from './actor.js';
import { IdField, WorkspaceEntity } from './workspace-entity.js';

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@Unique({ properties: ['secretHash'] })
@ObjectType("A program's credential. Its secret is shown once, and stored only as a hash.")
@IdField("The key's id.")
export class ApiKey extends WorkspaceEntity {
  @ColumnField('text', 'What the key is for. The team sees it on what the key writes.')
  name!: string;

  @Column('text')
  secretHash!: string;

  @Column('jsonb')
  @Field(() => [Permission], 'What the key may do.')
  permissions!: Permission[];

  // No foreign key: when its agent is deleted, the key must reach nothing rather than everything.
  @OptionalColumnField('uuid', 'The one agent that the key reaches, if it is limited to one.')
  agentId: string | null = null;

  @ColumnField('boolean', 'Whether the key runs only the operations registered for it.')
  persistedOnly: Opt<boolean> = false;

  /** The key that CRIVO_ADMIN_KEY sets. */
  @Column('boolean')
  isFromSettings: Opt<boolean> = false;

  @OptionalColumnField(
    'uuid',
    "The member who made or adopted it, and with whom it ends. Null for the server's operator.",
  )
  makerId: string | null = null;

  @OptionalColumnField(
    'time',
    'When a restore or an upgrade stopped it, if it still waits for `grantsResume`.',
  )
  suspendedAt: Date | null = null;

  @ColumnField('time', 'When the key was made.')
  createdAt: Opt<Date> = new Date();

  @OptionalColumnField('time', 'When the key stopped working, if it was revoked.')
  revokedAt: Date | null = null;
}
