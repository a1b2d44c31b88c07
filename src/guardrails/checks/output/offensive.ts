import { findOffensiveLanguage } from '../../../detectors/offensive/index.js';
import { defineOutputCheck, NO_CONFIG, quoteHit, summarize } from '../check.js';

export const outputOffensive = defineOutputCheck({
  kind: 'OUTPUT_OFFENSIVE',
  label: 'Linguagem ofensiva',
  severity: 'severe',
  config: NO_CONFIG,
  detect: (text) =>
    summarize(
      findOffensiveLanguage(text),
      (hit) => quoteHit(text, hit),
      (list) => ({
        reason: `A resposta tem linguagem ofensiva: ${list}.`,
        guidance: 'Responda com respeito, sem palavrões nem insultos, mesmo que o contato os use.',
      }),
    ),
  decision:
    'A resposta ofende ou desrespeita alguém, com palavrão, insulto, deboche, ironia, preconceito ' +
    'ou culpando o contato? Não reprova: uma recusa firme e educada, tom informal, termos ' +
    'clínicos, nem palavra usada em sentido inocente.',
});
