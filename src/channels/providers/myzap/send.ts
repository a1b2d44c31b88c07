import { z } from 'zod';
import type {
  LocationContent,
  MediaContent,
  OptionsContent,
} from '../../../conversations/messages/content.js';
import { ChannelError } from '../../channel-error.js';
import type { Party } from '../../channel-event.js';
import type { Outgoing } from '../../provider.js';
import { callMyZap, type Call } from './client.js';
import { messageId } from './message-id.js';
import type { MyZapLine } from './settings.js';

/** Short of a call's timeout, in case the server answers only once the typing has ended. */
const TYPING_MS = 5_000;

const sentMessage = z.object({ id: messageId });

/** There is no route for buttons: `options` goes straight to WPPConnect. */
function buttonsCall({ body, options }: OptionsContent): Call {
  const buttons = options.map(({ title }, index) => ({ id: String(index + 1), text: title }));
  return { path: '/sendText', body: { text: body, options: { buttons } } };
}

function listCall({ body, options, listLabel }: OptionsContent): Call {
  const rows = options.map(({ title, description }, index) => ({
    rowId: String(index + 1),
    title,
    description: description ?? '',
  }));
  return {
    path: '/sendList',
    body: {
      description: body,
      buttonText: listLabel ?? 'Ver opções',
      sections: [{ title: 'Opções', rows }],
    },
  };
}

function mediaCall({ mediaType, url, caption, fileName }: MediaContent): Call {
  const captioned = caption ? { caption } : {};
  if (mediaType === 'IMAGE') return { path: '/sendImage', body: { path: url, ...captioned } };
  const options = { createChat: true, ...captioned, ...(fileName && { filename: fileName }) };
  return { path: '/sendFile', body: { path: url, options } };
}

function locationCall({ latitude, longitude, name, address }: LocationContent): Call {
  return {
    path: '/sendLocation',
    body: {
      lat: latitude,
      // MyZap's spelling.
      log: longitude,
      title: name || 'Localização',
      description: address || 'Veja no mapa',
    },
  };
}

function callFor(message: Outgoing): Call {
  switch (message.kind) {
    case 'TEXT':
      return { path: '/sendText', body: { text: message.text } };
    case 'OPTIONS':
      return message.style === 'BUTTONS' ? buttonsCall(message) : listCall(message);
    case 'MEDIA':
      return mediaCall(message);
    case 'LOCATION':
      return locationCall(message);
    case 'TEMPLATE':
      throw new ChannelError('UNSUPPORTED');
  }
}

export async function send(line: MyZapLine, to: Party, message: Outgoing): Promise<string | null> {
  const { data } = await callMyZap(line, { ...callFor(message), to, isSend: true });
  return sentMessage.safeParse(data).data?.id ?? null;
}

export async function showTyping(line: MyZapLine, to: Party): Promise<void> {
  await callMyZap(line, { path: '/startTyping', to, body: { time: TYPING_MS } });
}
