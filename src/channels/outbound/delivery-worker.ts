import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { AttachmentService } from '../../files/attachment.service.js';
import type { Database, Transaction } from '../../platform/database/database.js';
import { statement } from '../../platform/database/statement.js';
import type { Job, JobHandler, Slot, SqlFragment, SweepTimes } from '../../platform/jobs/job.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import { isStillMine, type LeaseColumns } from '../../platform/jobs/leases.js';
import type { Log } from '../../platform/monitoring/log.js';
import { fromNow } from '../../platform/time/durations.js';
import type { Timings } from '../../platform/timings.js';
import { ChannelError } from '../channel-error.js';
import type { ChannelLines, OpenChannel } from '../lines.js';
import { CALL_TIMEOUT_MS } from '../providers/calls.js';
import { noteFailure, noteOwnFault } from './failures.js';
import { lockDuePart, type Due } from './next-part.js';
import type { Part } from './part.js';
import { selectWaitingForSend } from './pending-webhooks.js';
import { lockPart, updateDelivery, type LockedPart } from './progress.js';
import { StoredFileSender } from './stored-files.js';
import { optOut } from '../../conversations/contacts/opt-out.js';

const LEASE: LeaseColumns = {
  table: 'message_part',
  id: 'id',
  until: 'due_at',
  tries: 'tries',
  isHeld: "status = 'SENDING'",
  requestMs: CALL_TIMEOUT_MS,
};

const selectOtherQueued = statement<
  [conversationId: string, messageId: string],
  { position: number }
>(`
  select position from message where conversation_id = $1 and delivery = 'QUEUED' and id <> $2
  order by position limit 1`);

const selectMayBeDue = statement<[conversationId: string, now: Date]>(`
  select from (select id from message where conversation_id = $1 and delivery = 'QUEUED'
               order by position limit 1) as next
  where $2 >= coalesce((select due_at from message_part where message_id = next.id and status = 'QUEUED'
                        order by position limit 1), '-infinity')`);

/** The provider's id for the message, null if it took it and gave none, or why it did not. */
type Outcome = string | null | ChannelError;

interface Dependencies {
  db: Database;
  jobs: Jobs;
  log: Log;
  conversations: ConversationStore;
  lines: ChannelLines;
  timings: Timings;
  attachments: AttachmentService;
}

async function probe({ provider, line }: OpenChannel): Promise<ChannelError | null> {
  try {
    await provider.checkReady?.(line);
    return null;
  } catch (error) {
    if (error instanceof ChannelError) return error;
    throw error;
  }
}

/** Delivery is woken only if something is queued, and not before it can go. */
async function endTry(locked: LockedPart, otherQueued?: { position: number }): Promise<void> {
  await updateDelivery(locked);
  const { editor, message, part } = locked;
  if (message.delivery !== 'QUEUED' && !otherQueued) return;
  const isNext =
    message.delivery === 'QUEUED' && message.position < (otherQueued?.position ?? Infinity);
  const waitMs = isNext && part.status === 'QUEUED' ? part.dueAt.getTime() - Date.now() : 0;
  if (waitMs > 0) editor.retryDelivery(waitMs);
  else editor.wakeDelivery();
}

/** Sends a conversation's queued messages, one part at a time and in order. */
export class DeliveryWorker implements JobHandler {
  readonly name = 'delivery';
  readonly concurrency = 200;

  private readonly files: StoredFileSender;

  constructor(private readonly deps: Dependencies) {
    this.files = new StoredFileSender(deps.attachments);
  }

  leftBehind({ overdue }: SweepTimes): SqlFragment {
    return [
      `select id, workspace_id from conversation where id in (
         select conversation_id from (
           select distinct on (conversation_id) id, conversation_id, created_at from message
           where delivery = 'QUEUED' order by conversation_id, position) as next
         where created_at < ? and not exists (
           select from message_part where message_id = next.id and status = 'QUEUED' and due_at >= ?)
         union
         select conversation_id from message_part where status = 'SENDING' and due_at < ?)`,
      overdue,
      overdue,
      overdue,
    ];
  }

  async run({ key: conversationId, workspaceId }: Job, slot: Slot): Promise<void> {
    const { db, lines, jobs } = this.deps;
    const [opened, mayBeDue] = await Promise.all([
      lines.openFor(conversationId),
      db.read(selectMayBeDue(conversationId, new Date())),
    ]);
    if (opened && !slot.useFor(opened.channel.id)) return;
    const readiness =
      opened?.provider.checkReady && mayBeDue.length === 0
        ? 'NOT_ASKED'
        : opened && (await probe(opened));

    // The last look at the conversation before a request leaves, so a takeover stops what it can.
    const due = await db.transaction((tx) => this.start(tx, conversationId, opened, readiness));
    if (!due || !opened) return;
    const outcome = await jobs.leases.keep(LEASE, due.part, () => this.send(opened, due));
    await db.transaction((tx) => this.finish(tx, opened, due.part, outcome));

    // Only after the commit, since until then an echo or a receipt can still come and wait.
    const waiting = await db.read(selectWaitingForSend(opened.channel.id));
    if (waiting.length > 0 || due.message.isOutreach) {
      jobs.wake('channel-inbox', { key: opened.channel.id, workspaceId });
    }
  }

  private async start(
    tx: Transaction,
    conversationId: string,
    opened: OpenChannel | null,
    readiness: ChannelError | 'NOT_ASKED' | null,
  ): Promise<Due | null> {
    const { conversations, jobs, timings } = this.deps;
    const due = await lockDuePart({ tx, conversations, timings }, conversationId, opened);
    if (!due) return null;
    const { part, editor } = due;
    // It has come due since the look that spared the provider a probe.
    if (readiness === 'NOT_ASKED') {
      editor.wakeDelivery();
      return null;
    }
    part.tries += 1;
    if (readiness) {
      noteFailure(part, readiness, timings);
      const [otherQueued] = await tx.run(selectOtherQueued(conversationId, part.messageId));
      await endTry(due, otherQueued);
      return null;
    }
    const dueAt = jobs.leases.newEnd(LEASE);
    Object.assign(part, { status: 'SENDING', providerId: null, startedAt: new Date(), dueAt });
    return due;
  }

  private send(opened: OpenChannel, { part, chat }: Due): Promise<Outcome> {
    const { provider, line } = opened;
    const sending = this.files.sendWithFile(opened, part, (message) =>
      provider.send(line, chat, message, part.id),
    );
    return sending.catch((err: unknown) => {
      if (err instanceof ChannelError) return err;
      this.deps.log.error({ err, messageId: part.messageId }, 'A send crashed');
      return new ChannelError('NO_ANSWER');
    });
  }

  private async finish(
    tx: Transaction,
    { provider }: OpenChannel,
    started: Part,
    outcome: Outcome,
  ): Promise<void> {
    const { conversations, timings } = this.deps;
    const [locked, [otherQueued]] = await Promise.all([
      lockPart({ tx, conversations }, started),
      tx.run(selectOtherQueued(started.conversationId, started.messageId)),
    ]);
    if (!locked) return;
    const { part } = locked;
    // If the lease ran out and another worker ended this try, only a success is still news.
    const isMine = isStillMine(part, started, 'SENDING');
    if (outcome instanceof ChannelError) {
      const wasReady = provider.checkReady !== undefined;
      const note = wasReady ? noteOwnFault : noteFailure;
      if (isMine) note(part, outcome, timings);
    } else if (isMine || part.status === 'UNCONFIRMED') {
      const dueAt = fromNow(provider.keepsOrder ? 0 : timings.receiptWaitMs);
      Object.assign(part, { status: 'ACCEPTED', providerId: outcome, error: null, dueAt });
    }
    await endTry(locked, otherQueued);
    if (outcome instanceof ChannelError && outcome.problem === 'OPTED_OUT') {
      await optOut(locked.editor, 'WHATSAPP');
    }
  }
}
