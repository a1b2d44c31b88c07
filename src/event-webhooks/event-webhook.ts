import { Entity, Index, type Opt } from '@mikro-orm/core';
import { Column } from '../platform/database/columns.js';
import { DateTime, Field, ID, ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../workspaces/workspace-entity.js';

/** What a webhook is reset to by a success, and by anything that gives it a new chance. */
export const NOT_FAILING = { failureStreak: 0, failingSince: null, restsUntil: null };

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@ObjectType('An address that receives the events of live conversations, signed and retried.')
@IdField("The webhook's id.")
export class EventWebhook extends WorkspaceEntity {
  @Column('text')
  @Field(() => String, 'What the team calls it.')
  name!: string;

  @Column('text')
  @Field(() => String, 'Where the events are posted.')
  url!: string;

  // No foreign key: the events that tell of the agent's deletion are still to be sent.
  @Column('uuid', { nullable: true })
  @OptionalField(() => ID, "The one agent whose events it receives. Null for every agent's.")
  agentId: string | null = null;

  @Column('jsonb', { nullable: true })
  @OptionalField(() => [String], 'The types of event that it receives. Null for all.')
  eventTypes: string[] | null = null;

  @Column('boolean')
  @Field(() => Boolean, 'Whether its events wait, to be sent once it is resumed.')
  isPaused: Opt<boolean> = false;

  @Column('uuid', { nullable: true })
  @OptionalField(
    () => ID,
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

  /** Until when a worker has the sole right to send to it. */
  @Column('time', { nullable: true })
  leasedUntil: Date | null = null;

  /** How many times a worker has taken the lease. */
  @Column('int')
  claims: Opt<number> = 0;

  @Column('int')
  failureStreak: Opt<number> = 0;

  @Column('time', { nullable: true })
  @OptionalField(() => DateTime, 'Since when every request has failed. Null while it works.')
  failingSince: Date | null = null;

  /** After many failures in a row, nothing is sent before this. */
  @Column('time', { nullable: true })
  restsUntil: Date | null = null;

  @Column('time')
  @Field(() => DateTime, 'When it was made. Earlier events are not sent.')
  createdAt: Opt<Date> = new Date();
}
