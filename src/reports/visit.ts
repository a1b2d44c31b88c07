import { Entity, Index, type Opt } from '@mikro-orm/core';
import type { HandoffReason } from '../conversations/handoff.js';
import { Column, Reference } from '../platform/database/columns.js';
import { DAY_MS } from '../platform/time/durations.js';
import { WorkspaceEntity } from '../workspaces/workspace-entity.js';
import { Workspace } from '../workspaces/workspace.js';

/** The silence that ends a visit. */
export const SILENCE_MS = DAY_MS;

/**
 * The numbers of one visit, with none of its words. It outlives its conversation, agent, channel and
 * member, so none of those ids is a foreign key, and counting never waits for a turn's lock.
 */
@Entity()
@Index({ properties: ['workspaceId', 'startedAt', 'id'] })
@Index({ properties: ['conversationId', 'eventPosition'] })
@Index({
  name: 'visit_unsettled_index',
  expression: 'create index visit_unsettled_index on visit (workspace_id) where not is_settled',
})
export class Visit extends WorkspaceEntity {
  /** Null once erasure, deletion or retention has taken what was said. */
  @Column('uuid', { nullable: true })
  conversationId: string | null = null;

  /** Of the event that began it, which orders a conversation's visits. */
  @Column('bigint')
  eventPosition!: number;

  /** False for a row that only holds results which came with no message from the contact. */
  @Column('boolean')
  isVisit!: boolean;

  @Column('uuid', { nullable: true })
  firstMessageId: string | null = null;

  @Column('int', { nullable: true })
  firstMessagePosition: number | null = null;

  @Column('uuid')
  agentId!: string;

  @Column('uuid', { nullable: true })
  versionId: string | null = null;

  /** A WhatsApp channel's id, `WEBCHAT` or `API`. */
  @Column('text')
  channel!: string;

  @Column('uuid', { nullable: true })
  memberId: string | null = null;

  @Column('text', { nullable: true })
  memberName: string | null = null;

  /** From then on, only another message changes its member. */
  @Column('boolean')
  hasTeamWritten: Opt<boolean> = false;

  @Column('boolean')
  neededTeam: Opt<boolean> = false;

  @Column('time')
  startedAt!: Date;

  @Column('time')
  lastMessageAt!: Date;

  /** In the future while it is open. */
  @Column('time')
  endsAt!: Date;

  @Column('boolean')
  isResolved: Opt<boolean> = false;

  @Column('float', { nullable: true })
  firstReplySeconds: number | null = null;

  /** The handoff that still waits for the team. It passes on to the conversation's next visit. */
  @Column('uuid', { nullable: true })
  waitId: string | null = null;

  @Column('float')
  credits: Opt<number> = 0;

  /** Model calls count for it until then. */
  @Column('time')
  creditsUntil!: Date;

  /** Whether `credits` is final. */
  @Column('boolean')
  isSettled: Opt<boolean> = false;

  @Column('boolean')
  wasAskedToRate: Opt<boolean> = false;

  @Column('int', { nullable: true })
  score: number | null = null;
}

export type ResultKind = 'HANDOFF' | 'BOOKING' | 'CONFIRMATION' | 'ORDER';

/** Something that came of a visit, and counts on a day of its own. It has its event's, run's or order's id. */
@Entity()
@Index({ properties: ['workspaceId', 'at'] })
@Index({ properties: ['visitId'] })
export class VisitResult extends WorkspaceEntity {
  @Reference(() => Visit)
  visitId!: string;

  @Column('text')
  kind!: ResultKind;

  @Column('time')
  at!: Date;

  // The rest is a handoff's.

  @Column('text', { nullable: true })
  reason: HandoffReason | null = null;

  /** False when the contact was waiting already, since an earlier handoff. */
  @Column('boolean')
  beganWait: Opt<boolean> = false;

  @Column('float', { nullable: true })
  waitSeconds: number | null = null;

  /** Who ended the wait. */
  @Column('uuid', { nullable: true })
  memberId: string | null = null;

  @Column('text', { nullable: true })
  memberName: string | null = null;
}

/** How far a workspace's events have been counted. Whoever changes its visits first locks this row. */
@Entity()
export class VisitCursor {
  @Reference(() => Workspace, { primary: true })
  workspaceId!: string;

  @Column('bigint')
  position!: number;
}
