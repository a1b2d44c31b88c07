import { Entity, Index } from '@mikro-orm/core';
import { Column, IdColumn, Reference } from '../../platform/database/columns.js';
import { Workspace } from '../../workspaces/workspace.js';

/** Keeps a slot for a booking under way. Google itself takes events that overlap. */
@Entity()
@Index({ properties: ['workspaceId', 'calendar'] })
export class SlotReservation {
  /** The booking's idempotency key. */
  @IdColumn()
  id!: string;

  @Reference(() => Workspace)
  workspaceId!: string;

  @Column('text')
  calendar!: string;

  /** Who the slot is kept for. */
  @Column('uuid', { nullable: true })
  contactId: string | null = null;

  @Column('time')
  startsAt!: Date;

  @Column('time')
  endsAt!: Date;

  @Column('time')
  expiresAt!: Date;
}
