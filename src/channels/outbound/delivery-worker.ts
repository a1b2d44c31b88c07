import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import type { Database } from '../../platform/database/database.js';
import { fromNow } from '../../platform/time/durations.js';
import type { Job, JobHandler, Slot, SqlFragment, SweepTimes } from '../../platform/jobs/job.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import type { Log } from '../../platform/monitoring/log.js';
import { ChannelError } from '../channel-error.js';
import type { ChannelLines, OpenChannel } from '../lines.js';
import { CALL_TIMEOUT_MS } from '../providers/calls.js';
import { noteFailure, noteOwnFault } from './failures.js';
import { findDue, type Due } from './next-part.js';
import { Part } from './part.js';
import { updateDelivery } from './progress.js';

const PRESUMED_DEAD_AFTER_MS = CALL_TIMEOUT_MS + 10_000;
/** Where messages can overtake each other, the next waits this long for a receipt of the last. */
const RECEIPT_WAIT_MS = 3_000;

interface Dependencies {
  db: Database;
  jobs: Jobs;
  log: Log;
  conversations: ConversationStore;
  lines: ChannelLines;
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

async function afterTry(editor: ConversationEditor, part: Part): Promise<void> {
  await editor.tx.em.flush();
  await updateDelivery(editor, part.messageId);
  editor.wakeDelivery();
}

/** Sends a conversation's queued messages, one part at a time and in order. */
export class DeliveryWorker implements JobHandler {
  readonly name = 'delivery';
  readonly concurrency = 200;

  constructor(private readonly deps: Dependencies) {}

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
    const { conversations, lines, jobs } = this.deps;
    const conversation = await conversations.load(conversationId);
    const opened = await lines.open(conversation?.channelId ?? null);
    if (opened && !slot.useFor(opened.channel.id)) return;

    let notReady: ChannelError | null = null;
    if (opened?.provider.checkReady) {
      if (!(await conversations.edit(conversationId, (editor) => findDue(editor, opened)))) return;
      notReady = await probe(opened);
    }

    // The last look at the conversation before a request leaves, so a takeover stops what it can.
    const due = await conversations.edit(conversationId, (editor) =>
      this.start(editor, opened, notReady),
    );
    if (!due || !opened) return;
    const outcome = await this.send(opened, due);

    await conversations.edit(conversationId, (editor) =>
      this.finish(editor, opened, due.part, outcome),
    );
    // Echoes and receipts may have been waiting for this send's id.
    jobs.wake('channel-inbox', { key: opened.channel.id, workspaceId });
  }

  private async start(
    editor: ConversationEditor,
    opened: OpenChannel | null,
    notReady: ChannelError | null,
  ): Promise<Due | null> {
    const due = await findDue(editor, opened);
    if (!due) return null;
    const { part } = due;
    part.tries += 1;
    if (notReady) {
      noteFailure(part, notReady);
      await afterTry(editor, part);
      return null;
    }
    const dueAt = fromNow(PRESUMED_DEAD_AFTER_MS);
    Object.assign(part, { status: 'SENDING', providerId: null, startedAt: new Date(), dueAt });
    return due;
  }

  private send(
    { provider, line }: OpenChannel,
    { part, chat }: Due,
  ): Promise<string | null | ChannelError> {
    return provider.send(line, chat, part.payload, part.id).catch((err: unknown) => {
      if (err instanceof ChannelError) return err;
      this.deps.log.error({ err, messageId: part.messageId }, 'A send crashed');
      return new ChannelError('NO_ANSWER');
    });
  }

  private async finish(
    editor: ConversationEditor,
    { provider }: OpenChannel,
    started: Part,
    outcome: string | null | ChannelError,
  ): Promise<void> {
    const part = await editor.tx.em.findOneOrFail(Part, started.id);
    // If another worker has taken this one for dead, only a success is still news.
    const isStillMine = part.status === 'SENDING' && part.tries === started.tries;
    if (outcome instanceof ChannelError) {
      const wasReady = provider.checkReady !== undefined;
      const note = wasReady ? noteOwnFault : noteFailure;
      if (isStillMine) note(part, outcome);
    } else if (isStillMine || part.status === 'UNCONFIRMED') {
      const dueAt = fromNow(provider.keepsOrder ? 0 : RECEIPT_WAIT_MS);
      Object.assign(part, { status: 'ACCEPTED', providerId: outcome, error: null, dueAt });
    }
    await afterTry(editor, part);
  }
}
