import { Entity, Unique, type Opt } from '@mikro-orm/core';
import { TeamMember } from '../../conversations/team-member.js';
import { Column } from '../../platform/database/columns.js';
import {
  DateTime,
  Field,
  Int,
  ObjectType,
  OptionalField,
} from '../../platform/graphql/decorators.js';
import { WorkspaceEntity } from '../../workspaces/workspace-entity.js';
import { checkOf } from '../checks/checks.js';
import { GuardrailKind } from '../kinds.js';

@ObjectType('One version of the question that the judge is asked for a check.')
export class Decision {
  @Field(() => GuardrailKind, 'The check.')
  kind!: GuardrailKind;

  @Field(() => Int, 'Starts at 1, the default. Each edit or restore makes the next.')
  version!: number;

  @Field(() => String, 'The question. The answer yes fails the check.')
  question!: string;

  @Field(() => Boolean, "Whether it is Crivo's own question.")
  isDefault!: boolean;

  @OptionalField(() => TeamMember, 'Who made this version. Null for version 1.')
  author!: TeamMember | null;

  @OptionalField(() => DateTime, 'When it was made. Null for version 1.')
  createdAt!: Date | null;
}

/** Versions from 2 on. Version 1 is the default, and has no row. */
@Entity()
@Unique({ properties: ['workspaceId', 'kind', 'version'] })
export class DecisionVersion extends WorkspaceEntity {
  @Column('text')
  kind!: GuardrailKind;

  @Column('int')
  version!: number;

  /** Null restores the default. */
  @Column('text', { nullable: true })
  question: string | null = null;

  @Column('jsonb')
  author!: TeamMember;

  @Column('time')
  createdAt: Opt<Date> = new Date();
}

/** Gives the decision in force for a judged check. */
export type DecisionOf = (kind: GuardrailKind) => Pick<Decision, 'question' | 'version'>;

export function defaultDecision(kind: GuardrailKind): Decision {
  const question = checkOf(kind).decision ?? '';
  return { kind, version: 1, question, isDefault: true, author: null, createdAt: null };
}

export function toDecision({
  kind,
  version,
  question,
  author,
  createdAt,
}: DecisionVersion): Decision {
  const custom = question === null ? {} : { question, isDefault: false };
  return { ...defaultDecision(kind), ...custom, version, author, createdAt };
}
