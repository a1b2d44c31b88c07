import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  back: ['Voltar para a fila', 'Back to the queue'],
  gone: ['Conversa não encontrada', 'Conversation not found'],
  goneHint: [
    'Ela foi excluída, ou o endereço está errado.',
    'It was deleted, or the address is wrong.',
  ],
  take: ['Assumir', 'Take over'],
  resolve: ['Resolver', 'Resolve'],
  giveBack: ['Devolver ao agente', 'Return to the agent'],
  toQueue: ['Colocar na fila da equipe', "Put in the team's queue"],
  more: ['Mais ações', 'More actions'],
  details: ['Detalhes e copiloto', 'Details and copilot'],
  queuedWithAgent: ['Na fila, ainda com o agente', 'Queued, and still with the agent'],
  withYou: ['Com você', 'With you'],
  with: [(name: string) => `Com ${name}`, (name: string) => `With ${name}`],
  takeFrom: ['Assumir esta conversa?', 'Take this conversation over?'],
  takeFromHint: [
    (name: string) => `${name} está atendendo. A conversa passa para você.`,
    (name: string) => `${name} has it. It will pass to you.`,
  ],
  askResolve: ['Resolver esta conversa?', 'Resolve this conversation?'],
  askGiveBack: ['Devolver esta conversa ao agente?', 'Return this conversation to the agent?'],
  askToQueue: ['Colocar esta conversa na fila?', 'Put this conversation in the queue?'],
  colleagueHasIt: [
    (name: string) => `${name} está atendendo, e deixará de estar com a conversa.`,
    (name: string) => `${name} has this conversation, and will no longer have it.`,
  ],
  resolveAnyway: ['Resolver mesmo assim', 'Resolve anyway'],
  giveBackAnyway: ['Devolver mesmo assim', 'Return anyway'],
  toQueueAnyway: ['Colocar na fila mesmo assim', 'Queue anyway'],
  sendAnyway: ['Enviar mesmo assim', 'Send anyway'],
  meanwhile: ['Você talvez não tenha visto isto:', 'You may not have seen this:'],
  missed: ['O que chegou', 'What came in'],
  contact: ['Contato', 'Contact'],
  agent: ['Agente', 'Agent'],
  typing: [
    (names: string, count: number) => `${names} ${count > 1 ? 'estão' : 'está'} digitando…`,
    (names: string, count: number) => `${names} ${count > 1 ? 'are' : 'is'} typing…`,
  ],
  viewing: [
    (names: string, count: number) =>
      `${names} também ${count > 1 ? 'estão' : 'está'} vendo esta conversa`,
    (names: string, count: number) =>
      `${names} ${count > 1 ? 'are' : 'is'} also viewing this conversation`,
  ],
  reply: ['Escreva para o contato', 'Write to the contact'],
  replyTakesOver: [
    'Ao responder, você assume a conversa e o agente para.',
    'If you reply, you take over and the agent stops.',
  ],
  replyTakes: ['Ao responder, você assume a conversa.', 'If you reply, you take the conversation.'],
  otherHasIt: [
    (name: string) => `${name} está atendendo. Ao responder, você assume a conversa.`,
    (name: string) => `${name} has this conversation. If you reply, you take it.`,
  ],
  keys: [
    'Enter envia. Shift + Enter quebra a linha.',
    'Enter sends. Shift + Enter breaks the line.',
  ],
  windowEnds: [
    (when: string) => `A janela de 24 horas do WhatsApp fecha em ${when}.`,
    (when: string) => `WhatsApp's 24-hour window closes in ${when}.`,
  ],
  windowClosed: [
    'A janela de 24 horas do WhatsApp fechou. Até o contato escrever de novo, só é possível enviar um modelo aprovado pela Meta.',
    "WhatsApp's 24-hour window has closed. Until the contact writes again, only a template approved by Meta can be sent.",
  ],
  templateWasSent: [
    'O modelo já tinha sido enviado, como estava na primeira tentativa.',
    'The template had been sent already, as it was on the first try.',
  ],
  sendTemplate: ['Enviar modelo', 'Send a template'],
});
