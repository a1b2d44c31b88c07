import { Entity, Index, Property, type Opt } from '@mikro-orm/core';
import { NIL } from 'uuid';
import { Column, Reference } from '../platform/database/columns.js';
import { ColumnField, OptionalColumnField } from '../platform/graphql/column-fields.js';
import { defineEnum, Field, Int, ObjectType } from '../platform/graphql/decorators.js';
import { Workspace } from '../workspaces/workspace.js';

export const UsagePurpose = defineEnum('UsagePurpose', 'What a model call was for.', {
  REPLY: "Writing a turn's first draft.",
  RERUN: 'Writing the draft that replaces a withheld one.',
  REVIEW: 'Judging a draft.',
  SCREENING: "Judging a contact's message.",
  SUMMARY: 'Summarising a conversation for the team.',
  BACKTEST: 'Trying a change out: judging a stored draft again, or playing a scenario.',
  TRANSCRIPTION: 'Transcribing an audio message.',
  FILE_READING: "Reading a contact's image or scanned PDF.",
  EMBEDDING: "Embedding a document's passages, or a question to search them with.",
  MODEL_TEST: 'Testing a model.',
});
export type UsagePurpose = keyof typeof UsagePurpose;

/** Stands for the agent of a call that serves the whole workspace. */
export const NO_AGENT: string = NIL;

/** Outlives its agent and conversation, so those ids are not foreign keys. */
@Entity()
@Index({ properties: ['workspaceId', 'createdAt'] })
@Index({ properties: ['workspaceId', 'id'] })
@Index({ properties: ['conversationId', 'createdAt'] })
@ObjectType('One model call.')
export class UsageRecord {
  @ColumnField('uuid', "The record's id.", { primary: true })
  id!: string;

  @Reference(() => Workspace)
  workspaceId!: string;

  @ColumnField(
    'uuid',
    'The agent that the call was for. It may have been deleted since. All zeros for no agent.',
  )
  agentId!: string;

  @OptionalColumnField('uuid', 'The conversation that the call was for, if any.')
  conversationId!: string | null;

  @ColumnField(() => UsagePurpose, 'What the call was for.')
  purpose!: UsagePurpose;

  @ColumnField('text', 'The model that was asked.')
  model!: string;

  @ColumnField('int', 'Tokens sent. Estimated when the provider gives no count.')
  inputTokens!: number;

  @Property({ type: 'integer', default: 0 })
  @Field(() => Int, 'Those of `inputTokens` that the provider says it read from its cache.')
  cachedTokens: Opt<number> = 0;

  @ColumnField('int', 'Tokens received. Estimated when the provider gives no count.')
  outputTokens!: number;

  @ColumnField('float', "The tokens at the model's rate when the call was made.")
  credits!: number;

  @ColumnField('time', 'When the call ended.')
  createdAt!: Date;
}

/** A running total, so that checking the cap before each turn reads one row. */
@Entity()
export class UsageMonth {
  @Reference(() => Workspace, { primary: true })
  workspaceId!: string;

  /** Such as 2027-01, in the workspace's zone. */
  @Column('text', { primary: true })
  month!: string;

  @Column('float')
  credits!: number;
}

@Entity()
@ObjectType('What a model costs in this workspace. Without one, 1 credit per 1,000 tokens.')
export class ModelRate {
  @Reference(() => Workspace, { primary: true })
  workspaceId!: string;

  @Column('text', { primary: true })
  @Field(() => String, "The model's name.")
  model!: string;

  @ColumnField('float', 'Credits per 1,000 tokens, sent or received.')
  creditsPerThousandTokens!: number;
}
