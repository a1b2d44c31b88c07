import type { Masking } from '../../conversations/messages/masking.js';
import type { ChannelEvent, ReceivedBody } from '../channel-event.js';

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
  masking: Masking,
  agentId: string,
  event: ChannelEvent,
): Promise<ChannelEvent> {
  if (event.kind !== 'contact message') return event;
  const texts: string[] = [];
  withTexts(event.body, (text) => {
    texts.push(text);
    return text;
  });
  const { findings, apply } = await masking.maskFor({ agentId }, texts);
  return findings ? { ...event, body: withTexts(event.body, apply), findings } : event;
}
