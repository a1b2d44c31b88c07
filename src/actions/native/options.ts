import { z } from 'zod';
import { comparableTitle } from '../../conversations/messages/choices.js';
import type { MessageOption } from '../../conversations/messages/content.js';
import { isJsonObject } from '../../platform/text/json.js';
import { toOneLine } from '../../platform/text/text.js';
import { numberAsText, text } from '../../platform/validation.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { addedContent, wording } from './rich-message.js';

/** More than WhatsApp shows natively: the channel then numbers them. */
const MAX_OPTIONS = 30;
const BOLD = /^(\*{1,2})([^*]+)\1$/;

/** Buttons and rows show no formatting. */
function oneLine(maxCharacters: number): z.ZodType<string, string> {
  return text(maxCharacters).transform((given) => toOneLine(given).replace(BOLD, '$2'));
}

function readOption(given: unknown): unknown {
  if (!isJsonObject(given)) return numberAsText(given);
  const description = given.description ?? given.descricao;
  return {
    title: numberAsText(given.title ?? given.titulo),
    description: description ? numberAsText(description) : undefined,
  };
}

/** With a trigger's own parameters, options come in one text, in Portuguese, or with gaps. */
function readOptions(given: unknown): unknown {
  const items: unknown =
    typeof given === 'string' ? given.split(/[\n;]/.test(given) ? /[\n;]/ : ', ') : given;
  if (!Array.isArray(items)) return items;
  return items.map(readOption).filter((item) => item != null && item !== '');
}

/** The channel numbers them where that is needed. */
function withoutNumber({ title, description }: MessageOption, index: number): MessageOption {
  return { title: title.replace(new RegExp(`^${index + 1}[.)] `), ''), description };
}

function hasDistinctTitles(options: MessageOption[]): boolean {
  return new Set(options.map((option) => comparableTitle(option.title))).size === options.length;
}

const title = oneLine(100);
const option = z.union(
  [
    title.transform((given) => ({ title: given, description: null })),
    z.object({ title, description: oneLine(200).nullable().default(null) }),
  ],
  'Must be a title of up to 100 characters, or {title, description}.',
);

const options = z.preprocess(
  readOptions,
  z
    .array(option)
    .min(1)
    .max(MAX_OPTIONS)
    .transform((given) => given.map(withoutNumber))
    .refine(hasDistinctTitles, 'Each option needs a title of its own.'),
);

const body = wording(4_096).describe('The message above the options.');

export const sendButtons = defineBuiltIn({
  type: 'NATIVE',
  subtype: 'SEND_BUTTON',
  label: 'Enviar botões',
  description:
    'Envia uma mensagem com botões de resposta. Use quando o contato tiver de escolher entre até três opções curtas.',
  effect: 'DRAFT',
  config: NO_CONFIG,
  input: z.object({
    text: body,
    buttons: options.describe('Best up to 3 titles, each of up to 20 characters.'),
  }),
  usualNames: { text: ['texto', 'mensagem'], buttons: ['botoes', 'opcoes'] },

  run: ({ input }) =>
    addedContent({
      kind: 'OPTIONS',
      style: 'BUTTONS',
      body: input.text,
      options: input.buttons,
      listLabel: null,
    }),
});

export const sendList = defineBuiltIn({
  type: 'NATIVE',
  subtype: 'SEND_LIST',
  label: 'Enviar lista',
  description:
    'Envia uma mensagem com uma lista de opções. Use quando o contato tiver de escolher entre até dez opções, como horários ou serviços.',
  effect: 'DRAFT',
  config: NO_CONFIG,
  input: z.object({
    text: body,
    options: options.describe(
      'Best up to 10, with titles of up to 24 characters and descriptions of up to 72.',
    ),
    label: title.optional().describe('Of the button that opens the list. Up to 20 characters.'),
  }),
  usualNames: { text: ['texto', 'mensagem'], options: ['opcoes', 'itens'], label: ['botao'] },

  run: ({ input }) =>
    addedContent({
      kind: 'OPTIONS',
      style: 'LIST',
      body: input.text,
      options: input.options,
      listLabel: input.label ?? null,
    }),
});
