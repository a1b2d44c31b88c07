import type { ApprovalStatus } from '../generated/graphql.js';
import { defineTexts } from '../i18n/define-texts.js';

export const useTexts = defineTexts({
  approvals: ['Aprovações', 'Approvals'],
  waiting: [
    (count: number) =>
      count === 1 ? '1 solicitação aguarda aprovação' : `${count} solicitações aguardam aprovação`,
    (count: number) =>
      count === 1 ? '1 request awaits approval' : `${count} requests await approval`,
  ],
  noneWaits: ['Nenhuma solicitação aguarda aprovação', 'No request awaits approval'],
  openConversation: ['Abrir a conversa', 'Open the conversation'],
  noArguments: ['Sem argumentos.', 'No arguments.'],
  appointment: [
    'O agendamento, como a conversa o viu',
    'The appointment, as the conversation saw it',
  ],
  when: ['Quando', 'When'],
  patient: ['Paciente', 'Patient'],
  professional: ['Profissional', 'Professional'],
  what: ['O quê', 'What'],
  fromRecord: ['Dos registros, e não do agente', 'From the records, and not from the agent'],
  note: ['Observação (opcional)', 'Note (optional)'],
  noteHint: [
    'Observação, que o agente pode repassar ao contato',
    'A note, which the agent may pass on to the contact',
  ],
  approve: ['Aprovar', 'Approve'],
  decline: ['Negar', 'Decline'],
  expires: [(when: string) => `Expira em ${when}`, (when: string) => `Expires on ${when}`],
  required: [
    (minutes: number) => `Exigida, com prazo de ${minutes} min`,
    (minutes: number) => `Required, within ${minutes} min`,
  ],
  by: [(name: string) => `por ${name}`, (name: string) => `by ${name}`],
});

export const useApprovalStatusNames = defineTexts<Record<ApprovalStatus, [string, string]>>({
  PENDING: ['Aguarda aprovação', 'Awaits approval'],
  APPROVED: ['Aprovado', 'Approved'],
  DECLINED: ['Negado', 'Declined'],
  EXPIRED: ['Expirou sem resposta', 'Expired with no answer'],
  WITHDRAWN: ['Retirado', 'Withdrawn'],
});

export const useRecordNames = defineTexts({
  'cart.items': ['Itens do carrinho', "The cart's items"],
  'cart.freight': ['Frete', 'Freight'],
  'cart.total': ['Total', 'Total'],
  'order.number': ['Número do pedido', "The order's number"],
  'order.items': ['Itens do pedido', "The order's items"],
  'order.subtotal': ['Valor dos produtos', "The products' price"],
  'order.freight': ['Frete do pedido', "The order's freight"],
  'order.total': ['Total do pedido', "The order's total"],
  'contact.name': ['Nome do contato', "The contact's name"],
  'contact.phone': ['Telefone do contato', "The contact's phone"],
  'contact.email': ['E-mail do contato', "The contact's e-mail"],
});
