import type { EntityDictionary } from '@mikro-orm/core';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { STATUS_SQL } from '../outreach/outreach.js';
import type { Database } from '../platform/database/database.js';
import { pageSize, toPage, type Page, type PageRequest } from '../platform/database/paging.js';
import { decodeCursor, encodeCursor } from '../platform/graphql/cursors.js';
import { fromNow } from '../platform/time/durations.js';
import { parseInput } from '../platform/validation.js';
import { requirePermission, type Actor } from '../workspaces/actor.js';
import type { WorkspaceService } from '../workspaces/workspace.service.js';
import {
  ReminderStatus,
  type ReminderCount,
  type ReminderDay,
  type ReminderObstacle,
  type ReminderSource,
} from './day.js';
import { Reminder } from './reminder.js';
import { TOO_LATE_MS } from './timing.js';

const TIME_AND_ID = /^\d\d:\d\d [\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/;

const OBSTACLE = `case
  when r.is_erased then 'ERASED'
  when r.phone is null then 'NO_PHONE'
  when contact.opted_out_at is not null or sending = 'OPTED_OUT' then 'OPTED_OUT'
  when r.is_held then 'RESTORED'
  when sending in ('FAILED', 'UNCONFIRMED', 'CANCELLED') then 'NOT_DELIVERED'
  when r.sent_at is null and (sending = 'EXPIRED' or r.starts_at <= ?) then 'TOO_LATE'
  when r.sent_at is null and r.outreach_id is not null and sending is null then 'NOT_DELIVERED' end`;

/** Takes the time by which it is too late, the workspace, the day and the only agent in reach. */
const OF_DAY = `
  select r.*, obstacle, case
    when r.is_declined then 'DECLINED'
    when r.is_cancelled then 'CANCELLED'
    when r.is_confirmed then 'CONFIRMED'
    when obstacle is not null then 'UNREACHABLE'
    when r.sent_at is null or sending = 'QUEUED' then 'PENDING'
    else 'SILENT' end as status
  from reminder r
    left join channel_identity known on known.workspace_id = r.workspace_id and known.key = r.phone
    left join contact on contact.id = known.contact_id
    left join lateral (select ${STATUS_SQL} from outreach where id = r.outreach_id) as o (sending) on true
    cross join lateral (select ${OBSTACLE}) as found (obstacle)
  where r.workspace_id = ? and r.date = ? and r.agent_id = coalesce(?, r.agent_id)
    and (r.sent_at is not null or r.integration_id in (select integration_id from reminder_rule))`;

interface Standing {
  status: ReminderStatus;
  obstacle: ReminderObstacle | null;
}

export type ShownReminder = Reminder & Standing;

interface Day {
  date: string;
  workspaceId: string;
  agentId: string | null;
}

function valuesOf({ workspaceId, date, agentId }: Day): unknown[] {
  return [fromNow(TOO_LATE_MS), workspaceId, date, agentId];
}

export class ReminderDayService {
  constructor(private readonly deps: { db: Database; workspaces: WorkspaceService }) {}

  async summarize(actor: Actor, asked: string | null): Promise<ReminderDay> {
    const { db } = this.deps;
    const day = await this.dayOf(actor, asked);
    const counted = await db.query<ReminderCount>(
      `select status, count(*)::int from (${OF_DAY}) as shown group by status`,
      valuesOf(day),
    );
    const sources = await db.query<ReminderSource>(
      `select rule.id as "ruleId", integration.name, is_paused as "isPaused", error,
         error_report as "errorReport",
         scanned_at as "scannedAt", coalesce(known_through >= ?, false) as "hasReachedDay"
       from reminder_rule rule join integration on integration.id = rule.integration_id
         join channel on channel.id = rule.channel_id
       where rule.workspace_id = ? and channel.agent_id = coalesce(?, channel.agent_id)
       order by rule.id`,
      [day.date, day.workspaceId, day.agentId],
    );
    return {
      date: day.date,
      counts: Object.values(ReminderStatus).map(
        (status) => counted.find((each) => each.status === status) ?? { status, count: 0 },
      ),
      sources: sources.map((each) => ({
        ...each,
        scannedAt: each.scannedAt && new Date(each.scannedAt),
      })),
    };
  }

  async list(
    actor: Actor,
    filter: { date: string | null; status: ReminderStatus | null },
    page: PageRequest,
  ): Promise<Page<ShownReminder>> {
    const day = await this.dayOf(actor, filter.date);
    const after = page.after ? decodeCursor(Reminder.name, TIME_AND_ID, page.after, 'after') : '';
    const em = this.deps.db.fork();
    const rows = await em.execute<(EntityDictionary<Reminder> & Standing)[]>(
      `select * from (${OF_DAY}) as shown
       where status = coalesce(?, status) and (time || ' ' || id) collate "C" > ?
       order by time, id limit ?`,
      [...valuesOf(day), filter.status ?? null, after, pageSize(page) + 1],
    );
    const shown = rows.map(({ status, obstacle, ...row }) =>
      Object.assign(em.map(Reminder, row), { status, obstacle }),
    );
    return toPage(shown, page, ({ time, id }) => encodeCursor(Reminder.name, `${time} ${id}`));
  }

  private async dayOf(actor: Actor, asked: string | null | undefined): Promise<Day> {
    const { workspaceId, agentId } = requirePermission(actor, 'CONVERSATIONS_READ');
    if (asked != null)
      return { workspaceId, agentId, date: parseInput(z.iso.date(), asked, ['date']) };
    const { timeZone } = await this.deps.workspaces.load(workspaceId);
    const tomorrow = DateTime.now().setZone(timeZone).plus({ days: 1 });
    return { workspaceId, agentId, date: tomorrow.toFormat('yyyy-MM-dd') };
  }
}
