import type { WebhooksDeliveryFragment } from '../generated/graphql.js';
import { defineTexts } from '../i18n/define-texts.js';

type EventType = NonNullable<WebhooksDeliveryFragment['event']>['__typename'];

/** Typed by the schema, so that a new type of event cannot go without a name. */
export const useEventNames = defineTexts<Record<EventType, [string, string]>>({
  ConversationStarted: ['Conversa iniciada', 'Conversation started'],
  MessageAdded: ['Nova mensagem', 'New message'],
  StatusChanged: ['Status alterado', 'Status changed'],
  AttentionRaised: ['Precisa de atenção', 'Needs attention'],
  AttentionSettled: ['Atenção resolvida', 'Attention settled'],
  OrderPlaced: ['Pedido feito', 'Order placed'],
  OrderStatusChanged: ['Situação do pedido alterada', 'Order status changed'],
  ContactUpdated: ['Contato atualizado', 'Contact updated'],
  ContactsMerged: ['Contatos unidos', 'Contacts merged'],
  TagAdded: ['Etiqueta adicionada', 'Tag added'],
  TagRemoved: ['Etiqueta removida', 'Tag removed'],
  TriggerRan: ['Gatilho executado', 'Trigger ran'],
  ApprovalRequested: ['Aprovação pedida', 'Approval requested'],
  ApprovalClosed: ['Aprovação encerrada', 'Approval closed'],
  MessageScreened: ['Mensagem triada', 'Message screened'],
  ReplyReviewed: ['Resposta revisada', 'Reply reviewed'],
  MessageUpdated: ['Mensagem atualizada', 'Message updated'],
  MessageRedacted: ['Mensagem apagada', 'Message redacted'],
  ReactionChanged: ['Reação a uma mensagem', 'Reaction to a message'],
  DeliveryChanged: ['Entrega de mensagem', 'Message delivery'],
  VisitRated: ['Atendimento avaliado', 'Visit rated'],
  SummaryWritten: ['Resumo escrito', 'Summary written'],
  NoteAdded: ['Nota interna escrita', 'Private note written'],
  NoteDeleted: ['Nota interna apagada', 'Private note deleted'],
  MemoryCleared: ['Memória apagada', 'Memory cleared'],
  TurnEnded: ['Agente terminou de responder', 'Agent finished answering'],
  ConversationDeleted: ['Conversa excluída', 'Conversation deleted'],
});
