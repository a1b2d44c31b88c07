import { unescape } from 'node:querystring';
import { z } from 'zod';
import { MediaType } from '../../conversations/messages/content.js';
import { httpUrl } from '../../platform/outbound/http-fields.js';
import { toPlainLetters, toStorable } from '../../platform/text/text.js';
import { failed } from '../action.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { addedContent, wording } from './rich-message.js';

const MAX_URL_LENGTH = 2_048;

/** What WhatsApp shows in the chat. Any other file goes as a document. */
const TYPE_BY_EXTENSION: [RegExp, MediaType][] = [
  [/\.(jpe?g|png)$/i, 'IMAGE'],
  [/\.(mp3|ogg|opus|m4a|aac|amr)$/i, 'AUDIO'],
  [/\.(mp4|3gp)$/i, 'VIDEO'],
];

const PORTUGUESE_TYPES = new Map([
  ['IMAGEM', 'IMAGE'],
  ['FOTO', 'IMAGE'],
  ['DOCUMENTO', 'DOCUMENT'],
  ['ARQUIVO', 'DOCUMENT'],
  ['PDF', 'DOCUMENT'],
]);

function readType(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const name = toPlainLetters(value).trim().toUpperCase();
  return PORTUGUESE_TYPES.get(name) ?? name;
}

const mediaType = z.preprocess(readType, z.enum(MediaType));

/** Otherwise a phone shows the document as "Untitled". */
function nameIn({ pathname }: URL): string | null {
  return toStorable(unescape(pathname.slice(pathname.lastIndexOf('/') + 1))) || null;
}

export const sendMedia = defineBuiltIn({
  type: 'NATIVE',
  subtype: 'SEND_MEDIA',
  label: 'Enviar mídia',
  description:
    'Envia uma imagem, um áudio, um vídeo ou um documento. Use quando o contato pedir um arquivo cujo endereço você conhece.',
  effect: 'DRAFT',
  config: NO_CONFIG,
  input: z.object({
    url: httpUrl.describe("The file's public address. Never make one up."),
    type: mediaType.optional().describe('Left out, it follows from the extension.'),
    caption: wording(4_096).optional().describe('The text that goes with it.'),
    fileName: wording(200).optional().describe("A document's name, with its extension."),
  }),
  urlInputs: ['url'],
  usualNames: { url: ['link'], type: ['tipo'], caption: ['legenda'], fileName: ['nome_arquivo'] },

  run({ input }, { http }) {
    const url = new URL(input.url);
    if (url.href.length > MAX_URL_LENGTH) {
      return failed(`The address is past ${MAX_URL_LENGTH} characters.`);
    }
    // A gateway in the operator's network fetches it, and hands the contact whatever it finds.
    if (http.isPlainlyPrivate(url)) return failed('The address is a private one.');

    const guessed = TYPE_BY_EXTENSION.find(([pattern]) => pattern.test(url.pathname))?.[1];
    const type = input.type ?? guessed ?? 'DOCUMENT';
    return addedContent({
      kind: 'MEDIA',
      mediaType: type,
      url: url.href,
      caption: input.caption ?? null,
      fileName: type === 'DOCUMENT' ? (input.fileName ?? nameIn(url)) : null,
    });
  },
});
