import { BUSINESS_PHONE, newMessageId } from '../fake-provider.js';
import { INSTANCE_ID } from './account.js';

const BUSINESS_LID = '120000000000001@lid';
const OTHER_PHONE = '5511970000009';

const addressOf = (party) => party.phone ?? party.opaqueId;

function received({ id = newMessageId(), party, name = 'Marina', at = Date.now() }, rest) {
  return {
    type: 'ReceivedCallback',
    instanceId: INSTANCE_ID,
    messageId: id,
    connectedPhone: BUSINESS_PHONE,
    phone: addressOf(party),
    chatLid: party.opaqueId ?? null,
    senderLid: party.opaqueId ?? null,
    senderName: name,
    chatName: name,
    fromMe: false,
    fromApi: false,
    isGroup: false,
    isNewsletter: false,
    broadcast: false,
    isEdit: false,
    isStatusReply: false,
    waitingMessage: false,
    participantPhone: null,
    participantLid: null,
    momment: at,
    status: 'RECEIVED',
    ...rest,
  };
}

function own(message, content) {
  return received(message, {
    fromMe: true,
    senderLid: BUSINESS_LID,
    senderName: 'Clínica Exemplo',
    status: 'SENT',
    ...content,
  });
}

function fileContent({ type, mimeType, caption, fileName }, url) {
  const details = {
    audio: { ptt: true, seconds: 4 },
    image: { caption: caption ?? '', thumbnailUrl: url, width: 640, height: 480 },
    video: { caption: caption ?? '' },
    document: { caption, fileName, title: fileName, pageCount: 1 },
  };
  return { [type]: { [`${type}Url`]: url, mimeType, ...details[type] } };
}

function hostFile({ bytes }, fake) {
  const path = `/files/${newMessageId()}`;
  if (bytes) fake.files.set(path, Buffer.from(bytes));
  return fake.url + path;
}

function contentOf({ text, button, row, location, file, unsupported }, fake) {
  if (button) return { buttonsResponseMessage: { buttonId: '1', message: button } };
  if (row) return { listResponseMessage: { selectedRowId: '1', title: row, message: '' } };
  if (location) return { location: { address: '', url: '', ...location } };
  if (file) return fileContent(file, hostFile(file, fake));
  if (unsupported) return { poll: { question: 'Qual dia?', options: [{ name: 'Sexta' }] } };
  return { text: { message: text } };
}

function adOf({ sourceId, sourceUrl, headline, clickId }) {
  return {
    title: headline,
    body: 'Agende a sua avaliação.',
    mediaType: 1,
    thumbnailUrl: 'https://example.com/anuncio.jpg',
    sourceType: 'ad',
    sourceId,
    sourceUrl,
    ctwaClid: clickId,
  };
}

function contentOfSent({ kind, text, url, fileName, latitude, longitude, name }) {
  if (url) return fileContent({ type: kind, caption: text, fileName }, url);
  if (kind === 'location') return contentOf({ location: { latitude, longitude, name } });
  return { text: { message: text } };
}

export const payloads = {
  message({ body, referral, ...message }, fake) {
    const externalAdReply = referral ? adOf(referral) : null;
    return received(message, { ...contentOf(body, fake), externalAdReply });
  },

  typedOnPhone: ({ text, ...message }) => own(message, { text: { message: text } }),

  /** Z-API does not promise `fromApi`, so an echo looks like what is typed on the phone. */
  echo(sent) {
    const payload = own({ id: sent.id, party: sent.party }, contentOfSent(sent));
    delete payload.fromApi;
    return payload;
  },

  receipt({ id, to }, status) {
    const common = { instanceId: INSTANCE_ID, phone: to, momment: Date.now() };
    if (status === 'SENT' || status === 'FAILED') {
      const failure = status === 'FAILED' ? { error: 'Phone number does not exist' } : {};
      return {
        type: 'DeliveryCallback',
        ...common,
        zaapId: `QUEUE${id}`,
        messageId: id,
        ...failure,
      };
    }
    return {
      type: 'MessageStatusCallback',
      ...common,
      ids: [id],
      status: status === 'DELIVERED' ? 'RECEIVED' : status,
      phoneDevice: 0,
      isGroup: false,
    };
  },

  group: () =>
    received(
      { party: { phone: '120363000000000001-group' } },
      { isGroup: true, participantPhone: OTHER_PHONE, text: { message: 'Bom dia, grupo!' } },
    ),

  statusBroadcast: () =>
    received(
      { party: { phone: 'status@broadcast' } },
      { broadcast: true, participantPhone: OTHER_PHONE, text: { message: 'Bom dia!' } },
    ),

  reaction(party) {
    const phone = addressOf(party);
    const referencedMessage = { messageId: newMessageId(), fromMe: true, phone, participant: null };
    const reaction = { value: '👍', time: Date.now(), reactionBy: phone, referencedMessage };
    return received({ party }, { reaction });
  },

  dropped: () => ({
    type: 'DisconnectedCallback',
    instanceId: INSTANCE_ID,
    disconnected: true,
    error: 'Device has been disconnected',
    momment: Date.now(),
  }),

  forAnotherNumber: (party) =>
    received(
      { party },
      { instanceId: 'EXAMPLEINSTANCE02', connectedPhone: '551130000002', text: { message: 'Oi' } },
    ),
};
