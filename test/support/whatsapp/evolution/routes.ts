/** Evolution API's endpoints, on a server that does not store messages. */
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { SECRET_HEADER } from '../../../../src/channels/provider.js';
import { API_KEY, INSTANCE, INSTANCE_ID, sendReply } from './payloads.js';

const ERRORS = {
  400: 'Bad Request',
  401: 'Unauthorized',
  404: 'Not Found',
  500: 'Internal Server Error',
};

export function failure(status, message) {
  return { status, body: { status, error: ERRORS[status], response: { message } } };
}

const CONNECTION_CLOSED = failure(400, ['Error: Connection Closed']);

const filled = z.string().regex(/\S/);
const number = z.string().regex(/^\d+(@s\.whatsapp\.net|@lid|@g\.us)?$/);
const urlOrBase64 = z.union([z.url({ protocol: /^https?$/ }), z.base64().min(1)]);

function distinctItems(item) {
  const areDistinct = (items) =>
    new Set(items.map((one) => JSON.stringify(one))).size === items.length;
  return z.array(item).min(1).refine(areDistinct, 'contains duplicate item');
}

/** A JID is used as given. A bare number may lose its ninth digit. */
function addressOf(given) {
  if (given.includes('@')) return given.replace('@s.whatsapp.net', '');
  const [, area, rest] = /^55(\d\d)9([789]\d{7})$/.exec(given) ?? [];
  return Number(area) >= 31 ? `55${area}${rest}` : given;
}

function checked(shape, handle) {
  return (body, fake) => {
    const { data, error } = z.object(shape).safeParse(body);
    if (data) return handle(data, fake);
    return failure(400, [error.issues.map(({ path, message }) => `${path.join('.')} ${message}`)]);
  };
}

/** For what needs the socket to WhatsApp. */
function online(shape, handle) {
  return checked({ number, ...shape }, (body, fake) =>
    fake.isConnected ? handle(body, addressOf(body.number), fake) : CONNECTION_CLOSED,
  );
}

function sending(shape, describe) {
  return online({ delay: z.int().optional(), ...shape }, (body, to, fake) =>
    fake.unknownNumbers.includes(to)
      ? failure(400, [{ jid: `${to}@s.whatsapp.net`, exists: false, number: body.number }])
      : fake.accept({ to, ...describe(body) }, (sent) => ({ status: 201, body: sendReply(sent) })),
  );
}

const button = z.object({ type: z.literal('reply'), displayText: filled, id: filled });
const row = z.object({ rowId: filled, title: filled, description: filled.optional() });

const webhookSettings = z.object({
  enabled: z.boolean(),
  url: z.url(),
  headers: z.record(z.string(), z.string()).optional(),
  byEvents: z.boolean().optional(),
  base64: z.boolean().optional(),
  events: z.array(
    z.enum(['MESSAGES_UPSERT', 'MESSAGES_UPDATE', 'SEND_MESSAGE', 'CONNECTION_UPDATE']),
  ),
});

const receivedMessage = z.object({
  key: z.object({ id: filled }),
  message: z.record(z.string(), z.any()).optional(),
});

function getBase64({ message: { key, message } }, fake) {
  if (!message) return failure(400, ['Message not found']);
  const file = fake.files.get(key.id);
  if (!file || !isDeepStrictEqual(message[file.type]?.mediaKey, file.content.mediaKey)) {
    return failure(400, ['Error: Failed to fetch stream']);
  }
  const { mimetype, caption, fileName = key.id, fileLength } = file.content;
  const base64 = Buffer.from(file.bytes).toString('base64');
  const about = { mediaType: file.type, fileName, caption, size: { fileLength }, mimetype };
  return { status: 201, body: { ...about, base64, buffer: null } };
}

function handleLabel({ labelId, action }, address, fake) {
  const ids = fake.chatLabels.get(address) ?? new Set();
  if (action === 'add') ids.add(labelId);
  else ids.delete(labelId);
  fake.chatLabels.set(address, ids);

  const numberJid = address.includes('@') ? address : `${address}@s.whatsapp.net`;
  return { body: { numberJid, labelId, [action]: true } };
}

function connectionState(_body, fake) {
  const offline = fake.isPairing ? 'connecting' : 'close';
  return {
    body: { instance: { instanceName: INSTANCE, state: fake.isConnected ? 'open' : offline } },
  };
}

/** A closed instance waits two seconds for its code, and answers without it if WhatsApp is slower. */
function startPairing(body, fake) {
  if (fake.isConnected) return connectionState(body, fake);
  const wasPairing = fake.isPairing;
  fake.isPairing = true;
  if (!wasPairing) return { body: { count: 0 } };
  return { body: { pairingCode: null, code: '2@example', base64: fake.qrCode, count: 1 } };
}

const ROUTES = {
  'POST /message/sendText': sending({ text: filled }, ({ text }) => ({ kind: 'text', text })),

  'POST /message/sendButtons': sending(
    { title: filled, description: z.string().optional(), buttons: z.array(button).min(1).max(3) },
    ({ description, buttons }) => ({
      kind: 'buttons',
      text: description,
      options: buttons.map(({ displayText }) => displayText),
    }),
  ),

  'POST /message/sendList': sending(
    {
      title: filled,
      description: z.string().optional(),
      buttonText: filled,
      footerText: filled,
      sections: distinctItems(z.object({ title: filled, rows: distinctItems(row) })),
    },
    ({ description, sections }) => ({
      kind: 'list',
      text: description,
      options: sections.flatMap(({ rows }) => rows.map(({ title }) => title)),
    }),
  ),

  'POST /message/sendMedia': sending(
    {
      mediatype: z.enum(['image', 'document', 'video', 'audio']),
      media: urlOrBase64,
      caption: z.string().optional(),
      fileName: z.string().optional(),
    },
    ({ mediatype, media, caption, fileName }) => ({
      kind: mediatype,
      url: media,
      text: caption,
      fileName,
    }),
  ),

  'POST /message/sendWhatsAppAudio': sending({ audio: urlOrBase64 }, ({ audio }) => ({
    kind: 'audio',
    url: audio,
  })),

  'POST /message/sendLocation': sending(
    { latitude: z.number(), longitude: z.number(), name: filled, address: filled },
    ({ latitude, longitude, name, address }) => ({
      kind: 'location',
      latitude,
      longitude,
      name,
      address,
    }),
  ),

  'POST /message/sendTemplate': () => failure(500, 'Method not available in the Baileys service'),

  // The real one answers only after `delay`.
  'POST /chat/sendPresence': online(
    { presence: z.enum(['composing', 'recording', 'paused']), delay: z.number() },
    ({ presence }, address, fake) => {
      if (presence === 'composing') fake.typing.push(address);
      return { status: 201, body: { presence } };
    },
  ),

  'POST /chat/getBase64FromMediaMessage': checked({ message: receivedMessage }, getBase64),

  'GET /label/findLabels': (_body, fake) => ({
    body: fake.labels.map((label) => ({ ...label, color: '1', predefinedId: null })),
  }),

  'POST /label/handleLabel': online(
    { labelId: filled, action: z.enum(['add', 'remove']) },
    handleLabel,
  ),

  'GET /instance/connectionState': connectionState,
  'GET /instance/connect': startPairing,

  'POST /webhook/set': checked({ webhook: webhookSettings }, ({ webhook }, fake) => {
    const secret = new Headers(webhook.headers).get(SECRET_HEADER);
    fake.webhook = webhook.enabled ? { url: webhook.url, secret } : null;
    return { status: 201, body: { ...webhook, instanceId: INSTANCE_ID } };
  }),
};

export function route({ method, url, headers, body }, fake) {
  const [, path, name] = /^(\/\w+\/\w+)\/([^/?]+)$/.exec(url) ?? [];
  const handle = ROUTES[`${method} ${path}`];
  if (!handle) return failure(404, [`Cannot ${method} ${url}`]);

  const instance = decodeURIComponent(name);
  if (instance !== INSTANCE) return failure(404, [`The "${instance}" instance does not exist`]);
  if (headers.apikey !== API_KEY) return failure(401, 'Unauthorized');
  return handle(headers['content-type']?.startsWith('application/json') ? body : {}, fake);
}
