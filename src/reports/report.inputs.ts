import { HandoffReason } from '../conversations/handoff.js';
import { Weekday } from '../hours/hours.js';
import { defineEnum, ID, InputType, Int, OptionalField } from '../platform/graphql/decorators.js';

export const ReportDimension = defineEnum('ReportDimension', 'What figures are grouped by.', {
  AGENT: "The conversation's agent.",
  VERSION: 'The version that was published when the visit began.',
  CHANNEL: 'A WhatsApp number, the webchat, or the API, which external agents use too.',
  MEMBER:
    'The member who last wrote in the visit, or else last took it. A handoff and its wait count for whoever answered it.',
});
export type ReportDimension = keyof typeof ReportDimension;

export const ReportFigure = defineEnum('ReportFigure', 'A figure whose visits can be listed.', {
  VISITS: '`visits`, and so `credits` and `busiestHours`.',
  OPEN_VISITS: '`openVisits`.',
  FINISHED_BY_AGENT: '`finishedByAgent`.',
  NEEDED_TEAM: '`neededTeam`.',
  UNANSWERED_VISITS: '`unansweredVisits`.',
  HANDOFFS: '`handoffs`.',
  FIRST_REPLY: '`firstReply.answered`.',
  FIRST_REPLY_UNANSWERED: '`firstReply.unanswered`.',
  TEAM_WAIT: '`teamWait.answered`.',
  TEAM_WAIT_UNANSWERED: '`teamWait.unanswered`.',
  BOOKINGS: '`bookings`.',
  CONFIRMATIONS: '`confirmations`.',
  ORDERS: '`orders`.',
  PAID_ORDERS: '`paidOrders`.',
  CANCELLED_ORDERS: '`cancelledOrders`.',
  ASKED_TO_RATE: '`satisfaction.asked`.',
  RATED: '`satisfaction.answered`.',
});
export type ReportFigure = keyof typeof ReportFigure;

@InputType("Whole days in the workspace's time zone, at most 366, and whose figures to count.")
export class ReportFilter {
  @OptionalField(() => String, 'The first day, such as 2027-01-01.')
  from?: string | null;

  @OptionalField(() => String, 'The last day. Default: today.')
  to?: string | null;

  @OptionalField(() => Int, 'In place of `from`: how many days, ending with `to`. Default 30.')
  days?: number | null;

  @OptionalField(() => ID, "Only this agent's. It may have been deleted.")
  agentId?: string | null;

  @OptionalField(() => ID, "Only this version's.")
  versionId?: string | null;

  @OptionalField(() => ID, "Only this channel's: a WhatsApp channel's id, `WEBCHAT` or `API`.")
  channel?: string | null;

  @OptionalField(() => ID, "Only this member's, or with `NONE` what no member had.")
  memberId?: string | null;
}

@InputType('Narrows the visits behind a figure.')
export class ReportVisitFilter {
  @OptionalField(() => HandoffReason, 'Only those with a handoff of this reason in the period.')
  handoffReason?: HandoffReason | null;

  @OptionalField(() => Weekday, 'Only those that began on this day of the week.')
  weekday?: Weekday | null;

  @OptionalField(() => Int, 'Only those that began in this hour, from 0 to 23.')
  hour?: number | null;

  @OptionalField(() => Int, 'Only those that got this score, from 1 to 5.')
  score?: number | null;
}
