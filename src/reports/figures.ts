/** What a report gives. Each description says how the figure is counted. */
import { HandoffReason } from '../conversations/handoff.js';
import { Weekday } from '../hours/hours.js';
import {
  Field,
  Float,
  ID,
  Int,
  ObjectType,
  OptionalField,
} from '../platform/graphql/decorators.js';

@ObjectType(
  "How long contacts waited, in seconds within the agent's opening hours. With no hours set, every second counts.",
)
export class ReportDuration {
  @Field(() => Int, 'The waits that were answered. Only these are measured.')
  answered!: number;

  @Field(() => Int, 'The waits that nobody has answered, whether or not they still go on.')
  unanswered!: number;

  @OptionalField(() => Float, 'Half took at most this long. Null when none was answered.')
  medianSeconds!: number | null;

  @OptionalField(
    () => Float,
    "Nine in ten took at most this long, interpolated as a spreadsheet's PERCENTILE is. Null when none was answered.",
  )
  p90Seconds!: number | null;
}

@ObjectType('The handoffs of one reason.')
export class ReportHandoffs {
  @Field(() => HandoffReason, 'The reason.')
  reason!: HandoffReason;

  @Field(() => Int, 'How many.')
  count!: number;
}

@ObjectType("The answers to the satisfaction question. Each counts on its visit's day.")
export class ReportSatisfaction {
  @Field(() => Int, 'The visits after which the question was asked.')
  asked!: number;

  @Field(() => Int, 'Those that got a score.')
  answered!: number;

  @OptionalField(() => Float, 'The mean score, from 1 to 5. Null with no answer.')
  average!: number | null;

  @OptionalField(
    () => Float,
    'The share of scores that are 4 or 5, from 0 to 1. Null with no answer.',
  )
  satisfiedShare!: number | null;

  @Field(() => [Int], 'How many gave each score, from 1 to 5.')
  scores!: number[];
}

@ObjectType(
  'The figures of live conversations. A visit counts on the day on which it began. A handoff, booking, confirmation or order counts on its own day.',
)
export class ReportFigures {
  @Field(
    () => Int,
    "A visit runs from a contact's message to a resolution or 24 hours of silence. A reminder, an outreach, a follow-up or the satisfaction question neither begins nor lengthens one.",
  )
  visits!: number;

  @Field(() => Int, 'The visits that have not ended yet.')
  openVisits!: number;

  @Field(
    () => Int,
    'The ended visits in which the agent replied, with no handoff, and with no person writing or taking the conversation. Resolving it or approving an action does not count as that.',
  )
  finishedByAgent!: number;

  @Field(() => Int, 'The ended visits with a handoff, or in which a person wrote or took over.')
  neededTeam!: number;

  @Field(() => Int, 'The other ended visits: nobody replied, and nothing went to the team.')
  unansweredVisits!: number;

  @OptionalField(
    () => Float,
    '`finishedByAgent` over the ended visits, from 0 to 1. Null when none has ended.',
  )
  agentShare!: number | null;

  @Field(
    () => Int,
    "Each time that a conversation joined the team's queue, out of hours too. A visit may have several.",
  )
  handoffs!: number;

  @Field(() => [ReportHandoffs], 'The reasons that had any, the most frequent first.')
  handoffsByReason!: ReportHandoffs[];

  @Field(
    () => ReportDuration,
    "From a visit's first message to the first that the agent or the team wrote after it. A holding message counts as one, and a message that failed or was cancelled does not.",
  )
  firstReply!: ReportDuration;

  @Field(
    () => ReportDuration,
    "From a handoff to the team's next message. Taking the conversation does not end the wait. Resolving or returning it without a word leaves the wait unanswered.",
  )
  teamWait!: ReportDuration;

  @Field(
    () => Int,
    'The appointments that an agent booked in Google Calendar or Feegow, on the day on which it asked to. Moving or cancelling one later changes nothing.',
  )
  bookings!: number;

  @Field(
    () => Int,
    'The appointments that Crivo confirmed in Google Calendar or Feegow, by a trigger or by the answer to a reminder.',
  )
  confirmations!: number;

  @Field(() => Int, 'The orders placed, less those that have been cancelled or have expired since.')
  orders!: number;

  @Field(() => Float, 'The sum of those orders with their freight, in whole centavos.')
  orderCentavos!: number;

  @Field(() => Int, 'Those of `orders` that have been marked as paid.')
  paidOrders!: number;

  @Field(() => Float, 'The sum of the paid orders, in whole centavos.')
  paidCentavos!: number;

  @Field(() => Int, 'The orders placed that have been cancelled or have expired since.')
  cancelledOrders!: number;

  @OptionalField(
    () => Float,
    "The model calls of each visit's conversation, from its first message until the next visit or 24 hours after its last. Null without `WORKSPACE_MANAGE` or `AGENTS_MANAGE`.",
  )
  credits!: number | null;

  @OptionalField(() => Float, '`credits` over `visits`. Null without either.')
  creditsPerVisit!: number | null;

  @Field(() => ReportSatisfaction, 'What contacts thought of these visits.')
  satisfaction!: ReportSatisfaction;
}

@ObjectType('The figures of one day.')
export class ReportDay {
  @Field(() => String, 'Such as 2027-01-31.')
  date!: string;

  @Field(() => ReportFigures, 'Its figures.')
  figures!: ReportFigures;
}

@ObjectType('The figures of one agent, version, channel or member.')
export class ReportGroup {
  @Field(() => ID, 'The value for the filter that gives only this group. `NONE` for no member.')
  id!: string;

  @OptionalField(
    () => String,
    "For a version, its agent's name. Null for no member, and for what has been deleted.",
  )
  name!: string | null;

  @OptionalField(() => Int, "A version's number.")
  versionNumber!: number | null;

  @Field(() => ReportFigures, 'Its figures.')
  figures!: ReportFigures;
}

@ObjectType("One hour of the week, in the workspace's time zone.")
export class ReportHour {
  @Field(() => Weekday, 'The day of the week.')
  weekday!: Weekday;

  @Field(() => Int, 'From 0 to 23.')
  hour!: number;

  @Field(() => Int, 'The visits that began in it.')
  visits!: number;
}
