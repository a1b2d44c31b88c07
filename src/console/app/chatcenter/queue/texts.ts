import { counted, defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  chatcenter: ['Chatcenter', 'Chatcenter'],
  queues: ['Filas', 'Queues'],
  conversations: ['Conversas', 'Conversations'],
  search: ['Buscar nome, telefone ou mensagem', 'Search name, phone or message'],
  filters: ['Filtros', 'Filters'],
  tag: ['Etiqueta', 'Tag'],
  anyTag: ['Qualquer etiqueta', 'Any tag'],
  clearFilters: ['Limpar filtros', 'Clear filters'],
  nothingFound: ['Nenhuma conversa encontrada', 'No conversation found'],
  nobodyWaits: ['Ninguém aguardando', 'Nobody is waiting'],
  nobodyWaitsHint: [
    'Quando o agente passar uma conversa para a equipe, ela aparece aqui na hora.',
    'When the agent hands a conversation to the team, it shows here at once.',
  ],
  nothingToCheck: ['Nada para conferir', 'Nothing to check'],
  nothingToCheckHint: [
    'Mensagens bloqueadas ou não entregues, e ações que falharam ou ficaram sem confirmação, aparecem aqui na hora.',
    'Blocked or undelivered messages, and actions that failed or went unconfirmed, show here at once.',
  ],
  emptyQueue: ['Nenhuma conversa nesta fila', 'No conversations in this queue'],
  noMessages: ['Sem mensagens', 'No messages'],
  AGENT: ['Agente: ', 'Agent: '],
  TEAM: ['Equipe: ', 'Team: '],
  waits: [(duration: string) => `espera ${duration}`, (duration: string) => `waiting ${duration}`],
  unread: [(count: number) => counted(count, 'não lida'), (count: number) => `${count} unread`],
  ran: ['Já executou', 'Already ran'],
});

export const useQueueNames = defineTexts({
  waiting: ['Aguardando', 'Waiting'],
  attention: ['Atenção', 'Attention'],
  mine: ['Minhas', 'Mine'],
  team: ['Equipe', 'Team'],
  agent: ['Agente', 'Agent'],
  resolved: ['Resolvidas', 'Resolved'],
  all: ['Todas', 'All'],
});
