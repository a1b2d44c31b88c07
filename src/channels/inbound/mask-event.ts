import type { Masking } from '../../conversations/messages/masking.js';
import { byContact, selectRecentWhere } from '../../conversations/messages/recent.js';
import type { Database } from '../../platform/database/database.js';
import type { ChannelEvent, ReceivedBody } from '../channel-event.js';
import type { Channel } from '../channel.js';
import { keysOf } from '../chats/identity.js';

const selectRecentOfParty = selectRecentWhere(`conversation_id = (
  select id from conversation
  where channel_id = $4 and contact_id in (
    select contact_id from channel_identity where workspace_id = $1 and key in ($2, $3))
  order by last_activity_at desc limit 1)`);

/** The body with `change` applied to each text that the contact chose. */
function withTexts(body: ReceivedBody, change: (text: string) => string): ReceivedBody {
  const ifAny = (text: string | null): string | null => text && change(text);
  switch (body.kind) {
    case 'TEXT':
      return { ...body, text: change(body.text) };
    case 'CHOICE':
      return { ...body, title: change(body.title) };
    case 'FILE':
      return { ...body, caption: ifAny(body.caption), fileName: ifAny(body.fileName) };
    case 'LOCATION':
      return { ...body, name: ifAny(body.name), address: ifAny(body.address) };
    case 'UNSUPPORTED':
      return body;
  }
}

/** The event as the webhook queue may store it. */
export async function maskEvent(
  { db, masking }: { db: Database; masking: Masking },
  { id, workspaceId, agentId }: Pick<Channel, 'id' | 'workspaceId' | 'agentId'>,
  event: ChannelEvent,
): Promise<ChannelEvent> {
  if (event.kind !== 'contact message') return event;
  const texts: string[] = [];
  withTexts(event.body, (text) => {
    texts.push(text);
    return text;
  });
  const [key, otherKey] = keysOf(event.party);
  const { findings, apply } = await masking.maskFor({ agentId }, texts, async () => [
    ...(await db.read(selectRecentOfParty(workspaceId, key, otherKey, id))),
    ...texts.map(byContact),
  ]);
  return findings ? { ...event, body: withTexts(event.body, apply), findings } : event;
}
