import { defineTexts } from '../i18n/define-texts.js';
import type { MeasureName } from './measures.js';

type Pairs = Record<MeasureName, [string, string]>;

export const useMeasureNames = defineTexts<Pairs>({
  VISITS: ['Atendimentos', 'Visits'],
  OPEN_VISITS: ['Em andamento', 'Still open'],
  FINISHED_BY_AGENT: ['Só o agente', 'Agent alone'],
  NEEDED_TEAM: ['Com a equipe', 'With the team'],
  UNANSWERED_VISITS: ['Sem resposta', 'Unanswered'],
  AGENT_SHARE: ['Concluídos pelo agente', 'Finished by the agent'],
  HANDOFFS: ['Passagens para a equipe', 'Handoffs'],
  FIRST_REPLY: ['Primeira resposta', 'First reply'],
  FIRST_REPLY_UNANSWERED: ['Sem primeira resposta', 'With no first reply'],
  TEAM_WAIT: ['Espera pela equipe', 'Wait for the team'],
  TEAM_WAIT_UNANSWERED: ['Sem resposta da equipe', 'With no reply from the team'],
  BOOKINGS: ['Agendamentos', 'Bookings'],
  CONFIRMATIONS: ['Confirmações', 'Confirmations'],
  ORDERS: ['Pedidos', 'Orders'],
  ORDER_VALUE: ['Valor dos pedidos', 'Value of orders'],
  PAID_ORDERS: ['Pedidos pagos', 'Paid orders'],
  CANCELLED_ORDERS: ['Pedidos cancelados', 'Cancelled orders'],
  CREDITS: ['Créditos por atendimento', 'Credits per visit'],
  SCORE: ['Nota média', 'Average score'],
  RATED: ['Avaliações', 'Ratings'],
  ASKED_TO_RATE: ['Avaliações pedidas', 'Ratings asked for'],
});

/** How each is counted. */
export const useCountings = defineTexts<Pairs>({
  VISITS: [
    'Um atendimento vai da primeira mensagem do contato até a conversa ser resolvida ou ficar 24 horas em silêncio, e conta no dia em que começou. Testes não contam.',
    "A visit runs from a contact's first message until the conversation is resolved or silent for 24 hours, and counts on the day on which it began. Tests do not count.",
  ],
  OPEN_VISITS: [
    'Atendimentos que ainda não foram resolvidos nem ficaram 24 horas em silêncio.',
    'Visits that have been neither resolved nor silent for 24 hours.',
  ],
  FINISHED_BY_AGENT: [
    'Atendimentos encerrados em que o agente respondeu, sem passar para a equipe e sem ninguém escrever ou assumir.',
    'Ended visits in which the agent replied, with no handoff and with nobody writing or taking over.',
  ],
  NEEDED_TEAM: [
    'Atendimentos encerrados que passaram para a equipe, ou em que alguém escreveu ou assumiu.',
    'Ended visits with a handoff, or in which someone wrote or took over.',
  ],
  UNANSWERED_VISITS: [
    'Atendimentos encerrados em que ninguém respondeu e nada passou para a equipe.',
    'Ended visits in which nobody replied and nothing went to the team.',
  ],
  AGENT_SHARE: [
    'Dos atendimentos encerrados, a parte em que o agente respondeu sem passar para a equipe e sem ninguém escrever ou assumir. Os que estão em andamento ficam de fora.',
    'Of the ended visits, the share in which the agent replied with no handoff and with nobody writing or taking over. Open ones are left out.',
  ],
  HANDOFFS: [
    'Cada vez que uma conversa entrou na fila da equipe. Um atendimento pode ter mais de uma.',
    "Each time that a conversation joined the team's queue. A visit may have several.",
  ],
  FIRST_REPLY: [
    'Da primeira mensagem do contato à primeira resposta do agente ou da equipe, contando só o horário de funcionamento. É a mediana: metade esperou até esse tempo.',
    "From a contact's first message to the first reply of the agent or the team, within opening hours only. It is the median: half waited at most this long.",
  ],
  FIRST_REPLY_UNANSWERED: [
    'Atendimentos em que nem o agente nem a equipe respondeu até agora. Uma resposta que não saiu não conta.',
    'Visits in which neither the agent nor the team has replied so far. A reply that never left does not count.',
  ],
  TEAM_WAIT: [
    'Da entrada na fila à mensagem seguinte da equipe, contando só o horário de funcionamento. É a mediana das esperas respondidas: metade durou até esse tempo.',
    "From joining the queue to the team's next message, within opening hours only. It is the median of the answered waits: half took at most this long.",
  ],
  TEAM_WAIT_UNANSWERED: [
    'Esperas em que a equipe ainda não escreveu, ou que ela resolveu ou devolveu sem escrever.',
    'Waits in which the team has not written yet, or which it resolved or returned without a word.',
  ],
  BOOKINGS: [
    'Horários que um agente marcou no Google Agenda ou no Feegow, no dia em que marcou. Remarcar ou cancelar depois não muda a conta.',
    'Appointments that an agent booked in Google Calendar or Feegow, on the day on which it did. Moving or cancelling one later changes nothing.',
  ],
  CONFIRMATIONS: [
    'Horários confirmados no Google Agenda ou no Feegow, pelo agente ou pela resposta a um lembrete.',
    'Appointments confirmed in Google Calendar or Feegow, by the agent or by the answer to a reminder.',
  ],
  ORDERS: [
    'Pedidos feitos no período, menos os que foram cancelados ou expiraram.',
    'The orders placed in the period, less those that were cancelled or expired.',
  ],
  ORDER_VALUE: [
    'A soma dos pedidos do período, com frete, pagos ou não. Cancelados e expirados ficam de fora.',
    "The sum of the period's orders with their freight, paid or not. Cancelled and expired ones are left out.",
  ],
  PAID_ORDERS: [
    'Pedidos feitos no período que foram marcados como pagos.',
    'The orders placed in the period that have been marked as paid.',
  ],
  CANCELLED_ORDERS: [
    'Pedidos feitos no período que foram cancelados ou expiraram.',
    'The orders placed in the period that were cancelled or expired.',
  ],
  CREDITS: [
    'Os créditos que os modelos gastaram nessas conversas, divididos pelo número de atendimentos.',
    'The credits that models spent on these conversations, divided by the number of visits.',
  ],
  SCORE: [
    'A média das notas, de 1 a 5, que os contatos deram aos atendimentos do período.',
    "The mean of the scores, from 1 to 5, that contacts gave the period's visits.",
  ],
  RATED: [
    'Atendimentos do período a que o contato deu uma nota, de 1 a 5.',
    "The period's visits to which the contact gave a score, from 1 to 5.",
  ],
  ASKED_TO_RATE: [
    'Atendimentos do período seguidos da pergunta de satisfação.',
    "The period's visits that the satisfaction question followed.",
  ],
});
