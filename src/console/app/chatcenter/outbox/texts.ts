import { defineTexts } from '../../i18n/define-texts.js';

export const useTexts = defineTexts({
  sending: ['Enviando…', 'Sending…'],
  offline: ['Sai quando a conexão voltar', 'Goes when the connection is back'],
  behind: ['Aguarda a anterior', 'Waits for the one before'],
  held: ['Não enviada', 'Not sent'],
  sent: ['Enviada', 'Sent'],
  tooOld: [
    'Esta resposta ficou mais de uma hora sem sair.',
    'This reply has waited for over an hour.',
  ],
  stillSend: [
    (count: number) =>
      count > 1
        ? `Ainda quer enviar suas ${count} mensagens?`
        : 'Ainda quer enviar a sua mensagem?',
    (count: number) =>
      count > 1
        ? `Do you still want to send your ${count} messages?`
        : 'Do you still want to send your message?',
  ],
  sendAnyway: ['Enviar mesmo assim', 'Send anyway'],
  tryAgain: ['Tentar de novo', 'Try again'],
  edit: ['Editar', 'Edit'],
  editFirst: ['Editar a primeira', 'Edit the first'],
  discard: ['Descartar', 'Discard'],
  discardFirst: ['Descartar a primeira', 'Discard the first'],
  firstText: ['Texto da primeira mensagem', 'Text of the first message'],
  replyComesFirst: [
    (name: string) => `Nada mudou, porque sua resposta para ${name} ainda não saiu.`,
    (name: string) => `Nothing changed, because your reply to ${name} has not gone yet.`,
  ],
  lostOnLeaving: [
    (names: string) =>
      `Há respostas suas que não foram enviadas, para ${names}. Se você sair, elas são descartadas.`,
    (names: string) => `You have unsent replies, to ${names}. If you sign out, they are discarded.`,
  ],
  notSentTo: [
    (name: string) => `Sua resposta para ${name} não foi enviada.`,
    (name: string) => `Your reply to ${name} was not sent.`,
  ],
});
