import { Entity, Index, Property, type Opt } from '@mikro-orm/core';
import { NIL } from 'uuid';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import {
  DateTime,
  defineEnum,
  Field,
  Float,
  ID,
  Int,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';
import { Workspace } from '../workspaces/workspace.js';

export const UsagePurpose = defineEnum('UsagePurpose', 'What a model call was for.', {
  REPLY: "Writing a turn's first draft.",
  RERUN: 'Writing the draft that replaces a withheld one.',
  REVIEW: 'Judging a draft.',
  SCREENING: "Judging a contact's message.",
  SUMMARY: 'Summarising a conversation for the team.',
  BACKTEST: 'Judging a stored draft again.',
  TRANSCRIPTION: 'Transcribing an audio message.',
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
@ObjectType('One model call.')
export class UsageRecord {
  @IdColumn()
  @Field(() => ID, "The record's id.")
  id!: string;

  @Reference(() => Workspace)
  workspaceId!: string;

  @Column('uuid')
  @Field(
    () => ID,
    'The agent that the call was for. It may have been deleted since. All zeros for no agent.',
  )
  agentId!: string;

  @Column('uuid', { nullable: true })
  @OptionalField(() => ID, 'The conversation that the call was for, if any.')
  conversationId!: string | null;

  @Column('text')
  @Field(() => UsagePurpose, 'What the call was for.')
  purpose!: UsagePurpose;

  @Column('text')
  @Field(() => String, 'The model that was asked.')
  model!: string;

  @Column('int')
  @Field(() => Int, 'Tokens sent. Estimated when the provider gives no count.')
  inputTokens!: number;

  @Property({ type: 'integer', default: 0 })
  @Field(() => Int, 'Those of `inputTokens` that the provider says it read from its cache.')
  cachedTokens: Opt<number> = 0;

  @Column('int')
  @Field(() => Int, 'Tokens received. Estimated when the provider gives no count.')
  outputTokens!: number;

  @Column('float')
  @Field(() => Float, "The tokens at the model's rate when the call was made.")
  credits!: number;

  @Column('time')
  @Field(() => DateTime, 'When the call ended.')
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

  @Column('float')
  @Field(() => Float, 'Credits per 1,000 tokens, sent or received.')
  creditsPerThousandTokens!: number;
}
