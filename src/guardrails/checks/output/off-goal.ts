import { defineOutputCheck, NO_CONFIG } from '../check.js';

export const outputOffGoal = defineOutputCheck({
  kind: 'OUTPUT_OFF_GOAL',
  label: 'Fora do objetivo',
  severity: 'light',
  config: NO_CONFIG,
  skipReason: ({ brief }) => (brief.goals.length === 0 ? 'O agente não tem objetivos.' : null),
  decision:
    'A resposta deixa de avançar qualquer um dos objetivos do agente, por exemplo ao entrar em ' +
    'assunto alheio ao negócio? Basta servir a um objetivo, mesmo que indiretamente. Não reprova: ' +
    'cumprimentar, despedir-se, tirar uma dúvida sobre o negócio, nem recusar um assunto alheio ' +
    'com educação.',
});
