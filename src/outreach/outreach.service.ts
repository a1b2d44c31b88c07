import type { EntityManager } from '@mikro-orm/postgresql';
import { z } from 'zod';
import type { AgentService } from '../agents/agent.service.js';
import { Channel } from '../channels/channel.js';
import type { ChannelLines, OpenChannel } from '../channels/lines.js';
import { idempotencyKey, templateMessage } from '../conversations/messages/template-fields.js';
import { asTeamMember, type TeamMember } from '../conversations/team-member.js';
import type { Database } from '../platform/database/database.js';
import type { Page, PageRequest } from '../platform/database/paging.js';
import type { Transaction } from '../platform/database/transaction.js';
import { conflict, invalid, notFound } from '../platform/errors.js';
import { parseId } from '../platform/ids.js';
import type { Jobs } from '../platform/jobs/jobs.js';
import { ago, DAY_MS, fromNow } from '../platform/time/durations.js';
import { givenFields, parseInput, text } from '../platform/validation.js';
import {
  reachesAgent,
  requirePermission,
  withinReach,
  type Actor,
  type Staff,
} from '../workspaces/actor.js';
import { nextDaytime } from '../platform/time/daytime.js';
import { zoneOf } from './time-zone.js';
import { listOutreaches } from './outreach-list.js';
import type { OutreachFilter, OutreachInput } from './outreach.inputs.js';
import { endedAs, Outreach, type OutreachContent, type OutreachOrigin } from './outreach.js';
import { lockRecipient, requirePhone } from './recipient.js';
import type { Templates } from './templates/templates.js';

const fields = z.object({
  name: text(200).optional(),
  text: text(4_096, 'LIMIT_EXCEEDED').optional(),
  idempotencyKey,
});

export type NewOutreach = OutreachContent & {
  workspaceId: string;
  channelId: string;
  origin: OutreachOrigin;
  /** As `readTypedPhone` takes it. Anything else throws an InputError. */
  phone: string;
  name?: string | null;
  sendAt: Date;
  /** If it has not become a message by then, it never does. */
  expiresAt?: Date | null;
  idempotencyKey?: string | null;
  /** It does not wait for daytime. */
  isForNow?: boolean;
  sender?: TeamMember;
};

interface Dependencies {
  db: Database;
  jobs: Jobs;
  agents: AgentService;
  lines: ChannelLines;
  templates: Templates;
}

type Keyed = Pick<NewOutreach, 'channelId' | 'origin' | 'idempotencyKey'>;

async function findRepeat(
  em: EntityManager,
  { channelId, origin, idempotencyKey: key }: Keyed,
): Promise<Outreach | null> {
  return key ? em.findOne(Outreach, { channelId, origin, idempotencyKey: key }) : null;
}

function requireSameNumber(outreach: Outreach, phone: string): Outreach {
  if (outreach.phone !== phone) throw conflict(['input', 'idempotencyKey'], 'OUTREACH_KEY_REUSED');
  return outreach;
}

export class OutreachService {
  constructor(private readonly deps: Dependencies) {}

  /**
   * For other code, so it checks no access. A key that is known gives the first outreach back, and
   * one to a contact who has opted out is stored as `OPTED_OUT`.
   */
  async enqueue(tx: Transaction, given: NewOutreach): Promise<Outreach> {
    const { name, isForNow = false, ...own } = given;
    const { workspaceId, channelId, sendAt } = own;
    const phone = requirePhone(own.phone, ['phone']);
    // Two copies of one request lock the same contact, so the second finds the first.
    const contact = await lockRecipient(tx.em, workspaceId, { phone, name });
    const repeat = await findRepeat(tx.em, given);
    if (repeat) return repeat;
    const outreach = tx.em.create(Outreach, {
      ...own,
      phone,
      isForNow,
      contactId: contact.id,
      dueAt: sendAt,
    });
    if (contact.isOptedOut) Object.assign(outreach, endedAs('OPTED_OUT'));
    await tx.em.flush();
    if (sendAt <= new Date()) {
      tx.afterCommit(() => this.deps.jobs.wake('outreach', { key: channelId, workspaceId }));
    }
    return outreach;
  }

  /** For other code. False when it was no longer scheduled. `reason` is for the team, in Portuguese. */
  async callOff(tx: Transaction, id: string, reason: string | null = null): Promise<boolean> {
    const scheduled = { id, state: 'SCHEDULED' } as const;
    return (await tx.em.nativeUpdate(Outreach, scheduled, endedAs('CANCELLED', reason))) > 0;
  }

  async send(actor: Actor, input: OutreachInput): Promise<Outreach> {
    const { db, agents } = this.deps;
    const staff = requirePermission(actor, 'CONVERSATIONS_WRITE');
    const { channelId, phone: typed, template, sendAt: asked, ...others } = input;
    const { name, text: words, ...given } = parseInput(fields, givenFields(others), ['input']);
    const phone = requirePhone(typed, ['input', 'phone']);
    const opened = await this.open(staff, channelId, ['input', 'channelId']);
    const { channel } = opened;
    const keyed = {
      channelId: channel.id,
      origin: 'DIRECT',
      idempotencyKey:
        given.idempotencyKey ??
        parseInput(idempotencyKey, template?.idempotencyKey ?? undefined, [
          'input',
          'template',
          'idempotencyKey',
        ]),
    } as const;
    // Before the checks, since what let the first copy through may have changed by now.
    const repeat = await findRepeat(db.fork(), keyed);
    if (repeat) return requireSameNumber(repeat, phone);

    if (asked && (asked < ago(DAY_MS) || asked > fromNow(366 * DAY_MS))) {
      throw invalid(['input', 'sendAt'], 'OUTREACH_TIME_OUT_OF_RANGE');
    }
    const sendAt = asked ?? new Date();
    const isForNow = sendAt <= new Date();
    const content = await this.contentOf(opened, words, template);
    if (isForNow && 'text' in content) await this.requireOpenWindow(opened, phone);
    const zone = await zoneOf(agents, channel);

    return db.transaction(async (tx) => {
      // Requests with one key and two numbers share no contact to wait on.
      await tx.em.execute('select pg_advisory_xact_lock(hashtext(?), hashtext(?))', [
        channel.id,
        keyed.idempotencyKey ?? phone,
      ]);
      const outreach = await this.enqueue(tx, {
        ...{ ...keyed, ...content, phone, name, sendAt, isForNow },
        workspaceId: staff.workspaceId,
        sender: asTeamMember(staff),
      });
      requireSameNumber(outreach, phone);
      if (outreach.state === 'OPTED_OUT') throw conflict(['input', 'phone'], 'CONTACT_OPTED_OUT');
      // The worker would find out too, but the answer should say when it will really go.
      if (!isForNow && outreach.dueAt) outreach.dueAt = nextDaytime(outreach.dueAt, zone);
      return outreach;
    });
  }

  async cancel(actor: Actor, id: string): Promise<Outreach> {
    // The result is the whole outreach, so whoever cancels one must be allowed to read it too.
    requirePermission(actor, 'CONVERSATIONS_WRITE');
    const found = await this.find(actor, id);
    if (!found) throw notFound(['id'], 'outreach');
    return this.deps.db.transaction(async (tx) => {
      await this.callOff(tx, found.id);
      const outreach = await tx.em.findOne(Outreach, found.id);
      if (outreach?.state !== 'CANCELLED') throw conflict(['id'], 'OUTREACH_NOT_SCHEDULED');
      return outreach;
    });
  }

  async find(actor: Actor, id: string): Promise<Outreach | null> {
    const { db, lines } = this.deps;
    const staff = requirePermission(actor, 'CONVERSATIONS_READ');
    const where = { id: parseId(id, ['id']), workspaceId: staff.workspaceId };
    const outreach = await db.fork().findOne(Outreach, where);
    const channel = outreach && (await lines.load(outreach.channelId));
    return channel && reachesAgent(staff, channel.agentId) ? outreach : null;
  }

  list(actor: Actor, filter: OutreachFilter, page: PageRequest): Promise<Page<Outreach>> {
    return listOutreaches(
      this.deps.db,
      requirePermission(actor, 'CONVERSATIONS_READ'),
      filter,
      page,
    );
  }

  channels(actor: Actor): Promise<Channel[]> {
    const staff = requirePermission(actor, 'CONVERSATIONS_READ', 'CONVERSATIONS_WRITE');
    return this.deps.db.fork().find(Channel, withinReach(staff), { orderBy: { id: 'asc' } });
  }

  async open(staff: Staff, channelId: string, field: string[]): Promise<OpenChannel> {
    const opened = await this.deps.lines.open(parseId(channelId, field));
    if (
      opened?.channel.workspaceId !== staff.workspaceId ||
      !reachesAgent(staff, opened.channel.agentId)
    ) {
      throw notFound(field, 'channel');
    }
    return opened;
  }

  private async contentOf(
    opened: OpenChannel,
    words: string | undefined,
    template: OutreachInput['template'],
  ): Promise<OutreachContent> {
    if (words !== undefined && !template) return { text: words };
    if (words !== undefined || !template) throw invalid(['input'], 'OUTREACH_TEXT_OR_TEMPLATE');
    const field = ['input', 'template'];
    const given = parseInput(templateMessage, givenFields(template), field);
    return { template: await this.deps.templates.complete(opened, given, field) };
  }

  private async requireOpenWindow(
    { channel, provider }: OpenChannel,
    phone: string,
  ): Promise<void> {
    if (provider.windowHours === null) return;
    const open = await this.deps.db.query(
      `select from conversation join channel_identity identity using (workspace_id, contact_id)
       where workspace_id = ? and identity.key = ? and channel_id = ? and window_ends_at > ?`,
      [channel.workspaceId, phone, channel.id, new Date()],
    );
    if (open.length === 0) throw conflict(['input', 'text'], 'OUTREACH_NEEDS_TEMPLATE');
  }
}
