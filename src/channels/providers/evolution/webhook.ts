import { z } from 'zod';
import type { AdReferral } from '../../../conversations/ad-referral.js';
import { isJsonObject, type JsonObject } from '../../../platform/text/json.js';
import {
  connectionNotice,
  forAnotherNumber,
  ignored,
  typedIn,
  unknownPayload,
  type ChannelEvent,
  type Party,
  type Receipt,
  type ReceivedQuote,
  type Skipped,
} from '../../channel-event.js';
import {
  NOT_A_PERSON,
  optionalText,
  partyOf,
  quoteOf,
  reactionOf,
  unixSeconds,
} from '../fields.js';
import { readBody, unwrap } from './message-body.js';
import type { EvolutionLine } from './settings.js';

/** Crivo does not subscribe to these, but an operator may have. */
const OTHER_EVENTS = new Set(['labels.association', 'messages.edited', 'messages.delete', 'call']);

const STATUSES = new Map<string, Receipt['status']>([
  ['SERVER_ACK', 'SENT'],
  ['DELIVERY_ACK', 'DELIVERED'],
  ['READ', 'READ'],
  ['PLAYED', 'READ'],
  ['ERROR', 'FAILED'],
]);

/** Leaves out `apikey`, so that nothing further on can keep it. */
const envelope = z.object({
  event: z.string(),
  instance: z.string(),
  /** The business's number, whoever wrote. */
  sender: optionalText,
  data: z.unknown().optional(),
});

const messageKey = z.object({
  id: z.string().min(1),
  remoteJid: z.string(),
  remoteJidAlt: optionalText,
  senderPn: optionalText,
  fromMe: z.boolean().catch(false),
});

/** A 64-bit number may come in two halves. Seconds fit in the lower one. */
const timestamp = z.preprocess((time) => (isJsonObject(time) ? time.low : time), unixSeconds);

const adReferral = z
  .object({
    externalAdReply: z.object({
      sourceType: optionalText,
      sourceId: optionalText,
      sourceUrl: optionalText,
      title: optionalText,
      ctwaClid: optionalText,
    }),
  })
  // WhatsApp uses the same card for some previews of links, which name no ad.
  .refine(({ externalAdReply: ad }) => ad.sourceId ?? ad.ctwaClid ?? ad.sourceType === 'ad')
  .transform(({ externalAdReply: ad }): AdReferral => ({
    sourceId: ad.sourceId,
    sourceUrl: ad.sourceUrl,
    headline: ad.title,
    clickId: ad.ctwaClid,
    businessAccountId: null,
  }));

const anyObject = z.custom<JsonObject>(isJsonObject).catch({});

const messageData = z.object({
  key: messageKey,
  pushName: optionalText,
  messageType: optionalText,
  message: anyObject,
  messageTimestamp: timestamp.catch(null),
  contextInfo: anyObject,
});

const reaction = z.object({ key: anyObject, text: optionalText });

const statusData = z.object({
  keyId: z.string().min(1),
  remoteJid: z.string().catch(''),
  fromMe: z.boolean().catch(true),
  status: z.string(),
});

/** Versions differ in which field holds the phone and which the LID, so suffixes decide. */
function partyOfKey(key: z.infer<typeof messageKey>, business: string | null): Party | null {
  if (!partyOf(key.remoteJid)) return null;

  // The business's own number, taken for an alias, would merge all its contacts into one.
  const ownPhone = partyOf(business)?.phone;
  const aliases = key.fromMe ? [key.remoteJidAlt] : [key.remoteJidAlt, key.senderPn];
  const contactAliases = aliases.filter((alias) => !ownPhone || partyOf(alias)?.phone !== ownPhone);
  return partyOf(key.remoteJid, ...contactAliases);
}

function quoteIn({ stanzaId, quotedMessage }: JsonObject): ReceivedQuote | undefined {
  const body = readBody(unwrap(anyObject.parse(quotedMessage)), { key: {}, base64: null });
  return quoteOf(optionalText.parse(stanzaId), body.kind === 'skipped' ? null : typedIn(body));
}

function readMessage({ event, sender, data }: z.infer<typeof envelope>): ChannelEvent | Skipped {
  const parsed = messageData.safeParse(data);
  if (!parsed.success) return unknownPayload('a message without a key');
  const { key, pushName, messageType, message, messageTimestamp, contextInfo } = parsed.data;

  if (NOT_A_PERSON.test(key.remoteJid)) return ignored('a group, broadcast or newsletter');
  const party = partyOfKey(key, sender);
  if (!party) return unknownPayload('a message from an unknown kind of address');

  const { id, remoteJid, fromMe } = key;
  const about = { id, party, writtenAt: messageTimestamp };
  const isFromApi = event === 'send.message';
  const isOwn = isFromApi || fromMe;
  const inner = unwrap(message, messageType);
  if (inner.type === 'reactionMessage') {
    const { key: target, text } = reaction.parse(anyObject.parse(inner.content));
    return reactionOf({ ...about, isOwn }, target.id, text);
  }

  const base64 = optionalText.parse(message.base64);
  const body = readBody(inner, { key: { id, remoteJid, fromMe }, base64 });
  if (body.kind === 'skipped') return body;

  // Evolution copies the context out of the content, but not out of a wrapper, and 2.4 not at all.
  const context = {
    ...contextInfo,
    ...anyObject.parse(anyObject.parse(inner.content).contextInfo),
  };
  const written = { ...about, body, quote: quoteIn(context) };
  if (isOwn) return { kind: 'own message', ...written, isFromApi };
  const referral = adReferral.safeParse(context).data ?? null;
  return { kind: 'contact message', ...written, name: pushName, referral };
}

function readStatus(data: unknown): Receipt | Skipped {
  const update = statusData.safeParse(data).data;
  if (!update) return unknownPayload('an update without an id or a status');
  if (NOT_A_PERSON.test(update.remoteJid)) return ignored('a status outside a direct chat');
  if (!update.fromMe) return ignored("the status of a contact's message");
  if (update.status === 'PENDING') return ignored('a pending status');

  const status = STATUSES.get(update.status);
  if (!status) return unknownPayload('an unknown status');
  const failure = status === 'FAILED' ? ({ problem: 'REFUSED', code: null } as const) : null;
  return { kind: 'receipt', id: update.keyId, status, reference: null, failure };
}

function readEvent(line: EvolutionLine, payload: unknown): ChannelEvent | Skipped {
  const call = envelope.safeParse(payload).data;
  if (!call) return unknownPayload('a payload without an event or an instance');
  if (call.instance !== line.config.instance) return forAnotherNumber();

  const { event } = call;
  if (event === 'messages.upsert' || event === 'send.message') return readMessage(call);
  if (event === 'messages.update') return readStatus(call.data);
  if (event === 'connection.update') return connectionNotice(`an event (${event})`);
  if (OTHER_EVENTS.has(event)) return ignored(`an event (${event})`);
  return unknownPayload(/^[a-z._-]{1,40}$/.test(event) ? `an event (${event})` : 'an event');
}

/** Evolution posts one event at a time. */
export function read(line: EvolutionLine, payload: unknown): (ChannelEvent | Skipped)[] {
  return [readEvent(line, payload)];
}
