/** What a message says, from the object in which WhatsApp keeps it under the name of its type. */
import { z } from 'zod';
import type { MediaType } from '../../../conversations/messages/content.js';
import { isJsonObject, type JsonObject } from '../../../platform/text/json.js';
import { ignored, type ReceivedBody, type Skipped } from '../../channel-event.js';
import { optionalText } from '../fields.js';

export interface RawMessage {
  key: JsonObject;
  messageType: string | null;
  message: JsonObject;
}

/** Names that turn up as a key or as `messageType`, and are no type of message. */
const NOT_TYPES = new Set([
  'messageContextInfo',
  'senderKeyDistributionMessage',
  'base64',
  'mediaUrl',
  'unknown',
]);

/** Nobody waits for an answer to these. An album's pictures follow it, one message each. */
const NOTICES = new Set([
  'reactionMessage',
  'encReactionMessage',
  'protocolMessage',
  'editedMessage',
  'pollUpdateMessage',
  'pinInChatMessage',
  'keepInChatMessage',
  'placeholderMessage',
  'albumMessage',
  'call',
  'callLogMesssage', // WhatsApp's own spelling.
]);

const MEDIA_TYPES = new Map<string, MediaType>([
  ['imageMessage', 'IMAGE'],
  ['stickerMessage', 'IMAGE'],
  ['audioMessage', 'AUDIO'],
  ['videoMessage', 'VIDEO'],
  ['ptvMessage', 'VIDEO'],
  ['documentMessage', 'DOCUMENT'],
]);

const fileFields = z.object({
  caption: optionalText,
  fileName: optionalText,
  mimetype: optionalText,
});

const words = z.string().refine((text) => text.trim() !== '');
const wordsOrText = z.union([words, z.object({ text: words }).transform(({ text }) => text)]);

function choice(title: string): ReceivedBody {
  return { kind: 'CHOICE', title };
}

const buttonReply = z
  .object({ selectedDisplayText: words })
  .transform(({ selectedDisplayText }) => choice(selectedDisplayText));

const location = z
  .object({
    degreesLatitude: z.number(),
    degreesLongitude: z.number(),
    name: optionalText,
    address: optionalText,
  })
  .transform(({ degreesLatitude, degreesLongitude, name, address }): ReceivedBody => {
    return {
      kind: 'LOCATION',
      latitude: degreesLatitude,
      longitude: degreesLongitude,
      name,
      address,
    };
  });

const READERS = new Map<string, z.ZodType<ReceivedBody>>([
  ['conversation', words.transform((text): ReceivedBody => ({ kind: 'TEXT', text }))],
  ['templateButtonReplyMessage', buttonReply],
  ['buttonsResponseMessage', buttonReply],
  [
    'interactiveResponseMessage',
    z.object({ body: wordsOrText }).transform(({ body }) => choice(body)),
  ],
  ['listResponseMessage', z.object({ title: words }).transform(({ title }) => choice(title))],
  ['locationMessage', location],
]);

/** A source is stored unmasked, and a download needs neither these nor a quoted message. */
const WRITTEN_FIELDS = new Set(['caption', 'fileName', 'title', 'contextInfo']);

function withoutWords(content: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(content).filter(([name]) => !WRITTEN_FIELDS.has(name)));
}

function readFile(
  { key, message }: RawMessage,
  type: string,
  mediaType: MediaType,
): ReceivedBody | undefined {
  const content = message[type];
  if (!isJsonObject(content)) return undefined;

  const { caption, fileName, mimetype } = fileFields.parse(content);
  const base64 = optionalText.parse(message.base64);
  const source = base64 ? { base64 } : { key, message: { [type]: withoutWords(content) } };
  return { kind: 'FILE', mediaType, caption, fileName, mimeType: mimetype, source };
}

export function readBody(raw: RawMessage): ReceivedBody | Skipped {
  const names = [raw.messageType, ...Object.keys(raw.message)];
  const type = names.find((name) => name && !NOT_TYPES.has(name));
  if (!type) return ignored('a message without content');
  if (NOTICES.has(type)) return ignored(`a notice (${type})`);

  const mediaType = MEDIA_TYPES.get(type);
  const body = mediaType
    ? readFile(raw, type, mediaType)
    : READERS.get(type)?.safeParse(raw.message[type]).data;
  return body ?? { kind: 'UNSUPPORTED', providerType: /^\w{1,60}$/.test(type) ? type : 'unknown' };
}
