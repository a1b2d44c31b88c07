import type { EntityManager } from '@mikro-orm/postgresql';
import { Order, type OrderPlaced, type OrderStatusChanged } from '../catalog/orders/order.js';
import { Contact } from '../conversations/contacts/contact.js';
import type { ContactUpdated } from '../conversations/contacts/contact-updated.js';
import type { ContactsMerged } from '../conversations/contacts/contacts-merged.js';
import { Conversation } from '../conversations/conversation.js';
import type {
  AttentionRaised,
  AttentionSettled,
  DeliveryChanged,
  MessageAdded,
  ReactionChanged,
  StatusChanged,
  TagAdded,
  VisitRated,
} from '../conversations/events/event-types.js';
import { toEvent } from '../conversations/events/event.js';
import { StoredEvent } from '../conversations/events/stored-event.js';
import { Message } from '../conversations/messages/message.js';
import { inCheckOrder } from '../guardrails/checks/checks.js';
import type { NamedCheck } from '../guardrails/kinds.js';
import { Finding } from '../reviews/finding.js';
import { Review, type ReplyReviewed } from '../reviews/review.js';
import { Screening, type MessageScreened } from '../reviews/screening.js';
import { Note, type NoteAdded } from '../team/notes/note.js';
import { Approval, type ApprovalRequested } from '../triggers/approvals/approval.js';
import { TriggerRun, type TriggerRan } from '../triggers/runs/trigger-run.js';

export interface WebhookPayload {
  type: string;
  timestamp: string;
  data: object;
}

type Details = (event: never, em: EntityManager) => object | Promise<object>;

function pick<Row extends object>(row: Row | null, ...keys: (keyof Row)[]): object | null {
  return row && Object.fromEntries(keys.map((key) => [key, row[key]]));
}

async function messageDetails({ messageId }: MessageAdded, em: EntityManager): Promise<object> {
  const message = await em.findOne(Message, messageId);
  return { message: pick(message, 'id', 'author', 'text', 'content', 'sender', 'createdAt') };
}

async function approvalDetails({ runId }: ApprovalRequested, em: EntityManager): Promise<object> {
  const approval = await em.findOne(Approval, { id: runId });
  const run = await em.findOne(TriggerRun, runId);
  const fields = pick(approval, 'id', 'status', 'decidedBy', 'expiresAt');
  return { approval: fields && { ...fields, triggerName: run?.triggerName } };
}

async function noteDetails({ noteId }: NoteAdded, em: EntityManager): Promise<object> {
  return { note: pick(await em.findOne(Note, noteId), 'id', 'author', 'text', 'createdAt') };
}

const ORDER_FIELDS = [
  'id',
  'number',
  'status',
  'lines',
  'totalCentavos',
  'freightCentavos',
  'deliveryMethod',
  'cep',
  'address',
  'notes',
  'trackingCode',
  'expiresAt',
] as const;

async function orderDetails({ orderId }: OrderPlaced, em: EntityManager): Promise<object> {
  return { order: pick(await em.findOne(Order, orderId), ...ORDER_FIELDS) };
}

async function failedChecksOf(
  em: EntityManager,
  parent: { reviewId: string } | { screeningId: string },
): Promise<NamedCheck[]> {
  const findings = inCheckOrder(await em.find(Finding, parent));
  return findings.map(({ checkId, kind, label }) => ({ checkId, kind, label }));
}

/**
 * Fields are named one by one, so that nothing leaves by accident. Drafts, summaries, a handoff's
 * detail, and a trigger's arguments and result stay out. Other types carry only the common fields.
 */
const DETAILS: Record<string, Details> = {
  MessageAdded: messageDetails,
  MessageUpdated: messageDetails,
  MessageRedacted: messageDetails,
  ReactionChanged: async (event: ReactionChanged, em) => ({
    ...(await messageDetails(event, em)),
    author: event.author,
    emoji: event.emoji,
  }),
  DeliveryChanged: async (event: DeliveryChanged, em) => ({
    ...(await messageDetails(event, em)),
    delivery: event.delivery,
    error: event.error,
  }),
  StatusChanged: ({ status, assignee, handoff }: StatusChanged) => ({
    status,
    assignee,
    handoff: pick(handoff, 'reason'),
  }),
  AttentionRaised: ({ itemId, reason }: AttentionRaised) => ({ itemId, reason }),
  AttentionSettled: (event: AttentionSettled) => ({
    ...pick(event, 'itemId', 'reason', 'settledBy'),
  }),
  VisitRated: ({ score }: VisitRated) => ({ score }),
  TagAdded: ({ tag }: TagAdded) => ({ tag }),
  TagRemoved: ({ tag }: TagAdded) => ({ tag }),
  ContactUpdated: ({ changed }: ContactUpdated) => ({ changed }),
  ContactsMerged: ({ contactId, formerId }: ContactsMerged) => ({ contactId, formerId }),
  OrderPlaced: orderDetails,
  OrderStatusChanged: async (event: OrderStatusChanged, em) => ({
    ...pick(event, 'status', 'previousStatus', 'changedBy'),
    ...(await orderDetails(event, em)),
  }),
  async TriggerRan({ runId }: TriggerRan, em) {
    const run = await em.findOne(TriggerRun, runId);
    return { run: pick(run, 'id', 'triggerName', 'effect', 'status') };
  },
  ApprovalRequested: approvalDetails,
  ApprovalClosed: approvalDetails,
  NoteAdded: noteDetails,
  NoteDeleted: noteDetails,
  async MessageScreened({ screeningId }: MessageScreened, em) {
    const screening = await em.findOne(Screening, screeningId);
    const fields = pick(screening, 'id', 'messageId', 'action', 'route');
    const failedChecks = await failedChecksOf(em, { screeningId });
    return { screening: fields && { ...fields, failedChecks } };
  },
  async ReplyReviewed({ reviewId, notice }: ReplyReviewed, em) {
    const review = await em.findOne(Review, reviewId);
    const fields = pick(review, 'id', 'attempt', 'outcome');
    const failedChecks = await failedChecksOf(em, { reviewId });
    const failedKinds = [...new Set(failedChecks.map(({ kind }) => kind))];
    return { notice, review: fields && { ...fields, failedKinds, failedChecks } };
  },
};

async function contactOf(em: EntityManager, conversationId: string): Promise<object | null> {
  const conversation = await em.findOne(Conversation, conversationId);
  if (!conversation?.contactId) return null;
  const contact = await em.findOne(Contact, conversation.contactId);
  return pick(contact, 'id', 'externalId', 'name', 'phone', 'email');
}

/**
 * Built for each try from the rows as they are now, and never stored. Null if the event was deleted
 * meanwhile, which would leave holes where its message and its contact belong.
 */
export async function payloadOf(
  em: EntityManager,
  stored: StoredEvent,
): Promise<WebhookPayload | null> {
  const event = toEvent(stored);
  const { type, at, cursor, conversationId } = event;
  const { position, workspaceId, agentId } = stored;
  const contact = await contactOf(em, conversationId);
  const details = await DETAILS[type]?.(event as never, em);
  if ((await em.count(StoredEvent, { id: stored.id })) === 0) return null;
  return {
    type,
    timestamp: at.toISOString(),
    data: { cursor, position, workspaceId, agentId, conversationId, contact, ...details },
  };
}
