/** The server went on after the backup, and the restored database knows nothing of what it did. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { Order } from '../catalog/orders/order.js';
import { TIME_TO_CHECK_MS } from '../catalog/orders/receipts.js';
import { WebhookItem } from '../channels/inbound/webhook-item.js';
import { Part } from '../channels/outbound/part.js';
import { changeDelivery } from '../channels/outbound/progress.js';
import { ConversationEditor } from '../conversations/conversation-editor.js';
import { Conversation } from '../conversations/conversation.js';
import type { Handoff } from '../conversations/handoff.js';
import { Message } from '../conversations/messages/message.js';
import type { Transaction } from '../platform/database/database.js';
import { fromNow } from '../platform/time/durations.js';
import { holdReminders } from '../reminders/reminder-data.js';
import { Approval } from '../triggers/approvals/approval.js';
import { closeApproval } from '../triggers/approvals/lifecycle.js';
import { leaveToTeam } from '../triggers/approvals/telling.js';
import { recordRunEnd } from '../triggers/runs/run-outcome.js';
import { TriggerRun } from '../triggers/runs/trigger-run.js';
import { NOBODY } from './nobody.js';
import { endedAs, Outreach } from '../outreach/outreach.js';

const MIN_POSITIONS_SKIPPED = 60_000;
const MIN_ORDERS_SKIPPED = 1000;
const MAY_HAVE_LEFT = 'Os dados foram restaurados de um backup. A mensagem pode já ter saído.';
const MAY_BE_ANSWERED: Handoff = {
  reason: 'INTERNAL_ERROR',
  detail: 'Os dados foram restaurados de um backup. O contato pode já ter recebido resposta.',
};

export interface Held {
  messages: number;
  writes: number;
  conversations: number;
  webhooks: number;
}

/**
 * Positions given out since the backup must not be given again: a subscriber that holds one would
 * skip the new events up to it. One per millisecond is more than a workspace uses, and a second
 * restore of the same file lands beyond the first.
 */
export async function expireCursors(em: EntityManager, takenAt: Date): Promise<void> {
  const skipped = Math.max(MIN_POSITIONS_SKIPPED, Date.now() - takenAt.getTime());
  await em.execute(
    `insert into event_counter (workspace_id, position) select id, 0 from workspace
     on conflict do nothing`,
  );
  await em.execute(
    'update event_counter set position = position + ?, expired_up_to = position + ?',
    [skipped, skipped],
  );
}

/** Contacts and partners hold the numbers given since. People read them, so only one a second. */
export async function skipOrderNumbers(em: EntityManager, takenAt: Date): Promise<void> {
  const seconds = Math.max(0, Math.ceil((Date.now() - takenAt.getTime()) / 1000));
  await em.execute(
    `update workspace set last_skipped_order = ? + greatest(
       last_skipped_order, (select max(number) from sales_order where workspace_id = workspace.id))`,
    [MIN_ORDERS_SKIPPED + seconds],
  );
}

async function editorOf(tx: Transaction, conversationId: string): Promise<ConversationEditor> {
  const conversation = await tx.em.findOneOrFail(Conversation, conversationId);
  return new ConversationEditor(tx, conversation, NOBODY);
}

async function holdMessages(tx: Transaction): Promise<number> {
  const { em } = tx;
  const messages = await em.find(Message, { delivery: 'QUEUED' }, { orderBy: { id: 'asc' } });
  for (const message of messages) {
    const unsent = { messageId: message.id, status: 'QUEUED' } as const;
    await em.nativeUpdate(Part, unsent, { status: 'UNCONFIRMED', error: MAY_HAVE_LEFT });
    const editor = await editorOf(tx, message.conversationId);
    await changeDelivery(editor, message, 'UNCONFIRMED', MAY_HAVE_LEFT);
  }
  // One whose time is still to come cannot have left.
  const due = { dueAt: { $lte: new Date() } };
  const outreaches = await em.nativeUpdate(Outreach, due, endedAs('UNCONFIRMED', MAY_HAVE_LEFT));
  return messages.length + outreaches;
}

async function holdWrites(tx: Transaction): Promise<number> {
  const { em } = tx;
  const untold = await em.find(Approval, { telling: { $ne: null } });
  // The team may have approved it since, and a second yes would run it again.
  for (const approval of await em.find(Approval, { status: 'PENDING' })) {
    await closeApproval(await editorOf(tx, approval.conversationId), approval, 'WITHDRAWN');
  }
  const runs = await em.find(TriggerRun, {
    effect: 'WRITE',
    $or: [{ dueAt: { $ne: null } }, { status: 'AWAITING_APPROVAL' }],
  });
  for (const run of runs) {
    const result = 'The data was restored from a backup, and it may have run since.';
    Object.assign(run, { status: 'UNCONFIRMED', result, mayHaveHappened: true, dueAt: null });
    await recordRunEnd(await editorOf(tx, run.conversationId), run);
  }
  // The contact may have heard these. Of the others they hear once the team says what happened.
  await em.execute('update approval set telling = null where telling is not null');
  for (const { id, conversationId } of untold) {
    await leaveToTeam(await editorOf(tx, conversationId), [id], 'WITH_NEXT_REPLY');
  }
  return runs.length;
}

/** Nobody waits for one, so those that were planned or under way end in silence. */
async function dropFollowUps({ em }: Transaction): Promise<void> {
  await em.execute(
    `update conversation set follow_up_at = null,
       follow_up = follow_up || jsonb_build_object('expiresAt', ?::text)
     where follow_up_at is not null or follow_up is not null`,
    [new Date(0).toISOString()],
  );
}

/** The contact may have been asked since. */
async function dropRatingQuestions({ em }: Transaction): Promise<void> {
  await em.execute('update conversation set rating_due_at = null where rating_due_at is not null');
}

async function holdTurns(tx: Transaction): Promise<number> {
  const { em } = tx;
  // One that a member holds counts too, since its silence would soon return it to the agent.
  const waiting = await em.execute<{ id: string }[]>(
    `select c.id from turn join conversation c on c.id = conversation_id
     where leased_until is not null and c.status = 'AGENT'
       and turn.id::text is distinct from c.follow_up ->> 'turnId'
     union
     select c.id from message join conversation c on c.id = conversation_id
     where is_unanswered and c.status in ('AGENT', 'TEAM')`,
  );
  for (const { id } of waiting) {
    const editor = await editorOf(tx, id);
    if (editor.conversation.mode === 'COPILOT') {
      // It has no queue. Its turn ends as after a takeover, and the member asks again.
      editor.conversation.takeovers += 1;
      await editor.markAnswered();
    } else {
      editor.queueForTeam(MAY_BE_ANSWERED);
    }
  }
  return waiting.length;
}

/** A new turn for one of these would have new idempotency keys, and could repeat a write. */
async function holdWebhooks({ em }: Transaction): Promise<number> {
  const pending = { kind: 'contact message', dueAt: { $ne: null } } as const;
  const items = await em.find(WebhookItem, pending, { populate: ['event'] });
  for (const item of items) {
    if (item.event?.kind === pending.kind) item.event = { ...item.event, handoff: MAY_BE_ANSWERED };
  }
  return items.length;
}

/** They may have been paid since, and the team needs time to mark them again. */
async function holdUnpaidOrders({ em }: Transaction): Promise<void> {
  const expiresAt = fromNow(TIME_TO_CHECK_MS);
  await em.nativeUpdate(Order, { expiresAt: { $lt: expiresAt } }, { expiresAt });
}

/** What was pending has probably been done since, so the team decides, and nothing runs twice. */
export async function holdPendingWork(tx: Transaction): Promise<Held> {
  await dropFollowUps(tx);
  await dropRatingQuestions(tx);
  await holdUnpaidOrders(tx);
  await holdReminders(tx.em);
  return {
    messages: await holdMessages(tx),
    writes: await holdWrites(tx),
    conversations: await holdTurns(tx),
    webhooks: await holdWebhooks(tx),
  };
}
