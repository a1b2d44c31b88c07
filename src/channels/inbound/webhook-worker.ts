import type { ConversationStore } from '../../conversations/conversation-store.js';
import { isOutage } from '../../platform/database/connect.js';
import type { Database, Transaction } from '../../platform/database/database.js';
import { fromNow } from '../../platform/time/durations.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../../platform/jobs/job.js';
import type { Jobs } from '../../platform/jobs/jobs.js';
import type { Log } from '../../platform/monitoring/log.js';
import type { ChannelEvent } from '../channel-event.js';
import { Channel } from '../channel.js';
import { takeEcho } from '../outbound/echoes.js';
import { takeReceipt } from '../outbound/receipts.js';
import { WebhookItem } from './webhook-item.js';
import { findNextItem } from './next-item.js';
import { takeContactMessage, takeTypedMessage, type MessageIntake } from './take-message.js';

/** So that one busy channel does not hold a worker, or a stop, for long. */
const ITEMS_PER_RUN = 50;
const MAX_PAUSE_MS = 300_000;
/** Well past the seven days for which Meta repeats a webhook. */
export const KEYS_KEPT_DAYS = 30;

interface Dependencies {
  db: Database;
  jobs: Jobs;
  log: Log;
  conversations: ConversationStore;
  /** Whether the event would bring back something of an erased contact. */
  wasErased(intake: MessageIntake, event: ChannelEvent): Promise<boolean>;
}

async function take(intake: MessageIntake, event: ChannelEvent): Promise<void> {
  if (event.kind === 'contact message') return takeContactMessage(intake, event);
  if (event.kind === 'receipt') return takeReceipt(intake, event);
  const isEcho = await takeEcho(intake, event);
  if (!isEcho && !event.isFromApi) await takeTypedMessage(intake, event);
}

/** Takes a channel's stored events in, one at a time and in the order of their arrival. */
export class WebhookWorker implements JobHandler {
  readonly name = 'channel-inbox';
  readonly concurrency = 8;

  constructor(private readonly deps: Dependencies) {}

  leftBehind({ overdue }: SweepTimes): SqlFragment {
    return [
      `select id, workspace_id from channel
       where id in (select channel_id from channel_inbox_item where due_at < ?)`,
      overdue,
    ];
  }

  async run(job: Job): Promise<void> {
    for (let count = 0; count < ITEMS_PER_RUN; count += 1) {
      if (!(await this.takeNext(job.key))) return;
    }
    this.deps.jobs.wake(this.name, job);
  }

  async forgetOldKeys(): Promise<void> {
    await this.deps.db.query(
      `delete from channel_inbox_item where id in (
         select old.id from channel cross join lateral (
           select id from channel_inbox_item
           where channel_id = channel.id and due_at is null
             and received_at < now() - make_interval(days => ?)
           limit 1000) as old)`,
      [KEYS_KEPT_DAYS],
    );
  }

  /** False when nothing is due. */
  private async takeNext(channelId: string): Promise<boolean> {
    const { db, jobs, conversations: store } = this.deps;
    let item: WebhookItem | null = null;
    try {
      return await db.transaction(async (tx) => {
        item = await this.lockNext(tx, channelId);
        if (!item?.event) return false;
        const channel = await tx.em.findOneOrFail(Channel, channelId);
        const intake = { tx, store, jobs, channel };
        if (!(await this.deps.wasErased(intake, item.event))) await take(intake, item.event);
        Object.assign(item, { event: null, party: null, providerId: null, dueAt: null });
        return true;
      });
    } catch (error) {
      if (!item || isOutage(error)) throw error;
      await this.putOff(item, error);
      return true;
    }
  }

  private async lockNext({ em }: Transaction, channelId: string): Promise<WebhookItem | null> {
    // The agent first, as whoever changes or deletes it does, so that neither waits for the other.
    await em.execute(
      'select from agent where id = (select agent_id from channel where id = ?) for key share',
      [channelId],
    );
    // Unlike "for update", this lets webhooks go on adding items.
    await em.execute('select from channel where id = ? for no key update', [channelId]);
    const item = await findNextItem(em, channelId);
    return item && em.populate(item, ['event']);
  }

  /** It was acknowledged, so it is never dropped. The first failure may be a mere clash. */
  private async putOff({ id, failures }: WebhookItem, err: unknown): Promise<void> {
    const level = failures === 0 ? 'warn' : 'error';
    this.deps.log[level]({ err, itemId: id }, "A channel's event will be tried again");
    const pauseMs = Math.min((2 ** failures - 1) * 1_000, MAX_PAUSE_MS);
    const changes = { failures: failures + 1, dueAt: fromNow(pauseMs) };
    await this.deps.db.fork().nativeUpdate(WebhookItem, { id, dueAt: { $ne: null } }, changes);
  }
}
