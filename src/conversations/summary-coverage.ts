import { Field, Int, ObjectType } from '../platform/graphql/decorators.js';

@ObjectType('The messages that a summary was written from.')
export class SummaryCoverage {
  @Field(() => Int, 'How many were read: the latest at the time.')
  messageCount!: number;

  @Field(() => Int, 'How many the conversation held then.')
  totalCount!: number;

  /** ISO 8601, since the event stores it as JSON. */
  from!: string;
  to!: string;
}
