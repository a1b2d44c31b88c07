import { LockMode, type EntityManager } from '@mikro-orm/postgresql';
import { DateTime } from 'luxon';
import pMap from 'p-map';
import { dayAndTimeOf } from '../../actions/feegow/times.js';
import { Channel } from '../../channels/channel.js';
import type { ConversationStore } from '../../conversations/conversation-store.js';
import { Integration } from '../../integrations/integration.js';
import { VendorError } from '../../integrations/vendor.js';
import { doublingPause } from '../../platform/jobs/backoff.js';
import type { Job, JobHandler, SqlFragment, SweepTimes } from '../../platform/jobs/job.js';
import { isStillMine, type Claim, type LeaseColumns } from '../../platform/jobs/leases.js';
import { ofCalendars } from '../../platform/reasons/combine.js';
import type { Fault } from '../../platform/reasons/reasons.js';
import { fromNow, MINUTE_MS, SECOND_MS } from '../../platform/time/durations.js';
import type { Timings } from '../../platform/timings.js';
import type { RecheckDependencies } from '../recheck.js';
import { Reminder } from '../reminder.js';
import { ReminderRule } from '../rule.js';
import { failedIds } from '../sending/failed.js';
import { queueDue, type QueueDependencies } from '../sending/queue-due.js';
import { withdrawStale } from '../sending/withdraw-stale.js';
import { openSource } from '../sources.js';
import { aheadOf, latestById, needsDetails, takeScan, type Scan } from './compare.js';

const SCAN_EVERY_MS = 5 * MINUTE_MS;
const RETRIES = { firstMs: 30 * SECOND_MS, maxMs: SCAN_EVERY_MS };
/** Past the reminders' own reach, so that on a Friday the page knows Monday. */
const DAYS_AHEAD = 3;
const DETAILS = { perScan: 100, concurrency: 4, failuresPerScan: 4 };

const LEASE: LeaseColumns = {
  table: 'reminder_rule',
  id: 'id',
  until: 'leased_until',
  tries: 'tries',
  isHeld: 'leased_until is not null',
};
const IS_DUE = 'not is_paused and due_at <= ? and (leased_until is null or leased_until < ?)';

interface Dependencies extends RecheckDependencies, QueueDependencies {
  timings: Timings;
  conversations: ConversationStore;
}

interface Reading {
  scan?: Scan;
  error?: Fault;
  /** Some details are left for the next scan. */
  isPartial?: boolean;
}

function causeOf(error: unknown): Fault {
  if (error instanceof VendorError) return error.report;
  throw error;
}

/** Null when the rule was paused or deleted meanwhile, or another worker has it. */
async function store(
  em: EntityManager,
  claim: Claim,
  { scan, error, isPartial }: Reading,
): Promise<ReminderRule | null> {
  const rule = await em.findOne(ReminderRule, claim.id, { lockMode: LockMode.PESSIMISTIC_WRITE });
  if (!rule || rule.isPaused || !isStillMine(rule, claim)) return null;
  rule.error = error?.message ?? null;
  rule.errorReport = error ?? null;
  rule.failures = error ? rule.failures + 1 : 0;
  if (!scan) return rule;

  await takeScan(em, rule, scan);
  if (!isPartial) {
    const { date } = dayAndTimeOf(DateTime.fromJSDate(scan.until, { zone: scan.agent.timeZone }));
    Object.assign(rule, { scannedAt: scan.startedAt, knownThrough: date });
    if (!error) rule.restoredAt = null;
  }
  return rule;
}

/** Reads a rule's appointments every few minutes, and whenever a reminder falls due. */
export class ReminderScans implements JobHandler {
  readonly name = 'reminders';
  readonly concurrency = 5;

  constructor(private readonly deps: Dependencies) {}

  leftBehind({ now }: SweepTimes): SqlFragment {
    return [`select id, workspace_id from reminder_rule where ${IS_DUE}`, now, now];
  }

  async run({ key: id }: Job): Promise<void> {
    const { db, jobs } = this.deps;
    const claim = await jobs.leases.claim(LEASE, id, [IS_DUE, new Date(), new Date()]);
    const claimed = claim && (await db.fork().findOne(ReminderRule, id));
    if (!claim || !claimed) return;
    const dueAt = await jobs.leases.keep(LEASE, claim, () => this.scan(claimed, claim));

    // Unless another scan was asked for meanwhile.
    const unasked = { id, tries: claim.tries, dueAt: { $lt: new Date(Number(claimed.dueAt) + 1) } };
    await db.fork().nativeUpdate(ReminderRule, unasked, { dueAt });
    await jobs.leases.setEnd(LEASE, claim, null);
  }

  /** Gives when to scan next. */
  private async scan(claimed: ReminderRule, claim: Claim): Promise<Date> {
    const { db, timings } = this.deps;
    const reading = await this.read(claimed).catch((error: unknown): Reading => ({
      error: causeOf(error),
    }));
    const rule = await db.transaction(({ em }) => store(em, claim, reading));
    if (!rule) return new Date();

    const usualMs = reading.isPartial ? RETRIES.firstMs : SCAN_EVERY_MS;
    const pauseMs = rule.failures > 0 ? doublingPause(timings, RETRIES, rule.failures) : usualMs;
    if (!reading.scan) return fromNow(pauseMs);
    await withdrawStale(this.deps);
    return new Date(Math.min(await queueDue(this.deps, rule), Date.now() + pauseMs));
  }

  private async read(rule: ReminderRule): Promise<Reading> {
    const em = this.deps.db.fork();
    const integration = await em.findOne(Integration, rule.integrationId);
    const channel = await em.findOne(Channel, rule.channelId);
    const agent = channel && (await this.deps.agents.load(channel.agentId));
    if (!integration || !agent) return {};

    const source = openSource(this.deps, integration, agent.timeZone);
    const now = DateTime.now().setZone(agent.timeZone);
    const end = now.plus({ minutes: rule.minutesBefore, days: DAYS_AHEAD }).endOf('day');
    const [startedAt, until] = [now.toJSDate(), end.toJSDate()];
    const { appointments, unread } = await source.during(now, end);
    const found = appointments
      .filter(({ startsAt }) => startsAt > startedAt)
      .sort((a, b) => a.startsAt.getTime() - b.startsAt.getTime());

    const known = latestById(
      await em.find(Reminder, aheadOf(rule, startedAt), { orderBy: { id: 'asc' } }),
    );
    const failed = await failedIds(em, rule);
    const wanted = source.hasDetailsAtHand
      ? found
      : found
          .filter((each) => needsDetails(each, known.get(each.id), failed))
          .slice(0, DETAILS.perScan);
    const details: Scan['details'] = new Map();
    const errors: Fault[] = [];
    // One record that cannot be read must not hold back everyone after it.
    const readDetails = async (each: Scan['found'][number]): Promise<void> => {
      if (errors.length >= DETAILS.failuresPerScan) return;
      await each.details().then(
        (read) => details.set(each.id, read),
        (error: unknown) => errors.push(causeOf(error)),
      );
    };
    await pMap(wanted, readDetails, DETAILS);
    const isPartial = !source.hasDetailsAtHand && wanted.length === DETAILS.perScan;
    const scan = {
      startedAt,
      until,
      agent,
      found,
      details,
      unread: unread.map((each) => each.professional),
    };
    return { scan, error: ofCalendars(unread) ?? errors[0], isPartial };
  }
}
