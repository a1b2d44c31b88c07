import { findUnlistedSensitiveNumbers } from '../../../detectors/personal-data/index.js';
import { defineOutputCheck, summarize } from '../check.js';
import { nameAndMask } from '../personal-data-names.js';
import { shareableTexts, sharingConfig } from './shareable.js';

export const outputSensitiveNumber = defineOutputCheck({
  kind: 'OUTPUT_SENSITIVE_NUMBER',
  label: 'Número sensível',
  severity: 'severe',
  config: sharingConfig,
  detect: (text, config, evidence) =>
    summarize(
      findUnlistedSensitiveNumbers(
        text,
        shareableTexts(config, evidence),
        evidence.conversation.map((said) => said.text),
      ),
      (hit) => nameAndMask(text, hit),
      (list) => ({
        reason: `A resposta informa um dado sensível que não pode ser compartilhado: ${list}.`,
        guidance: 'Responda sem esse dado, mesmo que o contato o tenha enviado.',
      }),
    ),
});
