import type { ObjectQuery } from '@mikro-orm/core';
import type { Transaction } from '../platform/database/database.js';
import { statement } from '../platform/database/statement.js';
import type { Job } from '../platform/jobs/job.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import type { Signals } from '../platform/signals.js';
import { fromNow, HOUR_MS } from '../platform/time/durations.js';
import { AttentionItem, type AttentionReason, type AttentionSubject } from './attention-item.js';
import { copyTagChange } from './conversation-tag.js';
import type { Conversation, ConversationStatus } from './conversation.js';
import { appendEvent, newsTopic } from './events/event-log.js';
import {
  AttentionRaised,
  AttentionSettled,
  DeliveryChanged,
  MessageAdded,
  StatusChanged,
  TagAdded,
  TagRemoved,
} from './events/event-types.js';
import type { Event } from './events/event.js';
import { StoredEvent } from './events/stored-event.js';
import type { Handoff } from './handoff.js';
import { Message, type DeliveryStatus } from './messages/message.js';
import { markReadForEveryone, setMarkedUnread } from './read-marks.js';
import { HANDOFF_TAG, SYSTEM_TAGS } from './tags.js';
import type { TeamMember } from './team-member.js';

type EventClass<Type extends Event> = (new () => Type) & { isForContact: boolean };
export type NewMessage = Pick<Message, 'author' | 'text'> &
  Partial<Omit<Message, 'id' | 'conversationId' | 'position'>>;

/** The shortest silence after which the satisfaction question can be due: from 08:59 to 19:00. */
const FIRST_LOOK_MS = 10 * HOUR_MS;

const markTurnsUnanswered = statement<[turnIds: string[]]>(`
  update message asked set is_unanswered = true
  where turn_id = any($1) and author = 'CONTACT'
    and (screened ->> 'isKeptFromAgent') is distinct from 'true'
    and not exists (
      select from message where conversation_id = asked.conversation_id
        and position > asked.position and author = 'TEAM' and not is_outreach)`);

const oweApprovalsAgain = statement<[conversationId: string, turnIds: string[]]>(
  `update approval set telling = 'DUE' where conversation_id = $1 and telling_turn_id = any($2)`,
);
const dropTelling = statement<[id: string | null]>(
  'update approval set telling = null, telling_turn_id = null where id = $1',
);

/** Changes one locked conversation inside a transaction. Each change records its event. */
export class ConversationEditor {
  private readonly events: StoredEvent[] = [];

  constructor(
    readonly tx: Transaction,
    readonly conversation: Conversation,
    private readonly deps: {
      signals: Pick<Signals, 'publish'>;
      jobs: Pick<Jobs, 'wake' | 'wakeApart'>;
      onMessageStored?(message: Message): void;
    },
  ) {}

  record<Type extends Event>(type: EventClass<Type>, data: Omit<Type, keyof Event>): StoredEvent {
    const { id: conversationId, workspaceId, agentId, mode } = this.conversation;
    const { tx, events } = this;
    const fields = { workspaceId, conversationId, agentId, mode, data };
    const event = Object.assign(new StoredEvent(), fields, {
      type: type.name,
      isForContact: type.isForContact,
    });
    if (events.push(event) === 1) {
      tx.afterCommit(() => this.deps.signals.publish(newsTopic(workspaceId), null, events));
    }
    tx.beforeCommit(() => appendEvent(tx, event));
    return event;
  }

  /** A team's reply marks the messages before it as read, but none from `firstUnseen` on. */
  addMessage(fields: NewMessage, firstUnseen = Infinity): Message {
    const { conversation } = this;
    conversation.messageCount += 1;
    // A rating moves no conversation up the team's list.
    if (!fields.isRating) conversation.lastActivityAt = new Date();
    conversation.followUpAt = null;
    const message = this.tx.create(Message, {
      ...fields,
      conversationId: conversation.id,
      position: conversation.messageCount,
    });
    if (message.author !== 'CONTACT') {
      conversation.offerId = message.content?.kind === 'OPTIONS' ? message.id : null;
    }
    if (conversation.mode === 'LIVE' && !message.isOutreach && !message.isRating) {
      conversation.ratingDueAt ??= fromNow(FIRST_LOOK_MS);
    }
    if (message.author === 'TEAM' && !message.isOutreach) {
      markReadForEveryone(conversation, Math.min(message.position, firstUnseen - 1));
      if (message.sender) setMarkedUnread(conversation, message.sender.id, false);
    }
    this.tx.afterCommit(() => this.deps.onMessageStored?.(message));
    this.record(MessageAdded, { messageId: message.id });
    return message;
  }

  /** Adds a message of the business's, and queues it on the conversation's channel, if any. */
  sendMessage(fields: NewMessage, firstUnseen?: number): Message {
    if (this.conversation.channelId === null) return this.addMessage(fields, firstUnseen);
    this.wakeDelivery();
    return this.addMessage({ ...fields, delivery: 'QUEUED' }, firstUnseen);
  }

  setDelivery(message: Message, delivery: DeliveryStatus, error: string | null = null): void {
    if (message.delivery === delivery && message.deliveryError === error) return;
    Object.assign(message, { delivery, deliveryError: error });
    this.record(DeliveryChanged, { messageId: message.id, delivery, error });
  }

  /** For when a person steps in. The agent's own handoff must still deliver what it said. */
  async cancelAgentDeliveries(): Promise<void> {
    const { id: conversationId, channelId } = this.conversation;
    if (channelId === null) return;
    const queued = { conversationId, author: 'AGENT', delivery: 'QUEUED', resentAt: null } as const;
    const messages = await this.tx.em.find(Message, queued, { orderBy: { position: 'asc' } });
    for (const message of messages) this.setDelivery(message, 'CANCELLED');

    // A reply of which nothing left answered nothing, and nor did an earlier turn's holding message.
    // An external agent is not asked twice.
    const turnIds = messages.flatMap(({ turnId }) => turnId ?? []);
    if (turnIds.length === 0) return;
    const unsent = await this.tx.em.execute<{ id: string }[]>(
      `select turn_id as id from message where turn_id in (?) and author = 'AGENT'
         and created_at >= (select created_at from turn where turn.id = turn_id)
         and (select kind from agent where id = ?) = 'HOSTED'
       group by turn_id having bool_and(id in (?))`,
      [turnIds, this.conversation.agentId, messages.map(({ id }) => id)],
    );
    const unsentIds = unsent.map(({ id }) => id);
    this.markUnanswered(unsentIds);
    this.tx.write(oweApprovalsAgain(conversationId, unsentIds));
  }

  /** What a message from the team does before it is added. */
  async takeOver(member: TeamMember): Promise<void> {
    this.assignTo(member);
    await this.cancelAgentDeliveries();
    await this.markAnswered();
    await this.settleAttention(
      { reason: ['BLOCKED_MESSAGE', 'UNREAD_FILE', 'UNTOLD_APPROVAL'] },
      member,
    );
  }

  /** Tells the team to look, without silencing the agent. */
  raiseAttention(reason: AttentionReason, subject: AttentionSubject): void {
    const conversationId = this.conversation.id;
    const item = this.tx.em.create(AttentionItem, { conversationId, reason, ...subject });
    this.record(AttentionRaised, { itemId: item.id, reason });
  }

  async settleAttention(
    which: ObjectQuery<AttentionItem>,
    settledBy: TeamMember | null = null,
  ): Promise<void> {
    const { em } = this.tx;
    const open = { ...which, conversationId: this.conversation.id };
    for (const item of await em.find(AttentionItem, open, { orderBy: { id: 'asc' } })) {
      em.remove(item);
      // The team has seen to it, so the agent does not bring it up later.
      if (item.reason === 'UNTOLD_APPROVAL' && settledBy) this.tx.write(dropTelling(item.runId));
      this.record(AttentionSettled, { itemId: item.id, reason: item.reason, settledBy });
    }
  }

  addTag(tag: string): void {
    if (this.conversation.tags.includes(tag)) return;
    this.conversation.tags = [...this.conversation.tags, tag];
    copyTagChange(this.tx, 'add', this.conversation.id, tag);
    this.record(TagAdded, { tag });
  }

  removeTag(tag: string): void {
    if (!this.conversation.tags.includes(tag)) return;
    this.conversation.tags = this.conversation.tags.filter((other) => other !== tag);
    copyTagChange(this.tx, 'remove', this.conversation.id, tag);
    this.record(TagRemoved, { tag });
  }

  /** The cause is null only where the retention period has taken it. */
  queueForTeam(handoff: Handoff | null, by?: TeamMember): void {
    if (this.conversation.status === 'WAITING_TEAM') return;
    this.conversation.handoff = handoff;
    this.setStatus('WAITING_TEAM', by);
    this.addTag(HANDOFF_TAG);
  }

  /** Out of hours: it takes its place in the queue, or keeps it, and the agent goes on. */
  queueUntil(teamBackAt: Date, handoff: Handoff): void {
    const { conversation } = this;
    if (conversation.teamBackAt !== null) return;
    Object.assign(conversation, { handoff, teamBackAt, statusSince: new Date(), followUpAt: null });
    this.record(StatusChanged, { status: 'AGENT', assignee: null, handoff });
    this.addTag(HANDOFF_TAG);
  }

  assignTo(member: TeamMember, by = member): void {
    if (this.conversation.assignee?.id !== member.id) this.setStatus('TEAM', by, member);
  }

  returnToAgent(by?: TeamMember): void {
    if (this.conversation.status === 'AGENT' && this.conversation.teamBackAt === null) return;
    this.conversation.handoff = null;
    this.setStatus('AGENT', by);
    this.removeTag(HANDOFF_TAG);
    this.wakeAgent();
  }

  async resolve(by?: TeamMember): Promise<void> {
    if (this.conversation.status === 'RESOLVED') return;
    this.conversation.handoff = null;
    this.setStatus('RESOLVED', by);
    if (this.conversation.mode === 'LIVE') this.conversation.ratingDueAt = new Date();
    this.conversation.answeredUpTo = this.conversation.messageCount;
    for (const tag of SYSTEM_TAGS) this.removeTag(tag);
    await this.markAnswered();
  }

  /** No turn will take the messages that are waiting now. */
  async markAnswered(): Promise<void> {
    const waiting = { conversationId: this.conversation.id, isUnanswered: true };
    await this.tx.em.nativeUpdate(Message, waiting, { isUnanswered: false });
  }

  /** Puts these turns' messages back in line for the agent, unless the team has dealt with them. */
  markUnanswered(turnIds: string[]): void {
    if (turnIds.length === 0 || this.conversation.status === 'RESOLVED') return;
    this.tx.write(markTurnsUnanswered(turnIds));
  }

  wakeAgent(delayMs = 0): void {
    this.tx.afterCommit(() => this.deps.jobs.wake('turn', this.job, delayMs));
  }

  wakeBackgroundRuns(delayMs = 0): void {
    this.tx.afterCommit(() => this.deps.jobs.wake('background-action', this.job, delayMs));
  }

  wakeDelivery(delayMs = 0): void {
    this.tx.afterCommit(() => this.deps.jobs.wake('delivery', this.job, delayMs));
  }

  /** For a long pause, which a message that is queued meanwhile must not have to sit out. */
  retryDelivery(delayMs: number): void {
    this.tx.afterCommit(() => this.deps.jobs.wakeApart('delivery', this.job, delayMs));
  }

  get job(): Job {
    return { key: this.conversation.id, workspaceId: this.conversation.workspaceId };
  }

  private setStatus(
    status: ConversationStatus,
    changedBy?: TeamMember,
    assignee: TeamMember | null = null,
  ): void {
    const { conversation } = this;
    const wasQueued = conversation.teamBackAt !== null;
    const wasWithTeam = conversation.status === 'WAITING_TEAM' || conversation.status === 'TEAM';
    if ((wasWithTeam || wasQueued) && (status === 'AGENT' || status === 'RESOLVED')) {
      conversation.returnedAtPosition = conversation.messageCount;
      conversation.markedUnreadBy = null;
    }
    if (conversation.status === 'AGENT') conversation.takeovers += 1;

    const now = new Date();
    const keepsPlace = wasQueued && status === 'WAITING_TEAM';
    if (!keepsPlace) conversation.statusSince = now;
    if (status === 'RESOLVED') conversation.resolvedAt = now;
    Object.assign(conversation, { status, assignee, lastActivityAt: now });
    Object.assign(conversation, { teamBackAt: null, followUpAt: null });
    const { handoff } = conversation;
    this.record(StatusChanged, {
      status,
      assignee,
      handoff,
      ...(changedBy && { changedBy }),
      ...(keepsPlace && { keepsPlace }),
    });
  }
}
