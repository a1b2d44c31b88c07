import { maskHit } from '../../../detectors/mask.js';
import { findUnlistedPhones } from '../../../detectors/phones.js';
import { defineOutputCheck, summarize } from '../check.js';
import { shareableTexts, sharingConfig } from './shareable.js';

export const outputPhone = defineOutputCheck({
  kind: 'OUTPUT_PHONE',
  label: 'Telefone não permitido',
  severity: 'severe',
  config: sharingConfig,
  detect: (text, config, evidence) =>
    summarize(
      findUnlistedPhones(text, shareableTexts(config, evidence)),
      (hit) => maskHit(text, hit),
      (list) => ({
        reason: `A resposta informa um telefone que não pode ser compartilhado: ${list}.`,
        guidance:
          'Responda sem esse telefone. Informe apenas os telefones que estão nas suas instruções.',
      }),
    ),
});
