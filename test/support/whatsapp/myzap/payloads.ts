import { BUSINESS_PHONE, newMessageId } from '../fake-provider.js';
import { jidOf, newId, SESSION, sessionOf } from './account.js';

const BUSINESS_JID = `${BUSINESS_PHONE}@c.us`;
const MEMBER_JID = '5511970000009@c.us';
const DATETIME = '21-09-2026 11:13:20';
const THUMBNAIL = '/9j/EXAMPLETHUMBNAIL';
const STATUSES = { SENT: 'SENT', DELIVERED: 'RECEIVED', READ: 'READ', FAILED: 'FAILED' };

const withoutSuffix = (jid) => jid.split('@')[0];

function fileFields({ type, mimeType, bytes, caption = '', fileName }) {
  return {
    type: type === 'audio' ? 'ptt' : type,
    mimetype: mimeType,
    ...(type !== 'audio' && { caption }),
    ...(bytes && { base64: `data:${mimeType};base64,${Buffer.from(bytes).toString('base64')}` }),
    data: { body: THUMBNAIL, filename: fileName },
  };
}

function fieldsOf({ text, button, row, location, file }, timestamp) {
  if (file) return fileFields(file);
  if (text !== undefined) {
    return { type: 'text', content: text, timestamp, data: { type: 'chat', body: text } };
  }
  if (button) {
    const data = { body: button, selectedId: '1' };
    const type = 'template_button_reply';
    return { wook: 'TEMPLATE_BUTTON_REPLY', type, content: button, timestamp, data };
  }
  if (row) {
    const listResponse = { singleSelectReply: { selectedRowId: '1' } };
    return { type: 'list_response', content: row, listResponse, data: { body: row } };
  }
  if (location) {
    const { latitude: lat, longitude: lng, name, address } = location;
    const loc = [name, address].filter(Boolean).join('\n') || undefined;
    return { type: 'location', content: THUMBNAIL, lat, lng, loc, timestamp };
  }
  return { type: 'vcard', timestamp, data: { body: 'BEGIN:VCARD\nFN:Fulano\nEND:VCARD' } };
}

function chatMessage({ id, chat, fromMe = false, name = '', at = Date.now(), body, referral }) {
  const timestamp = Math.floor(at / 1_000);
  const [from, to] = fromMe ? [BUSINESS_JID, chat] : [chat, BUSINESS_JID];
  const { data, ...fields } = fieldsOf(body, timestamp);
  const ctwaContext = referral && {
    sourceUrl: referral.sourceUrl,
    title: referral.headline,
    description: 'Agende pelo WhatsApp',
    mediaType: 1,
  };
  return {
    wook: fromMe ? 'SEND_MESSAGE' : 'RECEIVE_MESSAGE',
    status: fromMe ? 'SENT' : 'RECEIVED',
    fromMe,
    id,
    session: SESSION,
    isGroupMsg: false,
    author: null,
    name,
    from: withoutSuffix(from),
    to: withoutSuffix(to),
    quotedMsg: '',
    quotedMsgId: '',
    datetime: DATETIME,
    ...fields,
    data: {
      id,
      type: fields.type,
      t: timestamp,
      timestamp,
      from,
      to,
      chatId: chat,
      fromMe,
      ctwaContext,
      ...data,
    },
  };
}

function message({ party, ...rest }, fake) {
  return { ...chatMessage({ ...rest, chat: jidOf(party) }), session: sessionOf(fake) };
}

function ownMessage({ id, party }, body) {
  return chatMessage({ id, chat: jidOf(party), fromMe: true, body });
}

function echo(sent) {
  const { kind, text, fileName } = sent;
  if (kind === 'text' || kind === 'buttons') return ownMessage(sent, { text });
  if (kind === 'location') return ownMessage(sent, { location: sent });
  if (kind === 'list') return { ...ownMessage(sent, { text }), type: 'list' };
  const mimeType = 'application/octet-stream';
  const file = { type: kind, mimeType, bytes: Buffer.from('file'), caption: text, fileName };
  return ownMessage(sent, { file });
}

/** MyZap forwards neither reactions nor status posts, so those have no payload. */
export const payloads = {
  message,
  echo,
  typedOnPhone: ({ id, party, text }) => ownMessage({ id, party }, { text }),

  receipt: ({ id, party }, status) => ({
    wook: 'MESSAGE_STATUS',
    status: STATUSES[status],
    type: 'text',
    id,
    from: BUSINESS_PHONE,
    to: withoutSuffix(jidOf(party)),
    session: SESSION,
    dateTime: DATETIME,
    data: { from: BUSINESS_JID, to: jidOf(party) },
  }),

  group() {
    const chat = '120363000000000001@g.us';
    const id = `false_${chat}_${newMessageId()}_${MEMBER_JID}`;
    const payload = chatMessage({ id, chat, body: { text: 'Bom dia, grupo!' } });
    return { ...payload, isGroupMsg: true, author: MEMBER_JID };
  },

  dropped: () => ({
    wook: 'STATUS_CONNECT',
    result: 200,
    session: SESSION,
    state: 'DISCONNECTED',
    status: 'notLogged',
  }),

  forAnotherNumber: (party) => ({
    ...message({ id: newId(party), party, body: { text: 'Olá' } }),
    session: 'outra-loja',
  }),
};
