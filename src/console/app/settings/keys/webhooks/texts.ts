import { counted, defineTexts } from '../../../i18n/define-texts.js';

export const useTexts = defineTexts({
  webhooks: ['Webhooks de eventos', 'Event webhooks'],
  about: [
    'O Crivo avisa um endereço seu a cada evento, e tenta de novo por um dia se ele falhar.',
    'Crivo tells an address of yours about each event, and retries for a day if it fails.',
  ],
  none: ['Nenhum webhook ainda', 'No webhooks yet'],
  noneHint: [
    'Use um para levar mensagens e pedidos ao seu CRM, ao n8n ou ao sistema de um parceiro.',
    "Use one to bring messages and orders to your CRM, to n8n or to a partner's system.",
  ],
  newWebhook: ['Novo webhook', 'New webhook'],
  editWebhook: ['Editar webhook', 'Edit the webhook'],
  url: ['Endereço', 'Address'],
  events: ['Eventos', 'Events'],
  allEvents: ['Todos os eventos', 'All events'],
  eventCount: [
    (count: number) => counted(count, 'tipo de evento', 'tipos de evento'),
    (count: number) => counted(count, 'type of event', 'types of event'),
  ],
  eventsHint: [
    'Sem nenhum marcado, todos são enviados, menos os de notas internas.',
    'With none ticked, all are sent, except those of private notes.',
  ],
  saved: ['Webhook salvo.', 'Webhook saved.'],
  secretTitle: ['Segredo do webhook', "The webhook's secret"],
  secretHint: [
    'Com ele, quem recebe confere a assinatura de cada evento, no padrão Standard Webhooks. Ele só aparece agora.',
    "With it the receiver verifies each event's signature, per Standard Webhooks. It is shown only now.",
  ],
  secret: ['Segredo', 'Secret'],
  replaceSecret: ['Trocar o segredo', 'Replace the secret'],
  replaceQuestion: [
    'O segredo atual deixa de valer agora. Quem recebe vai recusar os eventos até ter o novo.',
    'The current secret ends now. The receiver will refuse events until it has the new one.',
  ],
  paused: ['Pausado', 'Paused'],
  failing: [(date: string) => `Falhando desde ${date}`, (date: string) => `Failing since ${date}`],
  test: ['Enviar um teste', 'Send a test'],
  testing: ['Enviando o teste…', 'Sending the test…'],
  testWorked: ['O endereço recebeu o teste.', 'The address received the test.'],
  testFailed: ['O teste falhou.', 'The test failed.'],
  pause: ['Pausar', 'Pause'],
  resume: ['Retomar', 'Resume'],
  pausedNow: ['Webhook pausado. Os eventos ficam esperando.', 'Webhook paused. Its events wait.'],
  resumedNow: ['Webhook retomado.', 'Webhook resumed.'],
  deleteTitle: ['Excluir webhook', 'Delete the webhook'],
  deleteQuestion: [
    (name: string) =>
      `Isso exclui “${name}”, seu histórico e os eventos ainda não enviados, e não pode ser desfeito.`,
    (name: string) =>
      `This deletes “${name}”, its log and the events not yet sent, and cannot be undone.`,
  ],
  deleted: ['Webhook excluído.', 'Webhook deleted.'],
  deliveries: ['Entregas', 'Deliveries'],
  noDeliveries: ['Nenhuma entrega', 'No deliveries'],
  noDeliveriesHint: [
    'Os eventos das conversas reais aparecem aqui assim que acontecem.',
    'The events of live conversations show here as they happen.',
  ],
  show: ['Mostrar', 'Show'],
  all: ['Todas', 'All'],
  pendingOnes: ['Na fila', 'Queued'],
  failedOnes: ['Com falha', 'Failed'],
  PENDING: ['Na fila', 'Queued'],
  SUCCEEDED: ['Entregue', 'Delivered'],
  FAILED: ['Falhou', 'Failed'],
  deletedEvent: ['Evento excluído', 'Deleted event'],
  tries: [
    (count: number) => counted(count, 'tentativa'),
    (count: number) => counted(count, 'try', 'tries'),
  ],
  nextTry: [(when: string) => `próxima: ${when}`, (when: string) => `next: ${when}`],
  resend: ['Enviar de novo', 'Send again'],
  resendFailed: ['Reenviar as que falharam', 'Resend those that failed'],
  queued: [
    (count: number) => `${counted(count, 'entrega voltou', 'entregas voltaram')} para a fila.`,
    (count: number) => `${counted(count, 'delivery', 'deliveries')} queued again.`,
  ],
  newer: ['Mais recentes', 'Newer'],
  older: ['Mais antigas', 'Older'],
});
