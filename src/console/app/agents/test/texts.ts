import type { Route } from '../../generated/graphql.js';
import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  chat: ['Conversa de teste', 'Test conversation'],
  restart: ['Nova conversa', 'New conversation'],
  liveActions: ['Executar ações de verdade', 'Really run actions'],
  switchTitle: ['Começar outra conversa?', 'Start another conversation?'],
  switchHint: [
    'Essa opção vale para uma conversa inteira. Para trocá-la, a conversa de teste atual é apagada.',
    'This option holds for a whole conversation. Changing it deletes the current test.',
  ],
  switchAndRestart: ['Apagar e recomeçar', 'Delete and start over'],
  tags: ['Etiquetas', 'Tags'],
  liveHint: [
    'Agendamentos, pedidos e outras alterações acontecem de verdade.',
    'Bookings, orders and other changes really happen.',
  ],
  simulatedHint: [
    'Agendamentos, pedidos e outras alterações são só simulados. O carrinho funciona.',
    'Bookings, orders and other changes are only simulated. The cart works.',
  ],
  forwarded: [
    'Este teste chega ao endereço real do seu agente',
    "This test reaches your agent's live address",
  ],
  forwardedHint: [
    'Cada mensagem vai marcada como teste, com "test": true. O Crivo não simula o que o seu agente faz: ele deve conferir essa marca antes de agendar ou cobrar.',
    'Each message is marked as a test, with "test": true. Crivo cannot simulate what your agent does: it should check that mark before it books or charges.',
  ],
  write: ['Escreva como um contato', 'Write as a contact'],
  opening: ['Converse com o seu agente', 'Talk to your agent'],
  openingDraft: ['Converse com o rascunho', 'Talk to the draft'],
  openingHint: [
    'Com os mesmos guardrails e gatilhos, fora do Chatcenter e das estatísticas.',
    'With the same guardrails and triggers, outside the Chatcenter and the statistics.',
  ],
  you: ['Você', 'You'],
  silent: [
    'A conversa saiu do agente, que agora não responde.',
    'The conversation has left the agent, which now stays silent.',
  ],
  giveBack: ['Devolver ao agente', 'Return to the agent'],
  trace: ['Bastidores', 'Behind the scenes'],
  traceHint: [
    'Os guardrails de entrada, os gatilhos e a revisão de cada resposta aparecem aqui.',
    'Input guardrails, trigger calls and the review of each reply show here.',
  ],
  screening: ['Entrada', 'Input'],
  clean: ['Sem ocorrências', 'Nothing found'],
  review: ['Revisão', 'Review'],
  rule: [
    (number: number) => `Pré-decisão, regra ${number}`,
    (number: number) => `Pre-decision, rule ${number}`,
  ],
});

export const useRouteNames = defineTexts<Record<Route, [string, string]>>({
  AGENT: ['segue para o agente', 'goes on to the agent'],
  TEAM: ['passa para a equipe', 'goes to the team'],
  CANNED_REPLY: ['resposta pronta', 'canned reply'],
});
