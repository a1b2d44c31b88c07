import { z } from 'zod';
import { ModelError } from '../../platform/model/model-error.js';
import { failed, succeeded } from '../action.js';
import { defineBuiltIn, NO_CONFIG } from '../built-in.js';
import { saveSummary, writeSummary, type Summary } from './summary.js';

export const summarize = defineBuiltIn({
  type: 'CHAT_INTEGRATION',
  subtype: 'SUMMARIZE',
  label: 'Resumir para a equipe',
  description:
    'Registra um resumo da conversa, que só a equipe lê. Use antes de passar a conversa para a equipe.',
  effect: 'WRITE',
  config: NO_CONFIG,
  input: z.object({
    summary: z
      .string()
      .optional()
      .describe('What the contact wants, what was done and what is open, in Portuguese.'),
  }),
  usualNames: { summary: ['resumo'] },

  async run({ input, conversation }, services) {
    let summary: Summary;
    try {
      const { summary: text } = input;
      summary = text === undefined ? await writeSummary(conversation, services) : { text };
    } catch (error) {
      if (error instanceof ModelError) return failed(error.message, error);
      throw error;
    }
    await saveSummary(services.conversations, conversation.id, summary);
    // The model is not given the text back, so that it does not pass a team note on.
    return succeeded('The summary is saved for the team. The contact cannot see it.');
  },
});
