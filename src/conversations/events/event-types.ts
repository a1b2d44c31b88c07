import { Field, ID, Int, OptionalField } from '../../platform/graphql/decorators.js';
import { AttentionReason } from '../attention-item.js';
import { ConversationStatus } from '../conversation.js';
import type { Handoff } from '../handoff.js';
import { Author, DeliveryStatus } from '../messages/message.js';
import { SummaryCoverage } from '../summary-coverage.js';
import { TeamMember } from '../team-member.js';
import { Event, EventType } from './event.js';

@EventType('A conversation began.')
export class ConversationStarted extends Event {}

@EventType('A conversation was deleted, with its timeline.')
export class ConversationDeleted extends Event {}

@EventType('A message was received or delivered.')
export class MessageAdded extends Event {
  static override readonly isForContact = true;

  messageId!: string;
}

@EventType("A message's file was fetched or transcribed, or that failed.")
export class MessageUpdated extends Event {
  messageId!: string;
}

@EventType("The team removed a message's words and its file. Replace any copy of them.")
export class MessageRedacted extends Event {
  static override readonly isForContact = true;

  messageId!: string;
}

@EventType('A reaction was put on a message on WhatsApp, changed or removed. It starts no turn.')
export class ReactionChanged extends Event {
  messageId!: string;

  @Field(() => Author, "Who reacted: `CONTACT`, or `TEAM` from the business's phone.")
  author!: Author;

  @OptionalField(() => String, 'The emoji. Null when the reaction was removed.')
  emoji!: string | null;
}

@EventType('A message got further on its way through a channel, or was stopped.')
export class DeliveryChanged extends Event {
  messageId!: string;

  @Field(() => DeliveryStatus, 'The new status.')
  delivery!: DeliveryStatus;

  @OptionalField(() => String, 'What holds it up or stopped it, in Portuguese.')
  error!: string | null;
}

@EventType('The status changed, or another team member took the conversation.')
export class StatusChanged extends Event {
  static override readonly isForContact = true;

  @Field(() => ConversationStatus, 'The new status.')
  status!: ConversationStatus;

  assignee!: TeamMember | null;
  handoff!: Handoff | null;
  changedBy?: TeamMember;
  /** It was in the queue already, by a handoff out of hours that has an event of its own. */
  keepsPlace?: true;
}

@EventType('Something waits for the team. The agent goes on.')
export class AttentionRaised extends Event {
  @Field(() => ID, "The item's id.")
  itemId!: string;

  @Field(() => AttentionReason, 'Why the team should look.')
  reason!: AttentionReason;
}

@EventType('Something no longer waits for the team.')
export class AttentionSettled extends Event {
  @Field(() => ID, "The item's id.")
  itemId!: string;

  @Field(() => AttentionReason, 'Why it had been raised.')
  reason!: AttentionReason;

  @OptionalField(() => TeamMember, 'Who settled it. Null when a later outcome did.')
  settledBy!: TeamMember | null;
}

@EventType('The contact answered the satisfaction question, or changed their answer.')
export class VisitRated extends Event {
  @Field(() => Int, 'From 1, the worst, to 5.')
  score!: number;
}

@EventType('The conversation gained a tag.')
export class TagAdded extends Event {
  @Field(() => String, 'The tag.')
  tag!: string;
}

@EventType('The conversation lost a tag.')
export class TagRemoved extends Event {
  @Field(() => String, 'The tag.')
  tag!: string;
}

@EventType('The agent summarised the conversation for the team.')
export class SummaryWritten extends Event {
  @Field(() => String, 'The summary.')
  summary!: string;

  @OptionalField(() => SummaryCoverage, 'What it covers. Null when the agent worded it in a turn.')
  coverage?: SummaryCoverage;
}

@EventType("The agent's memory of the conversation was cleared. The messages stay.")
export class MemoryCleared extends Event {}
