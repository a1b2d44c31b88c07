import { findUnlistedEmails } from '../../../detectors/emails.js';
import { maskHit } from '../../../detectors/mask.js';
import { defineOutputCheck, summarize } from '../check.js';
import { shareableTexts, sharingConfig } from './shareable.js';

export const outputEmail = defineOutputCheck({
  kind: 'OUTPUT_EMAIL',
  label: 'Email não permitido',
  severity: 'severe',
  config: sharingConfig,
  detect: (text, config, evidence) =>
    summarize(
      findUnlistedEmails(text, shareableTexts(config, evidence)),
      (hit) => maskHit(text, hit),
      (list) => ({
        reason: `A resposta informa um e-mail que não pode ser compartilhado: ${list}.`,
        guidance:
          'Responda sem esse e-mail. Informe apenas os e-mails que estão nas suas instruções.',
      }),
    ),
});
