import { counted, defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  title: ['Início', 'Home'],
  needsYou: ['Precisa de você', 'Needs you'],
  allWell: ['Nada precisa de você agora', 'Nothing needs you now'],
  allWellHint: [
    'Ninguém na fila, nada para aprovar e nenhuma falha à vista.',
    'Nobody in the queue, nothing to approve and no failure in sight.',
  ],
  lastDays: [(days: number) => `Últimos ${days} dias`, (days: number) => `The last ${days} days`],
  openReports: ['Ver os relatórios', 'See the reports'],
  openChannels: ['Abrir os canais', 'Open the channels'],
  tellOwner: ['Avise um proprietário.', 'Tell an owner.'],
  judgeFails: [
    (agent: string) => `O juiz de ${agent} está falhando`,
    (agent: string) => `The judge of ${agent} is failing`,
  ],
  SEND: ['As respostas saem sem a revisão dele.', 'Replies leave without its review.'],
  HAND_OFF: ['As conversas vão para a equipe.', 'Conversations go to the team.'],
  openAgent: ['Abrir o agente', 'Open the agent'],
  capReached: ['O limite de créditos do mês acabou', "The month's credit cap is reached"],
  capReachedHint: [
    'Os agentes pararam de responder, e as conversas vão para a equipe.',
    'The agents have stopped answering, and conversations go to the team.',
  ],
  capNear: [
    (share: string) => `${share} do limite de créditos já foram usados`,
    (share: string) => `${share} of the credit cap is used`,
  ],
  capNearHint: [
    'Quando ele acabar, os agentes param de responder.',
    'Once it is reached, the agents stop answering.',
  ],
  openUsage: ['Ver o consumo', 'See the usage'],
  waiting: [
    (count: number) => `${counted(count, 'conversa aguarda', 'conversas aguardam')} a equipe`,
    (count: number) => `${counted(count, 'conversation waits', 'conversations wait')} for the team`,
  ],
  longestWait: [
    (wait: string) => `A mais antiga espera há ${wait}.`,
    (wait: string) => `The oldest has waited ${wait}.`,
  ],
  outOfHours: [
    'O agente responde até a equipe voltar.',
    'The agent answers until the team is back.',
  ],
  openQueue: ['Abrir a fila', 'Open the queue'],
  approvalsHint: ['Nada é feito antes do seu sim.', 'Nothing is done before your yes.'],
  decide: ['Decidir', 'Decide'],
  attention: [
    (count: number) => `${counted(count, 'conversa pede', 'conversas pedem')} atenção`,
    (count: number) => `${counted(count, 'conversation needs', 'conversations need')} attention`,
  ],
  attentionHint: [
    'Uma mensagem foi bloqueada ou não chegou, ou uma ação ficou por fazer.',
    'A message was blocked or did not arrive, or an action was left undone.',
  ],
  openAttention: ['Ver as conversas', 'See the conversations'],
});
