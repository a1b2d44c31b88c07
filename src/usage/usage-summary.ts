import {
  Field,
  Float,
  ID,
  Int,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';
import { UsagePurpose } from './usage-record.js';

@ObjectType('Model calls added up.')
export abstract class UsageTotals {
  @Field(() => Int, 'How many calls.')
  calls!: number;

  @Field(() => Float, 'Tokens sent. A Float, since the sum can pass the range of Int.')
  inputTokens!: number;

  @Field(() => Float, 'Those of `inputTokens` that providers say they read from their cache.')
  cachedTokens!: number;

  @Field(() => Float, 'Tokens received. A Float, since the sum can pass the range of Int.')
  outputTokens!: number;

  @Field(() => Float, 'What the calls cost.')
  credits!: number;
}

@ObjectType("One day's usage.")
class UsageByDay extends UsageTotals {
  @Field(() => String, "The day in the workspace's zone, such as 2027-01-15.")
  date!: string;
}

@ObjectType("One agent's usage.")
class UsageByAgent extends UsageTotals {
  @Field(() => ID, "The agent's id. All zeros for calls that serve the whole workspace.")
  agentId!: string;

  @OptionalField(() => String, "The agent's name. Null once it is deleted, and for no agent.")
  agentName!: string | null;
}

@ObjectType('The usage for one purpose.')
class UsageByPurpose extends UsageTotals {
  @Field(() => UsagePurpose, 'What the calls were for.')
  purpose!: UsagePurpose;
}

@ObjectType("One model's usage.")
class UsageByModel extends UsageTotals {
  @Field(() => String, "The model's name.")
  model!: string;
}

@ObjectType('The usage of a period, in all and split up.')
export class UsageSummary extends UsageTotals {
  @Field(() => [UsageByDay], 'Every day of the period, oldest first.')
  byDay!: UsageByDay[];

  @Field(() => [UsageByAgent], 'Most credits first.')
  byAgent!: UsageByAgent[];

  @Field(() => [UsageByPurpose], 'Most credits first.')
  byPurpose!: UsageByPurpose[];

  @Field(() => [UsageByModel], 'Most credits first.')
  byModel!: UsageByModel[];
}

@ObjectType("What the webchat's visitors have spent today, as their allowance counts it.")
export class VisitorUsageToday {
  @Field(() => Float, "Their messages' text, and the model calls in their conversations.")
  tokensToday!: number;

  @Field(() => Float, 'Those tokens in credits.')
  creditsToday!: number;

  @Field(() => Int, 'Messages that were refused because an allowance was spent.')
  refusedToday!: number;
}
