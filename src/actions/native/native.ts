import { z } from 'zod';
import { MAX_MESSAGE_CHARACTERS } from '../../conversations/messages/message.js';
import { templateFields } from '../../conversations/messages/template-fields.js';
import { failed } from '../action.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { sendMedia } from './media.js';
import { sendButtons, sendList } from './options.js';
import { added, addedContent, wording } from './rich-message.js';

function degrees(limit: number): z.ZodType<number> {
  const read = (value: unknown): unknown =>
    typeof value === 'string' ? Number(value.replace(',', '.')) : value;
  return z.preprocess(read, z.number().min(-limit).max(limit));
}

const sendText = defineBuiltIn({
  type: 'NATIVE',
  subtype: 'SEND_TEXT',
  label: 'Enviar texto',
  description:
    'Envia um texto como mensagem separada, antes da sua resposta. Use quando algo deve ir sozinho, como um código Pix para copiar.',
  effect: 'DRAFT',
  config: NO_CONFIG,
  input: z.object({ text: wording(MAX_MESSAGE_CHARACTERS).describe('The message.') }),
  usualNames: { text: ['texto', 'mensagem'] },

  run: ({ input }) => added({ text: input.text, content: null }),
});

const sendLocation = defineBuiltIn({
  type: 'NATIVE',
  subtype: 'SEND_LOCATION',
  label: 'Enviar localização',
  description: 'Envia um ponto no mapa. Use quando o contato perguntar onde fica ou como chegar.',
  effect: 'DRAFT',
  config: NO_CONFIG,
  input: z.object({
    latitude: degrees(90).describe('In degrees. Never guess it.'),
    longitude: degrees(180).describe('In degrees. Never guess it.'),
    name: wording(200).optional().describe("The place's name."),
    address: wording(500).optional().describe('Its address.'),
  }),
  usualNames: { address: ['endereco'] },

  run: ({ input: { latitude, longitude, name = null, address = null } }) =>
    addedContent({ kind: 'LOCATION', latitude, longitude, name, address }),
});

const sendTemplate = defineBuiltIn({
  type: 'NATIVE',
  subtype: 'SEND_TEMPLATE',
  label: 'Enviar modelo de mensagem',
  description:
    'Envia um modelo de mensagem aprovado pela Meta. Use quando as instruções indicarem um modelo para a situação.',
  effect: 'DRAFT',
  config: NO_CONFIG,
  input: templateFields,
  usualNames: {
    name: ['modelo'],
    language: ['idioma'],
    parameters: ['parametros'],
    text: ['texto'],
  },

  async run({ input: { text: asRead = null, ...template }, conversation }, services) {
    const current = conversation.isCopilot
      ? null
      : await services.conversations.load(conversation.id);
    const opened = await services.lines.open(current?.channelId ?? null);
    if (asRead === null && opened?.provider.hasTemplates === false) {
      return failed('This channel has no templates. Write the message yourself.');
    }
    return addedContent({ kind: 'TEMPLATE', ...template, text: asRead });
  },
});

export const NATIVE_ACTIONS = [
  sendText,
  sendButtons,
  sendList,
  sendMedia,
  sendLocation,
  sendTemplate,
];
