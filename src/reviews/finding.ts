import { Entity, Index, type Opt } from '@mikro-orm/core';
import {
  FindingSource,
  GuardrailAction,
  GuardrailKind,
  type Failure,
} from '../guardrails/kinds.js';
import { Column, IdColumn, Reference } from '../platform/database/columns.js';
import {
  defineEnum,
  Field,
  ID,
  Int,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';
import { Counted, Review } from './review.js';
import { Screening } from './screening.js';

export const FindingMark = defineEnum('FindingMark', "The team's view of a finding.", {
  RIGHT: 'The check was right to fail.',
  WRONG: 'It was a false alarm.',
});
export type FindingMark = keyof typeof FindingMark;

/** Belongs to a review or to a screening. */
@Entity()
@Index({ properties: ['workspaceId', 'mode', 'createdAt'] })
@Index({ properties: ['reviewId'] })
@Index({ properties: ['screeningId'] })
@Index({
  name: 'finding_unmarked_index',
  expression: `create index finding_unmarked_index on finding (review_id) where mark is null and review_id is not null`,
})
@ObjectType('A failed check. Its texts hold masked data only.')
export class Finding extends Counted implements Failure {
  @IdColumn()
  @Field(() => ID, "The finding's id.")
  id: Opt<string> = newId();

  @Reference(() => Review, { nullable: true })
  reviewId: string | null = null;

  @Reference(() => Screening, { nullable: true })
  screeningId: string | null = null;

  @Column('text')
  @Field(() => GuardrailKind, 'The check that failed.')
  kind!: GuardrailKind;

  @Column('text')
  @Field(() => GuardrailAction, "The guardrail's action at the time.")
  action!: GuardrailAction;

  @Column('text')
  @Field(() => String, 'What was wrong, in Portuguese.')
  reason!: string;

  @Column('text', { nullable: true })
  @OptionalField(() => String, 'How the agent can correct it.')
  guidance: string | null = null;

  @Column('text')
  @Field(() => FindingSource, 'What found it.')
  source!: FindingSource;

  @Column('int', { nullable: true })
  @OptionalField(() => Int, 'The version of the decision that judged it. Null for a local finding.')
  decisionVersion: number | null = null;

  @Column('text', { nullable: true })
  @OptionalField(() => FindingMark, "The team's view, once someone has marked it.")
  mark: FindingMark | null = null;

  /** That of its review or screening, so that both fall in the same day of the statistics. */
  @Column('time')
  createdAt!: Date;
}
