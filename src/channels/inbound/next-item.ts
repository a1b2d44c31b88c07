/**
 * Chooses the stored event that a channel takes in next. An echo or a receipt can overtake the
 * answer to its send, which alone tells its id. So one with an unknown id waits for the sends that
 * were under way as it came, and may have caused it. So does a contact's message for an outreach,
 * since a "Confirmo" answers only a reminder that is known to have left.
 */
import type { Transaction } from '../../platform/database/database.js';
import { statement } from '../../platform/database/statement.js';
import type { ChannelEvent, Party } from '../channel-event.js';
import { isSameParty, mayBeSameParty } from '../chats/identity.js';
import type { PartIds } from '../outbound/part.js';
import type { WebhookItem } from './webhook-item.js';

const ITEMS_LOOKED_AT = 200;
const CLOCK_SKEW_MS = 1_000;

export interface NextItem extends Pick<WebhookItem, 'id' | 'failures'> {
  event: ChannelEvent;
  /** For an echo or a receipt, the part whose send returned its id. */
  part: PartIds | null;
  /** Whether another item was due too. One that comes later wakes the worker itself. */
  hasMore: boolean;
  isOutreachUnderWay: boolean;
}

interface DueItem extends Pick<WebhookItem, 'id' | 'kind' | 'party' | 'receivedAt'> {
  isOfKnownSend: boolean;
}

interface Send extends Party {
  startedAt: Date;
  isOutreach: boolean;
  /** False once its worker's lease has run out, when no answer will tell its id. */
  isHeld: boolean;
}

type ChannelNow = [channelId: string, now: Date];

const IS_DUE = 'channel_id = $1 and due_at <= $2';
const PART_OF_ITEM = `from message_part
  where item.kind <> 'contact message' and channel_id = $1 and provider_id = item.provider_id`;
const IS_OUTREACH = '(select is_outreach from message where id = message_id)';
const SELECT_ITEM = `
  select id, failures, event,
    (select json_build_object('id', id, 'messageId', message_id, 'conversationId', conversation_id)
     ${PART_OF_ITEM} limit 1) as part,
    exists (select from channel_inbox_item where ${IS_DUE} and id <> item.id) as "hasMore",
    exists (select from message_part where channel_id = $1 and status = 'SENDING' and ${IS_OUTREACH})
      as "isOutreachUnderWay"
  from channel_inbox_item item where ${IS_DUE}`;

const selectOldest = statement<ChannelNow, NextItem>(`${SELECT_ITEM} order by id limit 1`);
const selectById = statement<[...ChannelNow, id: string], NextItem>(`${SELECT_ITEM} and id = $3`);
const selectDue = statement<ChannelNow, DueItem>(`
  select id, kind, party, received_at as "receivedAt",
    (select true ${PART_OF_ITEM} limit 1) is not null as "isOfKnownSend"
  from channel_inbox_item item where ${IS_DUE} order by id limit ${ITEMS_LOOKED_AT}`);
const selectSendsUnderWay = statement<ChannelNow, Send>(`
  select started_at as "startedAt", phone, opaque_id as "opaqueId",
    ${IS_OUTREACH} as "isOutreach", due_at > $2 as "isHeld"
  from message_part join channel_chat using (conversation_id)
  where channel_id = $1 and status = 'SENDING'`);

function mayComeFrom({ kind, party, receivedAt }: DueItem, send: Send): boolean {
  const wasUnderWay = send.startedAt.getTime() < receivedAt.getTime() + CLOCK_SKEW_MS;
  const matters = kind === 'contact message' ? send.isOutreach : send.isHeld;
  return matters && wasUnderWay && (!party || mayBeSameParty(send, party));
}

/** Behind an item that waits, so does the rest of its chat. */
function firstThatNeedNotWait(items: DueItem[], sends: Send[]): DueItem | undefined {
  const waiting: Party[] = [];
  for (const item of items) {
    const { party } = item;
    if (party && waiting.some((other) => isSameParty(other, party))) continue;
    if (item.isOfKnownSend || !sends.some((send) => mayComeFrom(item, send))) return item;
    if (party) waiting.push(party);
  }
  return undefined;
}

/** The oldest due item that need not wait. */
export async function findNextItem(tx: Transaction, channelId: string): Promise<NextItem | null> {
  const now = new Date();
  const [oldest] = await tx.run(selectOldest(channelId, now));
  if (!oldest) return null;
  if (oldest.event.kind === 'contact message' ? !oldest.isOutreachUnderWay : oldest.part)
    return oldest;

  // The sends are read after the items, so that none is missed that any of them comes from.
  const [items, sends] = await Promise.all([
    tx.run(selectDue(channelId, now)),
    tx.run(selectSendsUnderWay(channelId, now)),
  ]);
  const next = firstThatNeedNotWait(items, sends);
  if (!next) return null;
  // Read again even if it is the oldest, since its send may have returned in the meantime.
  const [item] = await tx.run(selectById(channelId, now, next.id));
  return item ?? null;
}
