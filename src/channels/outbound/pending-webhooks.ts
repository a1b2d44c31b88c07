/** What delivery needs to know about the webhooks that a channel has stored and not yet taken in. */
import { statement } from '../../platform/database/statement.js';
import type { Party } from '../channel-event.js';

/** An item that fails more often than this no longer holds the agent's messages back. */
const FAILURES_WAITED_FOR = 3;

/** Messages from the business's phone that are no known echo. Each may be a takeover. */
export const selectPossibleTakeovers = statement<[channelId: string | null], { party: Party }>(`
  select party from channel_inbox_item item
  where channel_id = $1 and due_at is not null
    and kind = 'own message' and failures <= ${FAILURES_WAITED_FOR}
    and (select true from message_part
         where channel_id = $1 and provider_id = item.provider_id limit 1) is null`);

/** One row if an echo or a receipt is pending, and so may be waiting for a send's id. */
export const selectWaitingForSend = statement<[channelId: string]>(`
  select from channel_inbox_item
  where channel_id = $1 and due_at is not null and kind <> 'contact message'
  order by id limit 1`);
