import { Entity, type Opt } from '@mikro-orm/core';
import { Column, Reference } from '../../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../../platform/graphql/column-fields.js';
import { ObjectType } from '../../platform/graphql/decorators.js';
import { Workspace } from '../../workspaces/workspace.js';

/** A workspace that keeps everything has no row. Whoever deletes by the period first locks it. */
@Entity()
@ObjectType("How long a workspace keeps its contacts' data.")
export class RetentionPolicy {
  @Reference(() => Workspace, { primary: true })
  workspaceId!: string;

  @ColumnField('int', 'What is older than this many days is deleted.')
  days!: number;

  /** When the next pass starts. It stays in the past until that pass is over. */
  @Column('time')
  dueAt!: Date;

  @OptionalColumnField(
    'time',
    'When a pass of deleting last ended. Null until one has under this period.',
  )
  lastFinishedAt: Date | null = null;

  /** The last event that this pass has dealt with. */
  @Column('bigint')
  eventPosition: Opt<number> = 0;

  /** The orders up to this one have lost their buyer, in this pass or an earlier one. */
  @Column('int')
  orderNumber: Opt<number> = 0;

  /** The last contact that this pass has dealt with. */
  @Column('uuid', { nullable: true })
  contactId: string | null = null;
}
