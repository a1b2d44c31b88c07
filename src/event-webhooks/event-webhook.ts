import { Entity, Index, type Opt } from '@mikro-orm/core';
import { Column } from '../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../platform/graphql/column-fields.js';
import { ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../workspaces/workspace-entity.js';

/** What a webhook is reset to by a success, and by anything that gives it a new chance. */
export const NOT_FAILING = { failureStreak: 0, failingSince: null, restsUntil: null };

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@ObjectType('An address that receives the events of live conversations, signed and retried.')
@IdField("The webhook's id.")
export class EventWebhook extends WorkspaceEntity {
  @ColumnField('text', 'What the team calls it.')
  name!: string;

  @ColumnField('text', 'Where the events are posted.')
  url!: string;

  // No foreign key: the events that tell of the agent's deletion are still to be sent.
  @OptionalColumnField('uuid', "The one agent whose events it receives. Null for every agent's.")
  agentId: string | null = null;

  @Column('jsonb', { nullable: true })
  @OptionalField(
    () => [String],
    'The types of event that it receives. Null for all but those of private notes.',
  )
  eventTypes: string[] | null = null;

  @ColumnField('boolean', 'Whether its events wait, to be sent once it is resumed.')
  isPaused: Opt<boolean> = false;

  @OptionalColumnField(
    'uuid',
    "The member who set or adopted its address, and with whom it stops. Null for the server's operator.",
  )
  makerId: string | null = null;

  /** Set when it was a restore or an upgrade that paused it. */
  @Column('time', { nullable: true })
  suspendedAt: Date | null = null;

  @Column('text')
  sealedSecret!: string;

  /** Every event of the workspace up to this position has its delivery, or needs none. */
  @Column('bigint')
  position!: number;

  /** The end of the lease of the one worker that may send to it. */
  @Column('time', { nullable: true })
  leasedUntil: Date | null = null;

  /** How many times a worker has taken the lease. */
  @Column('int')
  claims: Opt<number> = 0;

  @Column('int')
  failureStreak: Opt<number> = 0;

  @OptionalColumnField('time', 'Since when every request has failed. Null while it works.')
  failingSince: Date | null = null;

  /** After many failures in a row, nothing is sent before this. */
  @Column('time', { nullable: true })
  restsUntil: Date | null = null;

  @ColumnField('time', 'When it was made. Earlier events are not sent.')
  createdAt: Opt<Date> = new Date();
}
