/** What Evolution API 2.3.6 posts to a webhook. */
import { randomBytes } from 'node:crypto';
import { BUSINESS_PHONE, newMessageId } from '../fake-provider.js';

/** With characters that a path must encode. */
export const INSTANCE = 'clínica centro/1';
export const API_KEY = 'EXAMPLE-EVOLUTION-TOKEN';
export const INSTANCE_ID = '00000000-0000-4000-8000-000000000001';

const SOMEONE = '5511970000009@s.whatsapp.net';
const STATUSES = { SENT: 'SERVER_ACK', DELIVERED: 'DELIVERY_ACK', READ: 'READ', FAILED: 'ERROR' };

export function envelope(event, data) {
  return {
    event,
    instance: INSTANCE,
    destination: 'https://crivo.example/webhook',
    date_time: '2026-09-21T11:13:20.000Z',
    sender: `${BUSINESS_PHONE}@s.whatsapp.net`,
    server_url: 'https://evolution.example',
    apikey: API_KEY,
    data,
  };
}

function addressesOf({ phone, opaqueId }) {
  const jid = phone ? `${phone}@s.whatsapp.net` : undefined;
  if (!opaqueId) return { remoteJid: jid };
  return { remoteJid: opaqueId, remoteJidAlt: jid, addressingMode: 'lid' };
}

function keyOf(party, fromMe, id = newMessageId()) {
  return { ...addressesOf(party), fromMe, id };
}

function messageData(key, message, at = Date.now()) {
  return {
    key,
    pushName: key.fromMe ? 'Você' : 'Marina',
    status: key.fromMe ? 'SERVER_ACK' : 'DELIVERY_ACK',
    messageType: Object.keys(message)[0],
    message,
    messageTimestamp: Math.floor(at / 1_000),
    instanceId: INSTANCE_ID,
    source: 'android',
  };
}

function upsert(key, message) {
  return envelope('messages.upsert', messageData(key, message));
}

function locationMessage({ latitude, longitude, name, address }) {
  return {
    locationMessage: { degreesLatitude: latitude, degreesLongitude: longitude, name, address },
  };
}

function fileMessage(id, { type, mimeType, bytes, caption, fileName }, fake) {
  const content = {
    url: 'https://media.whatsapp.example/file.enc',
    mimetype: mimeType,
    mediaKey: { ...randomBytes(32) },
    fileLength: { low: bytes?.length ?? 0, high: 0, unsigned: true },
    caption,
    fileName,
    ...(type === 'audio' && { seconds: 4, ptt: true }),
  };
  if (bytes) fake?.files.set(id, { type: `${type}Message`, content, bytes });
  return { [`${type}Message`]: content };
}

function messageOf(id, body, fake) {
  if (body.file) return fileMessage(id, body.file, fake);
  if (body.location) return locationMessage(body.location);
  if (body.unsupported) return { pollCreationMessageV3: { name: 'Qual dia?', options: [] } };
  if (body.button) {
    const reply = { selectedId: '1', selectedDisplayText: body.button, selectedIndex: 0 };
    return { templateButtonReplyMessage: reply };
  }
  if (body.row) {
    return { listResponseMessage: { title: body.row, singleSelectReply: { selectedRowId: '1' } } };
  }
  return { conversation: body.text };
}

function adContext({ sourceId, sourceUrl, headline, clickId }) {
  return {
    externalAdReply: { title: headline, sourceType: 'ad', sourceId, sourceUrl, ctwaClid: clickId },
  };
}

function sentMessage(sent) {
  const { kind, text, url, fileName } = sent;
  if (kind === 'text') return { conversation: text };
  if (kind === 'location') return locationMessage(sent);
  if (kind === 'list') return { listMessage: { description: text } };
  if (kind === 'buttons') {
    return { viewOnceMessage: { message: { interactiveMessage: { body: { text } } } } };
  }
  return { [`${kind}Message`]: { url, caption: text, fileName } };
}

/** The answer to a send, which its echo repeats. */
export function sendReply(sent) {
  const data = messageData(keyOf(sent.party, true, sent.id), sentMessage(sent));
  return { ...data, status: 'PENDING', source: 'web' };
}

export const payloads = {
  message({ id, party, name, at, body, referral }, fake) {
    const message = { ...messageOf(id, body, fake), messageContextInfo: {} };
    return envelope('messages.upsert', {
      ...messageData(keyOf(party, false, id), message, at),
      pushName: name,
      ...(referral && { contextInfo: adContext(referral) }),
    });
  },

  typedOnPhone: ({ id, party, text }) => upsert(keyOf(party, true, id), { conversation: text }),

  echo: (sent) => envelope('send.message', sendReply(sent)),

  receipt: (sent, status) =>
    envelope('messages.update', {
      keyId: sent.id,
      messageId: 'database-id',
      remoteJid: addressesOf(sent.party).remoteJid,
      fromMe: true,
      status: STATUSES[status],
      instanceId: INSTANCE_ID,
    }),

  group() {
    const key = { remoteJid: '120363000000000001@g.us', fromMe: false, id: newMessageId() };
    return upsert({ ...key, participant: SOMEONE }, { conversation: 'Bom dia, grupo!' });
  },

  statusBroadcast() {
    const key = { remoteJid: 'status@broadcast', fromMe: false, id: newMessageId() };
    return upsert({ ...key, participant: SOMEONE }, { conversation: 'De férias!' });
  },

  reaction: (party) =>
    upsert(keyOf(party, false), { reactionMessage: { key: keyOf(party, true), text: '👍' } }),

  dropped: () =>
    envelope('connection.update', { instance: INSTANCE, state: 'close', statusReason: 401 }),

  forAnotherNumber: (party) => ({
    ...upsert(keyOf(party, false), { conversation: 'Olá!' }),
    instance: 'another-instance',
    sender: '551130000099@s.whatsapp.net',
  }),
};
