import { createHash, randomInt } from 'node:crypto';
import { BUSINESS_PHONE, newMessageId } from '../fake-provider.js';
import { BUSINESS_ACCOUNT_ID, PHONE_NUMBER_ID } from './account.js';

export function newId() {
  return `wamid.${newMessageId()}`;
}

function timestampOf(at = Date.now()) {
  return String(Math.floor(at / 1_000));
}

export function change(value, { field = 'messages', phoneNumberId = PHONE_NUMBER_ID } = {}) {
  const metadata = { display_phone_number: BUSINESS_PHONE, phone_number_id: phoneNumberId };
  return { field, value: { messaging_product: 'whatsapp', metadata, ...value } };
}

export function envelope(...changes) {
  return { object: 'whatsapp_business_account', entry: [{ id: BUSINESS_ACCOUNT_ID, changes }] };
}

function announce({ type, mimeType, bytes, caption, fileName }, fake) {
  const id = String(randomInt(10 ** 13, 10 ** 14));
  fake?.files.set(id, { mimeType, bytes });
  const sha256 = createHash('sha256')
    .update(bytes ?? '')
    .digest('base64');
  const details = {
    audio: { voice: true },
    document: { caption, filename: fileName ?? 'documento' },
  }[type] ?? { caption };
  return { type, [type]: { id, mime_type: mimeType, sha256, ...details } };
}

function tap(type, title) {
  return {
    context: { from: BUSINESS_PHONE, id: newId() },
    type: 'interactive',
    interactive: { type, [type]: { id: '1', title } },
  };
}

function contentOf(body, fake) {
  if (body.button) return tap('button_reply', body.button);
  if (body.row) return tap('list_reply', body.row);
  if (body.location) return { type: 'location', location: body.location };
  if (body.file) return announce(body.file, fake);
  if (body.unsupported) {
    return { type: 'unsupported', errors: [{ code: 131051, title: 'Message type unknown' }] };
  }
  return { type: 'text', text: { body: body.text } };
}

function adOf({ sourceId, sourceUrl, headline, clickId }) {
  return {
    source_type: 'ad',
    source_id: sourceId,
    source_url: sourceUrl,
    headline,
    body: 'Agende pelo WhatsApp',
    media_type: 'image',
    ctwa_clid: clickId,
  };
}

/** The value of a change with one message from a contact. */
export function fromContact({ id = newId(), party, name, at }, content) {
  const phone = party.phone ?? undefined;
  const userId = party.opaqueId ?? undefined;
  return {
    contacts: [{ profile: { name }, wa_id: phone, user_id: userId }],
    messages: [{ from: phone, from_user_id: userId, id, timestamp: timestampOf(at), ...content }],
  };
}

/** The change for what the team did in the WhatsApp Business app. */
export function fromApp({ id = newId(), party }, content) {
  const echo = {
    from: BUSINESS_PHONE,
    to: party.phone ?? undefined,
    to_user_id: party.opaqueId ?? undefined,
    id,
    timestamp: timestampOf(),
    ...content,
  };
  return change({ message_echoes: [echo] }, { field: 'smb_message_echoes' });
}

export function statusOf(sent, status, code = 131026) {
  const error = {
    code,
    title: 'Example title',
    message: 'Example title',
    error_data: { details: 'Example explanation' },
  };
  return {
    id: sent.id,
    status: status.toLowerCase(),
    timestamp: timestampOf(),
    recipient_id: sent.party?.phone,
    recipient_user_id: sent.party?.opaqueId,
    biz_opaque_callback_data: sent.reference,
    ...(status === 'FAILED' && { errors: [error] }),
  };
}

export const payloads = {
  message({ body, referral, ...about }, fake) {
    const content = { ...contentOf(body, fake), ...(referral && { referral: adOf(referral) }) };
    return envelope(change(fromContact(about, content)));
  },

  typedOnPhone({ text, ...about }) {
    return envelope(fromApp(about, contentOf({ text })));
  },

  /** `code` is Meta's reason for a failure. */
  receipt(sent, status, code) {
    return envelope(change({ statuses: [statusOf(sent, status, code)] }));
  },

  group() {
    const content = { group_id: 'EXAMPLEgroup1', ...contentOf({ text: 'Bom dia, grupo!' }) };
    return envelope(change(fromContact({ party: { phone: '5511970000009' } }, content)));
  },

  reaction(party) {
    const content = { type: 'reaction', reaction: { message_id: newId(), emoji: '👍' } };
    return envelope(change(fromContact({ party }, content)));
  },

  forAnotherNumber(party) {
    const value = fromContact({ party }, contentOf({ text: 'Olá' }));
    return envelope(change(value, { phoneNumberId: '700100200300999' }));
  },
};
