/** Reads a stretch of a workspace's events as the few things that matter to a visit. */
import type { EntityManager } from '@mikro-orm/postgresql';
import { ALREADY_BOOKED } from '../../actions/calendar/schedule.js';
import { ALREADY_HAD } from '../../actions/feegow/booking.js';
import type { ConversationStatus } from '../../conversations/conversation.js';
import type { HandoffReason } from '../../conversations/handoff.js';
import type { TeamMember } from '../../conversations/team-member.js';
import type { ResultKind } from '../visit.js';

export interface Stretch {
  workspaceId: string;
  after: number;
  upTo: number;
}

/**
 * `NOTICE` is a text that Crivo sends by itself, such as the confirmation of an opt-out. `UNASKED` is
 * an outreach, a reminder, a follow-up or the news of an approval.
 */
type Voice = 'CONTACT' | 'AGENT' | 'TEAM' | 'NOTICE' | 'UNASKED' | 'RATING';

type Detail =
  | {
      type: 'MESSAGE';
      id: string;
      position: number;
      voice: Voice;
      member: TeamMember | null;
      writtenMs: number;
      neverLeft: boolean;
    }
  /** A message was stopped, or queued again. */
  | { type: 'DELIVERY'; position: number; voice: Voice }
  | { type: 'STATUS'; status: ConversationStatus; member: TeamMember | null }
  | { type: 'HANDOFF'; id: string; reason: HandoffReason }
  | { type: 'RESULT'; id: string; kind: ResultKind };

export type Happening = Detail & {
  conversationId: string;
  agentId: string;
  channel: string;
  eventPosition: number;
  at: Date;
};

/** For a row named `message`. */
export const VOICE = `case
  when is_rating then 'RATING'
  when is_outreach then case
    when sender is null and not exists (select from outreach where message_id = message.id)
    then 'NOTICE' else 'UNASKED' end
  when author = 'AGENT' and turn_id is not null and not exists (
    select from message asked where turn_id = message.turn_id and author = 'CONTACT' offset 0)
    then 'UNASKED'
  else author end`;

/**
 * A message that an outage held up was written earlier. Under a minute the two clocks may just
 * differ, and past a week, when Meta stops trying, the channel's is more likely wrong.
 */
export const WRITTEN_MS = `1000 * date_part('epoch', case
  when created_at - written_at between interval '1 minute' and interval '7 days' then written_at
  else created_at end)`;

export const NEVER_LEFT = `coalesce(delivery in ('FAILED', 'CANCELLED'), false)`;

const MESSAGE = `
  select created_at as at, jsonb_build_object(
    'type', 'MESSAGE', 'id', id, 'position', position, 'member', sender, 'voice', ${VOICE},
    'writtenMs', round(${WRITTEN_MS}), 'neverLeft', ${NEVER_LEFT}) as detail
  from message where event.type = 'MessageAdded' and id = (event.data ->> 'messageId')::uuid`;

const DELIVERY = `
  select event.at, jsonb_build_object('type', 'DELIVERY', 'position', position, 'voice', ${VOICE})
  from message
  where event.type = 'DeliveryChanged' and id = (event.data ->> 'messageId')::uuid
    and event.data ->> 'delivery' in ('CANCELLED', 'FAILED', 'QUEUED')`;

/** Out of hours the status stays `AGENT`, and at the opening a second event keeps the place. */
const STATUS = `
  select event.at, case
    when event.data ->> 'status' in ('WAITING_TEAM', 'AGENT') and event.data ->> 'handoff' is not null
    then jsonb_build_object('type', 'HANDOFF', 'id', event.id, 'reason', event.data #> '{handoff,reason}')
    else jsonb_build_object('type', 'STATUS', 'status', event.data -> 'status', 'member', event.data -> 'assignee')
    end
  where event.type = 'StatusChanged' and event.data ->> 'keepsPlace' is null`;

/**
 * Asking again for what is booked or confirmed already succeeds too, and changes nothing. A slot may
 * be booked anew another day, while a confirmation names its appointment.
 */
const APPOINTMENT = `
  select created_at, jsonb_build_object('type', 'RESULT', 'id', coalesce(retry_of_id, id), 'kind', kind)
  from trigger_run run join (values
    ('GOOGLE_CALENDAR', 'SCHEDULE', 'BOOKING'), ('GOOGLE_CALENDAR', 'CONFIRM', 'CONFIRMATION'),
    ('FEEGOW', 'CREATE_APPOINTMENT', 'BOOKING'), ('FEEGOW', 'CONFIRM_APPOINTMENT', 'CONFIRMATION')
  ) as known (type, subtype, kind) on (type, subtype) = (action ->> 'type', action ->> 'subtype')
  where event.type = 'TriggerRan' and id = (event.data ->> 'runId')::uuid and status = 'SUCCEEDED'
    and strpos(coalesce(result, ''), ?) = 0 and strpos(coalesce(result, ''), ?) = 0
    and not exists (
      select from trigger_run earlier
      where conversation_id = run.conversation_id and id < run.id and status = 'SUCCEEDED'
        and (kind = 'CONFIRMATION' or created_at > run.created_at - interval '24 hours')
        and action ->> 'subtype' = subtype and arguments::text = run.arguments::text offset 0)`;

const ORDER = `
  select event.at, jsonb_build_object('type', 'RESULT', 'id', event.data -> 'orderId', 'kind', 'ORDER')
  where event.type = 'OrderPlaced'`;

const HAPPENINGS = `
  select event.conversation_id as "conversationId", event.agent_id as "agentId", found.detail,
    event.position::float as "eventPosition", date_part('epoch', found.at) * 1000 as ms,
    coalesce(
      (select channel_id::text from conversation where id = event.conversation_id),
      (select 'WEBCHAT' from webchat_visit where conversation_id = event.conversation_id),
      'API') as channel
  from conversation_event event
    cross join lateral (${[MESSAGE, DELIVERY, STATUS, APPOINTMENT, ORDER].join(' union all ')} limit 1) as found
  where event.workspace_id = ? and event.position > ? and event.position <= ? and event.mode = 'LIVE'
  order by event.position`;

type Row = Omit<Happening, 'at' | 'type'> & { detail: Detail; ms: number };

export async function readHappenings(
  em: EntityManager,
  { workspaceId, after, upTo }: Stretch,
): Promise<Happening[]> {
  const values = [ALREADY_BOOKED, ALREADY_HAD, workspaceId, after, upTo];
  const rows = await em.execute<Row[]>(HAPPENINGS, values);
  return rows.map(({ detail, ms, ...row }) => ({
    ...row,
    ...detail,
    at: new Date(Math.round(ms)),
  }));
}
