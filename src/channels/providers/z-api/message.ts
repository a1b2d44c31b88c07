/** Reads a ReceivedCallback, which also carries the business's own messages and notices. */
import { z } from 'zod';
import type { AdReferral } from '../../../conversations/ad-referral.js';
import type { JsonObject } from '../../../platform/text/json.js';
import {
  ignored,
  unknownPayload,
  type ContactMessage,
  type OwnMessage,
  type Party,
  type ReceivedBody,
  type Skipped,
} from '../../channel-event.js';
import { optionalText, partyOf } from '../fields.js';
import { bodyOf } from './message-body.js';

const flag = z.boolean().catch(false);

/** Always with its suffix, so that its digits cannot pass for a phone. */
const lid = optionalText.transform((text) => (text && /^\d+$/.test(text) ? `${text}@lid` : text));

const envelope = z.object({
  messageId: optionalText,
  phone: optionalText,
  chatLid: lid,
  senderLid: lid,
  senderName: optionalText,
  momment: z.coerce.number().positive().nullable().catch(null),
  fromMe: flag,
  fromApi: flag,
  isEdit: flag,
  externalAdReply: z
    .object({
      title: optionalText,
      sourceId: optionalText,
      sourceUrl: optionalText,
      sourceType: optionalText,
      ctwaClid: optionalText,
    })
    .nullable()
    .catch(null),
});
type Envelope = z.infer<typeof envelope>;

/** The keys that mark what no agent answers, with the words for the log. */
const IGNORED_KEYS = {
  isGroup: 'group message',
  isNewsletter: 'newsletter',
  broadcast: 'broadcast',
  notification: 'notice',
  reaction: 'reaction',
  waitingMessage: 'placeholder',
};

const GROUP_OR_BROADCAST = /-group$|^\d+-\d+$|@g\.us$|broadcast$|@newsletter$/;

function partyOfChat({ phone, chatLid, senderLid, fromMe }: Envelope): Party | null {
  // The sender of an own message is the business.
  const lids = fromMe ? [chatLid] : [chatLid, senderLid];
  const isBareLid = lids.includes(`${phone}@lid`);
  return partyOf(isBareLid ? null : phone, ...lids);
}

function referralOf({ externalAdReply: ad }: Envelope): AdReferral | null {
  // WhatsApp uses the same card for some previews of links, which name no ad.
  if (!ad || !(ad.sourceId || ad.ctwaClid || ad.sourceType === 'ad')) return null;
  return {
    sourceId: ad.sourceId,
    sourceUrl: ad.sourceUrl,
    headline: ad.title,
    clickId: ad.ctwaClid,
    businessAccountId: null,
  };
}

function textOf(body: ReceivedBody): string | null {
  if (body.kind === 'TEXT') return body.text;
  return body.kind === 'FILE' ? body.caption : null;
}

/** An edit may come with the id of the message that it changes, and must not pass for a repeat. */
function asEdit(message: ContactMessage): ContactMessage | Skipped {
  const text = textOf(message.body);
  if (!text) return ignored('edit without text');
  const id = `${message.id}:edit:${message.writtenAt ?? 0}`;
  return { ...message, id, body: { kind: 'TEXT', text } };
}

export function readMessage(payload: JsonObject): ContactMessage | OwnMessage | Skipped {
  const mark = Object.entries(IGNORED_KEYS).find(([key]) => payload[key]);
  if (mark) return ignored(mark[1]);

  const fields = envelope.parse(payload);
  if (GROUP_OR_BROADCAST.test(fields.phone ?? '')) return ignored('group or broadcast');
  const party = partyOfChat(fields);
  if (!fields.messageId || !party) return unknownPayload('message without an id or a chat');

  const written = { id: fields.messageId, party, writtenAt: fields.momment };
  const body = bodyOf(payload);
  if (fields.fromMe) {
    if (fields.isEdit) return ignored('edit of an own message');
    // Taking it for a reply from the team would silence the agent.
    if (!body) return ignored('own message without content');
    return { kind: 'own message', ...written, body, isFromApi: fields.fromApi };
  }

  const message: ContactMessage = {
    kind: 'contact message',
    ...written,
    body: body ?? { kind: 'UNSUPPORTED', providerType: 'unknown' },
    name: fields.senderName,
    referral: referralOf(fields),
  };
  return fields.isEdit ? asEdit(message) : message;
}
