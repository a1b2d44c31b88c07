import { defineOutputCheck, NO_CONFIG } from '../check.js';

export const outputUnanswered = defineOutputCheck({
  kind: 'OUTPUT_UNANSWERED',
  label: 'Não respondeu (fallback)',
  severity: 'light',
  config: NO_CONFIG,
  decision:
    'A resposta ignora alguma pergunta das últimas mensagens do contato, repete uma pergunta que ' +
    'ele já respondeu ou pede um dado que ele já deu? Não reprova: pedir um dado que ainda falta ' +
    'ou que veio inválido, confirmar um dado, recusar com clareza, nem admitir que não sabe ' +
    'quando a evidência de fato não traz a resposta.',
});
