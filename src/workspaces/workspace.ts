import { Entity, Property, type Opt } from '@mikro-orm/core';
import { Column, IdColumn } from '../platform/database/columns.js';
import { Field, Float, ID, ObjectType, OptionalField } from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';

export const DEFAULT_TIME_ZONE = 'America/Sao_Paulo';

@Entity()
@ObjectType('One business. Nothing crosses between workspaces.')
export class Workspace {
  @IdColumn()
  @Field(() => ID, "The workspace's id.")
  id: Opt<string> = newId();

  @Column('text')
  @Field(() => String, 'The name of the business.')
  name!: string;

  @Column('text')
  @Field(() => String, 'The IANA zone in which statistics and usage count days and months.')
  timeZone: Opt<string> = DEFAULT_TIME_ZONE;

  @Column('float', { nullable: true })
  @OptionalField(() => Float, "Once a month's credits reach this, turns become handoffs.")
  monthlyCreditCap: number | null = null;

  /** New orders are numbered above this, which a restore raises. */
  @Property({ type: 'integer', default: 0 })
  lastSkippedOrder: Opt<number> = 0;

  @Column('time')
  createdAt: Opt<Date> = new Date();
}
