import { LockMode } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { NIL } from 'uuid';
import { Order } from '../../catalog/orders/order.js';
import { Conversation } from '../../conversations/conversation.js';
import type { ConversationService } from '../../conversations/conversation.service.js';
import { StoredEvent } from '../../conversations/events/stored-event.js';
import type { Transaction } from '../../platform/database/database.js';
import type { Platform } from '../../platform/platform.js';
import { DAY_MS, fromNow, HOUR_MS } from '../../platform/time/durations.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../../platform/jobs/job.js';
import { countVisits } from '../../reports/counting/count-visits.js';
import { unlinkVisits } from '../../reports/counting/release.js';
import { WITHOUT_BUYER } from '../erasure/erase-contact.js';
import { RetentionPolicy } from './retention-policy.js';
import { trimConversation } from './trim-conversation.js';

const PASS_EVERY_MS = HOUR_MS;
/** So that one workspace's backlog does not hold the worker, or a stop, for long. */
const BATCHES_PER_RUN = 20;
const CONTACTS_PER_BATCH = 200;

/** An opt-out stays, or the business would soon write first again. */
const HAS_NOTHING_LEFT = `
  opted_out_at is null and not exists (select from outreach where contact_id = contact.id) and
  not exists (select from conversation where contact_id = contact.id)
  and not exists (select from sales_order where contact_id = contact.id)`;

interface Dependencies extends Pick<Platform, 'db' | 'jobs'> {
  conversationService: ConversationService;
}

interface Pass {
  tx: Transaction;
  policy: RetentionPolicy;
  cutoff: Date;
}

/** Call it last, since every commit with an event in the workspace waits for this row. */
async function expireCursors(em: EntityManager, workspaceId: string, upTo: number): Promise<void> {
  await em.flush();
  await em.execute(
    'update event_counter set expired_up_to = ? where workspace_id = ? and expired_up_to < ?',
    [upTo, workspaceId, upTo],
  );
}

/** One at a time, since a merge or an erasure locks a contact's orders in an order of its own. */
async function expireOrder({ tx: { em }, policy, cutoff }: Pass): Promise<boolean> {
  const next = { workspaceId: policy.workspaceId, number: { $gt: policy.orderNumber } };
  const order = await em.findOne(Order, next, { orderBy: { number: 'asc' } });
  if (!order || order.createdAt >= cutoff) return false;

  await em.nativeUpdate(Order, order.id, WITHOUT_BUYER);
  policy.orderNumber = order.number;
  return true;
}

/** One that became a message goes with that message. */
async function expireOutreaches({ tx: { em }, policy, cutoff }: Pass): Promise<boolean> {
  const deleted = await em.execute(
    `delete from outreach where id in (
       select id from outreach where workspace_id = ? and message_id is null and ended_at < ?
       limit ? for update skip locked)
     returning id`,
    [policy.workspaceId, cutoff, CONTACTS_PER_BATCH],
  );
  return deleted.length > 0;
}

async function expireContacts({ tx: { em }, policy, cutoff }: Pass): Promise<boolean> {
  // One that is locked may be getting a conversation right now.
  const found = await em.execute<{ id: string }[]>(
    `select id from contact
     where workspace_id = ? and id > ? and created_at < ? and ${HAS_NOTHING_LEFT}
     order by id limit ? for update skip locked`,
    [policy.workspaceId, policy.contactId ?? NIL, cutoff, CONTACTS_PER_BATCH],
  );
  const ids = found.map(({ id }) => id);
  if (ids.length === 0) return false;

  // Asked again, since the search above does not see what was committed while it ran.
  await em.execute(`delete from contact where id in (?) and ${HAS_NOTHING_LEFT}`, [ids]);
  policy.contactId = ids.at(-1) ?? null;
  return true;
}

/**
 * Deletes what is older than a workspace's period. Every change to a conversation has an event, so
 * the workspace's oldest events lead to all that is due, and no conversation has to be searched.
 */
export class RetentionWorker implements JobHandler {
  readonly name = 'retention';
  readonly concurrency = 1;

  constructor(private readonly deps: Dependencies) {}

  leftBehind({ now }: SweepTimes): SqlFragment {
    return [
      'select workspace_id as key, workspace_id from retention_policy where due_at <= ?',
      now,
    ];
  }

  async run(job: Job): Promise<void> {
    const { db, jobs } = this.deps;
    for (let count = 0; count < BATCHES_PER_RUN; count += 1) {
      if (!(await db.transaction((tx) => this.deleteBatch(tx, job.workspaceId)))) return;
    }
    jobs.wake(this.name, job);
  }

  /** False when the pass is over, or another node is at it. */
  private async deleteBatch(tx: Transaction, workspaceId: string): Promise<boolean> {
    const policy = await tx.em.findOne(
      RetentionPolicy,
      { workspaceId, dueAt: { $lte: new Date() } },
      { lockMode: LockMode.PESSIMISTIC_PARTIAL_WRITE },
    );
    if (!policy) return false;

    // From when the pass was due, or a busy workspace would age faster than its pass could end.
    const cutoff = new Date(policy.dueAt.getTime() - policy.days * DAY_MS);
    const pass = { tx, policy, cutoff };
    if (await this.expireEvents(pass)) return true;
    if (await expireOrder(pass)) return true;
    if (await expireOutreaches(pass)) return true;
    if (await expireContacts(pass)) return true;

    policy.lastFinishedAt = new Date();
    policy.dueAt = fromNow(PASS_EVERY_MS);
    policy.eventPosition = 0;
    policy.contactId = null;
    return false;
  }

  private async expireEvents(pass: Pass): Promise<boolean> {
    const { tx, policy, cutoff } = pass;
    const { workspaceId } = policy;
    const next = { workspaceId, position: { $gt: policy.eventPosition } };
    const event = await tx.em.findOne(StoredEvent, next, { orderBy: { position: 'asc' } });
    if (!event?.position || event.at >= cutoff) return false;

    if (event.conversationId === null) {
      await tx.em.nativeDelete(StoredEvent, event.id);
      await expireCursors(tx.em, workspaceId, event.position);
    } else if ((await this.expireIn(pass, event.conversationId)) === 'has more') {
      return true;
    }
    // The event may have been held back, and then waits for the next pass.
    policy.eventPosition = event.position;
    return true;
  }

  private async expireIn(
    { tx, cutoff }: Pass,
    conversationId: string,
  ): Promise<'done' | 'has more'> {
    const { em } = tx;
    const lock = { lockMode: LockMode.PESSIMISTIC_WRITE } as const;
    const conversation = await em.findOne(Conversation, conversationId, lock);
    if (!conversation) return 'done';

    // Reports keep their totals, so nothing goes before it is counted.
    if (!(await countVisits(em, conversation.workspaceId))) return 'has more';
    await unlinkVisits(em, [conversationId], cutoff);

    const { expiredUpTo, hasMore } = await trimConversation(em, conversation, cutoff);
    if (!(await em.findOne(StoredEvent, { conversationId }))) {
      this.deps.conversationService.announceDeletion(tx, conversation);
      em.remove(conversation);
    }
    await expireCursors(em, conversation.workspaceId, expiredUpTo);
    return hasMore ? 'has more' : 'done';
  }
}
