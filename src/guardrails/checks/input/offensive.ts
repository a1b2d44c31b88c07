import { findOffensiveLanguage } from '../../../detectors/offensive/index.js';
import { defineInputCheck, DETECTOR_ACTIONS, NO_CONFIG, quoteHit, summarize } from '../check.js';

export const inputOffensive = defineInputCheck({
  kind: 'INPUT_OFFENSIVE',
  label: 'Linguagem ofensiva',
  actions: DETECTOR_ACTIONS,
  config: NO_CONFIG,
  detect: (text) =>
    summarize(
      findOffensiveLanguage(text),
      (hit) => quoteHit(text, hit),
      (list) => ({ reason: `A mensagem tem linguagem ofensiva: ${list}.` }),
    ),
  decision:
    'A mensagem contém palavrão, xingamento ou insulto, mesmo abreviado ou disfarçado? ' +
    'Não conta: reclamação dura mas educada, nem palavra usada em sentido inocente ' +
    '(parte do corpo, animal, comida, produto, lugar ou sobrenome).',
  warning:
    'The contact has used offensive language. Stay calm and polite, do not repeat it or answer in kind, and deal with what they need.',
});
