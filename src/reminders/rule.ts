import { Entity, Index, Unique, type Opt } from '@mikro-orm/core';
import { Channel } from '../channels/channel.js';
import { TemplateContent } from '../conversations/messages/content.js';
import { Integration } from '../integrations/integration.js';
import { Column, Reference } from '../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../platform/graphql/column-fields.js';
import { Field, ID, ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { Diagnostic } from '../platform/graphql/diagnostic.js';
import { IdField, WorkspaceEntity } from '../workspaces/workspace-entity.js';

@Entity()
@Index({ properties: ['workspaceId', 'id'] })
@Index({ properties: ['channelId'] })
@Unique({ properties: ['integrationId'] })
@ObjectType(
  "Reminds the patients of one calendar or clinic, through one of the business's numbers.",
)
@IdField("The rule's id.")
export class ReminderRule extends WorkspaceEntity {
  @Reference(() => Integration)
  @Field(() => ID, 'The Google Calendar or Feegow integration that holds the appointments.')
  integrationId!: string;

  @Reference(() => Channel)
  @Field(() => ID, 'The number that writes. Its agent answers, and gives the time zone.')
  channelId!: string;

  @ColumnField('int', 'How long before each appointment its reminder goes.')
  minutesBefore!: number;

  @OptionalColumnField('text', 'The message, with its placeholders. Null with a template.')
  text: string | null = null;

  @Column('jsonb', { nullable: true })
  @OptionalField(
    () => TemplateContent,
    'On the Cloud API: the template, with placeholders as values.',
  )
  template: TemplateContent | null = null;

  @ColumnField('boolean', 'Whether it neither reads the appointments nor sends.')
  isPaused: Opt<boolean> = false;

  /** When to scan next. */
  @Column('time')
  dueAt: Opt<Date> = new Date();

  @Column('time', { nullable: true })
  leasedUntil: Date | null = null;

  @Column('int')
  tries: Opt<number> = 0;

  /** How many scans in a row have failed. */
  @Column('int')
  failures: Opt<number> = 0;

  @OptionalColumnField('text', 'Why the latest scan failed. It is tried again.')
  error: string | null = null;

  @Column('jsonb', { nullable: true })
  @OptionalField(
    () => Diagnostic,
    '`error`, for a client to translate. Null for one from an earlier release.',
  )
  errorReport: Diagnostic | null = null;

  @OptionalColumnField('time', 'When all the appointments were last read.')
  scannedAt: Date | null = null;

  /** The last day that was read then. */
  @Column('text', { nullable: true })
  knownThrough: string | null = null;

  /** Set by a restore, until a whole scan has held back what was due before it. */
  @Column('time', { nullable: true })
  restoredAt: Date | null = null;

  @ColumnField('time', 'When the rule was made.')
  createdAt: Opt<Date> = new Date();
}
