import { z } from 'zod';
import { cutToCharacters } from '../../platform/text/text.js';
import { failed, succeeded } from '../action.js';
import { defineBuiltIn } from '../built-in.js';

const MAX_REASON_CHARACTERS = 500;

/** Whoever is passed to the team waits for it, so `TEAM` can only mean the queue. */
const status = z.preprocess(
  (value) =>
    typeof value === 'string'
      ? value
          .trim()
          .toUpperCase()
          .replace(/^TEAM$/, 'WAITING_TEAM')
      : value,
  z.enum(['WAITING_TEAM', 'RESOLVED']),
);

const REPORTS = {
  WAITING_TEAM: 'The conversation goes to the team as your reply leaves. Tell the contact so.',
  RESOLVED: 'The conversation is closed as your reply leaves. Say goodbye to the contact.',
};

export const changeStatus = defineBuiltIn({
  type: 'CHAT_INTEGRATION',
  subtype: 'CHANGE_STATUS',
  label: 'Passar para a equipe ou resolver',
  description:
    'Passa a conversa para a equipe ou a encerra. Use quando o contato pedir uma pessoa, quando você não puder ajudar, ou quando o assunto estiver resolvido.',
  effect: 'DRAFT',
  config: z.strictObject({
    status: status.optional().describe('Fixes the status, whatever the model says.'),
  }),
  input: z.object({
    status: status
      .optional()
      .describe('WAITING_TEAM (default) passes it to the team. RESOLVED closes it.'),
    reason: z.string().optional().describe('Why, in one sentence in Portuguese, for the team.'),
  }),
  usualNames: { reason: ['motivo'] },

  run({ input, conversation }) {
    if (conversation.isCopilot) return failed('A copilot cannot change the status.');
    const wanted = input.status ?? 'WAITING_TEAM';
    const reason = input.reason ? cutToCharacters(input.reason, MAX_REASON_CHARACTERS) : null;
    return { ...succeeded(REPORTS[wanted]), draftPart: { status: wanted, reason } };
  },
});
