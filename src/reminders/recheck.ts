/** Reads single appointments again, just before something depends on them. */
import { LockMode, type EntityManager, type FilterQuery } from '@mikro-orm/postgresql';
import type { Details, ListedAppointment } from '../actions/feegow/appointment-list.js';
import type { AgentService } from '../agents/agent.service.js';
import { Integration } from '../integrations/integration.js';
import { VendorError } from '../integrations/vendor.js';
import { readTypedPhone } from '../detectors/phones/typed-phone.js';
import type { Platform } from '../platform/platform.js';
import { Reminder, UNSENT } from './reminder.js';
import { ReminderRule } from './rule.js';
import { openSource, type SourceServices } from './sources.js';

export interface RecheckDependencies extends SourceServices, Pick<Platform, 'db' | 'jobs'> {
  agents: AgentService;
}

export const EARLIEST_FIRST = { orderBy: { startsAt: 'asc', id: 'asc' } } as const;

/** Always in one order, so that no two transactions wait for each other. */
export function lockReminders(
  em: EntityManager,
  where: FilterQuery<Reminder>,
): Promise<Reminder[]> {
  const lockMode = LockMode.PESSIMISTIC_WRITE;
  return em.find(Reminder, where, { lockMode, orderBy: { id: 'asc' }, refresh: true });
}

/** When the agent's time zone changes, Google keeps the instant and Feegow the clock's time. */
export function isAtItsTime({ startsAt, date, time }: Reminder, found: ListedAppointment): boolean {
  return (
    startsAt.getTime() === found.startsAt.getTime() || (date === found.date && time === found.time)
  );
}

/** A time that has been reminded may be typed over with another patient's name and phone. */
export function isSameVisit(
  reminder: Reminder,
  found: ListedAppointment,
  details?: Details,
): boolean {
  if (!isAtItsTime(reminder, found)) return false;
  if (!details || reminder.sentAt === null || reminder.isErased) return true;
  return details.name === reminder.name || readTypedPhone(details.phone ?? '') === reminder.phone;
}

/** For an appointment that is still the same visit. */
export function takeNews(reminder: Reminder, found: ListedAppointment, details?: Details): void {
  const { professional, isConfirmed, isInDoubt } = found;
  if (isConfirmed && !reminder.isConfirmed) reminder.isDeclined = false;
  Object.assign(reminder, { professional, isConfirmed });
  if (!isInDoubt) Object.assign(reminder, { isCancelled: false, wasUnmarked: true });
  else if (details) reminder.isCancelled = details.isLeftover ?? reminder.wasUnmarked;
  if (!details || reminder.isErased) return;
  reminder.name = details.name;
  const phone = readTypedPhone(details.phone ?? '');
  if (phone === reminder.phone || (phone === null && reminder.sentAt !== null)) return;
  // Whatever was queued, sent or answered was another number's.
  Object.assign(reminder, { ...UNSENT, phone, conversationId: null, isDeclined: false });
}

async function read(
  deps: RecheckDependencies,
  reminder: Reminder,
): Promise<{ found: ListedAppointment; details?: Details } | null> {
  const integration = await deps.db.fork().findOne(Integration, reminder.integrationId);
  const agent = await deps.agents.load(reminder.agentId);
  if (!integration || !agent) return null;
  const source = openSource(deps, integration, agent.timeZone);
  const found = await source.find(reminder.appointmentId);
  if (!found || !isAtItsTime(reminder, found)) return null;
  const needsDetails = source.hasDetailsAtHand || reminder.sentAt === null || found.isInDoubt;
  const details = needsDetails ? await found.details() : undefined;
  return isSameVisit(reminder, found, details) ? { found, details } : null;
}

/** Brings the rows and these copies of them up to date. False when a source could not be read. */
export async function recheck(deps: RecheckDependencies, reminders: Reminder[]): Promise<boolean> {
  for (const reminder of reminders) {
    const checkedAt = new Date();
    const news = await read(deps, reminder).catch((error: unknown) => {
      if (!(error instanceof VendorError)) throw error;
      return 'unread' as const;
    });
    if (news === 'unread') return false;

    const { id, integrationId } = reminder;
    const hasGone = await deps.db.transaction(async ({ em }) => {
      const [row] = await lockReminders(em, { id });
      if (!row) return void (reminder.isCancelled = true);
      const stood = !row.isCancelled;
      if (news) takeNews(row, news.found, news.details);
      // Only a scan brings one back, since it alone knows whether another row has taken its place.
      row.isCancelled ||= !news || !stood;
      row.checkedAt = checkedAt;
      Object.assign(reminder, row);
      return stood && row.isCancelled;
    });
    if (hasGone) await scanSoon(deps, integrationId);
  }
  return true;
}

/** A scan that is under way is followed by another. */
export async function scanSoon(
  { db, jobs }: Pick<Platform, 'db' | 'jobs'>,
  integrationId: string,
): Promise<void> {
  const em = db.fork();
  const rule = await em.findOne(ReminderRule, { integrationId });
  if (!rule) return;
  await em.nativeUpdate(ReminderRule, rule.id, { dueAt: new Date() });
  jobs.wake('reminders', { key: rule.id, workspaceId: rule.workspaceId });
}
