import { z } from 'zod';
import { comparableTitle } from '../../conversations/choices.js';
import type { MessageOption } from '../../conversations/content.js';
import { text } from '../../platform/validation.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { addedContent } from './rich-message.js';

/** More than WhatsApp shows natively: the channel then numbers them. */
const MAX_OPTIONS = 30;

function oneLine(maxCharacters: number): z.ZodType<string, string> {
  return text(maxCharacters).transform((given) => given.trim().replace(/\s+/g, ' '));
}

const title = oneLine(100);
const description = oneLine(200).or(z.literal('')).nullish();

const titleAlone = title.transform((given) => ({ title: given, description: null }));
const described = z
  .object({ title, description })
  .transform((given) => ({ title: given.title, description: given.description || null }));

function hasDistinctTitles(options: MessageOption[]): boolean {
  return new Set(options.map((option) => comparableTitle(option.title))).size === options.length;
}

const options = z
  .array(z.union([titleAlone, described]))
  .min(1)
  .max(MAX_OPTIONS)
  .refine(hasDistinctTitles, 'Each option needs a title of its own.');

const body = text(4_096).describe('The message above the options.');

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
