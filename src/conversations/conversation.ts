import { Entity, Index, Property, Unique, type Opt } from '@mikro-orm/core';
import { Agent } from '../agents/agent.js';
import { Column, Reference } from '../platform/database/columns.js';
import { ColumnField } from '../platform/graphql/column-fields.js';
import { DateTime, defineEnum, ID, ObjectType } from '../platform/graphql/decorators.js';
import { IdField, WorkspaceEntity } from '../workspaces/workspace-entity.js';
import { TeamField } from './team-fields.js';
import type { AdReferral } from './ad-referral.js';
import { Contact } from './contacts/contact.js';
import { Handoff } from './handoff.js';
import { TeamMember } from './team-member.js';

export const ConversationMode = defineEnum('ConversationMode', 'What a conversation is for.', {
  LIVE: 'A real contact.',
  TEST: 'Trying an agent out: the same engine, out of the inbox, with writing actions simulated.',
  COPILOT: "A team member's private talk with the agent, without guardrails or handoffs.",
});
export type ConversationMode = keyof typeof ConversationMode;

export const ConversationStatus = defineEnum('ConversationStatus', 'Who has the conversation.', {
  AGENT: 'The agent answers. Only in this status does it speak.',
  WAITING_TEAM: "It is in the team's queue.",
  TEAM: 'A team member has it.',
  RESOLVED: 'It is over, until the contact writes again.',
});
export type ConversationStatus = keyof typeof ConversationStatus;

export interface BegunFollowUp {
  turnId: string;
  /** Which of the agent's follow-ups it is, from 0. */
  index: number;
  /** Of the message that the silence follows. */
  position: number;
  /** ISO 8601. From then on it is too late to send. */
  expiresAt: string;
}

/** With `createdAt`, a list of past days skips the newer conversations without reading their rows. */
const LIST_ORDER = ['lastActivityAt', 'id', 'createdAt'] as const;

/** Whoever changes a conversation, or adds to it, first locks its row. */
@Entity()
@Index({ name: 'conversation_list_index', properties: ['workspaceId', 'mode', ...LIST_ORDER] })
@Index({
  name: 'conversation_status_list_index',
  properties: ['workspaceId', 'mode', 'status', ...LIST_ORDER],
})
@Index({ name: 'conversation_agent_list_index', properties: ['agentId', 'mode', ...LIST_ORDER] })
@Index({ properties: ['contactId'] })
@Index({
  name: 'conversation_with_team_index',
  expression: `create index conversation_with_team_index on conversation (status, workspace_id, status_since) where status in ('WAITING_TEAM', 'TEAM')`,
})
@Index({
  name: 'conversation_team_back_index',
  expression: `create index conversation_team_back_index on conversation (team_back_at) where team_back_at is not null`,
})
@Index({
  name: 'conversation_follow_up_index',
  expression: `create index conversation_follow_up_index on conversation (follow_up_at) where follow_up_at is not null`,
})
@Index({
  name: 'conversation_rating_due_index',
  expression: `create index conversation_rating_due_index on conversation (rating_due_at) where rating_due_at is not null`,
})
@Index({
  name: 'conversation_throwaway_index',
  expression: `create index conversation_throwaway_index on conversation (discard_at) where discard_at is not null`,
})
@Index({
  name: 'conversation_tags_index',
  expression: `create index conversation_tags_index on conversation using gin (tags jsonb_path_ops) with (fastupdate = off) where tags <> '[]'`,
})
@Index({
  name: 'conversation_token_issuer_index',
  expression: `create index conversation_token_issuer_index on conversation (contact_token_issuer_id) where contact_token_issuer_id is not null`,
})
@Unique({ properties: ['contactTokenHash'] })
@ObjectType('A talk between a contact and an agent, which the team can take over.')
@IdField("The conversation's id.")
export class Conversation extends WorkspaceEntity {
  @Reference(() => Agent)
  @TeamField(() => ID, "The agent's id. For the team.")
  agentId!: string;

  @Reference(() => Contact, { nullable: true, onDelete: 'set null' })
  contactId: string | null = null;

  @ColumnField(() => ConversationMode, 'What the conversation is for.')
  mode!: ConversationMode;

  @ColumnField(() => ConversationStatus, 'Who has the conversation.')
  status: Opt<ConversationStatus> = 'AGENT';

  @ColumnField('time', 'When the status last changed. In the queue, when the wait began.')
  statusSince: Opt<Date> = new Date();

  /** When it was last resolved. Prices and free slots from before then are outdated. */
  @Column('time', { nullable: true })
  resolvedAt: Date | null = null;

  /** Counts the takeovers from the agent, and redactions, so that a turn notices even a brief one. */
  @Column('int')
  takeovers: Opt<number> = 0;

  /** The position of the last message when the conversation last came back from the team. */
  @Column('int', { nullable: true })
  returnedAtPosition: number | null = null;

  @Column('jsonb')
  @TeamField(() => [String], 'Its tags. For the team.')
  tags: Opt<string[]> = [];

  @Column('jsonb', { nullable: true })
  @TeamField(() => TeamMember, 'Who has it, in status `TEAM`. For the team.')
  assignee: TeamMember | null = null;

  @Column('jsonb', { nullable: true })
  @TeamField(
    () => Handoff,
    'Why it was handed off, while it is queued or with the team. For the team.',
  )
  handoff: Handoff | null = null;

  @Column('time', { nullable: true })
  @TeamField(
    () => DateTime,
    "Set after a handoff out of hours: the status is still `AGENT`, and it is in the team's queue too. For the team.",
  )
  teamBackAt: Date | null = null;

  @Column('time', { nullable: true })
  @TeamField(() => DateTime, 'When the agent may follow up, if the silence lasts. For the team.')
  followUpAt: Date | null = null;

  /** The latest follow-up that began. */
  @Column('jsonb', { nullable: true })
  followUp: BegunFollowUp | null = null;

  /** When to look whether the visit is over, and the satisfaction question due. */
  @Column('time', { nullable: true })
  ratingDueAt: Date | null = null;

  /** Writing actions are recorded and not run. */
  @Column('boolean')
  simulatesWrites: Opt<boolean> = false;

  /** What answers a TEST conversation in place of the published version. */
  @Column('uuid', { nullable: true })
  agentVersionId: string | null = null;

  /** The only credential that can see a COPILOT conversation. */
  @Column('uuid', { nullable: true })
  ownerId: string | null = null;

  /** The live conversation that a COPILOT one is about. */
  @Column('uuid', { nullable: true })
  aboutId: string | null = null;

  /** The number that the channel vouches for. The contact's `phone` is only what someone said. */
  @Column('text', { nullable: true })
  verifiedPhone: string | null = null;

  /** Set when messages travel through a channel. It stays set if that channel is deleted. */
  @Column('uuid', { nullable: true })
  channelId: string | null = null;

  /** Until when the channel takes free text. Null where there is no limit. */
  @Column('time', { nullable: true })
  windowEndsAt: Date | null = null;

  /** The latest ad that the contact came from. */
  @Column('jsonb', { nullable: true })
  adReferral: AdReferral | null = null;

  /** The business's latest message, when that has options to pick from. */
  @Column('uuid', { nullable: true })
  offerId: string | null = null;

  /** The agent remembers only the messages past this position. */
  @Column('int', { nullable: true })
  forgottenUpTo: number | null = null;

  @Column('text', { nullable: true })
  @TeamField(() => String, 'The latest summary. For the team.')
  summary: string | null = null;

  @Column('text', { nullable: true })
  contactTokenHash: string | null = null;

  /** The member or key that made the token. Null for a visitor's own. */
  @Column('uuid', { nullable: true })
  contactTokenIssuerId: string | null = null;

  @Column('int')
  messageCount: Opt<number> = 0;

  /** The position up to which someone on the team has read, or written. */
  @Property({ type: 'integer', default: 0 })
  readUpTo: Opt<number> = 0;

  /** By id, the position of each member who is behind `readUpTo`. See read-marks.ts. */
  @Column('jsonb', { nullable: true })
  readMarks: Opt<Record<string, number>> | null = null;

  /** Those who marked it as unread or were passed it, and have not read it since. */
  @Column('jsonb', { nullable: true })
  markedUnreadBy: string[] | null = null;

  /** The position up to which the agent has answered, or a resolution has closed the matter. */
  @Property({ type: 'integer', default: 0 })
  answeredUpTo: Opt<number> = 0;

  /** Set on a throwaway, which is in no list: when to delete it, should its maker have died. */
  @Column('time', { nullable: true })
  discardAt: Date | null = null;

  @ColumnField(
    'time',
    'When the last message or change of status happened. A rating does not count.',
  )
  lastActivityAt: Opt<Date> = new Date();

  @ColumnField('time', 'When the conversation started.')
  createdAt: Opt<Date> = new Date();
}
