/** Tells a contact what became of their order. It takes nothing over, so the agent answers a reply. */
import { formatReais } from '../brazil/money.js';
import type { LockedOrder } from '../catalog/orders/change-status.js';
import { Order } from '../catalog/orders/order.js';
import { settingsOf } from '../catalog/orders/shop-settings.js';
import { Contact } from '../conversations/contacts/contact.js';
import type { ConversationStore } from '../conversations/conversation-store.js';
import type { TemplateContent } from '../conversations/messages/content.js';
import { isShutOut } from '../conversations/messages/window.js';
import type { TeamMember } from '../conversations/team-member.js';
import type { OutreachHooks } from '../outreach/outreach-worker.js';
import type { OutreachContent } from '../outreach/outreach.js';
import type { OutreachService } from '../outreach/outreach.service.js';
import { readTypedPhone } from '../detectors/phones/typed-phone.js';
import type { Database } from '../platform/database/database.js';
import { defineEnum } from '../platform/graphql/decorators.js';
import { newId } from '../platform/ids.js';

export const OrderNotice = defineEnum(
  'OrderNotice',
  'What came of telling a contact of their order.',
  {
    QUEUED: 'The message is in the conversation, or waits among the `outreaches`.',
    OPTED_OUT: 'Not told: the contact asked not to be written to first.',
    WINDOW_CLOSED:
      "Not told: the Cloud API's window is shut, and the shop has no `noticeTemplate`.",
    UNREACHABLE: 'Not told: the conversation or its channel is gone.',
  },
);
export type OrderNotice = keyof typeof OrderNotice;

const OUTDATED = 'O pedido mudou antes de o aviso sair.';

/** One line, as a template's value must be. */
function newsOf(order: Order): string {
  switch (order.status) {
    case 'PAID':
      return order.lacksStock
        ? 'recebemos o pagamento, mas um item esgotou depois do prazo. A equipe vai falar com você.'
        : 'pagamento confirmado. Obrigado!';
    case 'SENT':
      if (order.deliveryMethod === 'PICKUP') return 'retirado. Obrigado!';
      return order.trackingCode ? `enviado. Rastreio: ${order.trackingCode}` : 'enviado.';
    case 'CANCELLED':
      return order.isExpired
        ? 'cancelado, pois o prazo para pagar terminou. Não use mais o código de pagamento. Se você já pagou, envie o comprovante por aqui.'
        : 'cancelado.';
    default:
      return `aguardando o pagamento de ${formatReais(order.totalCentavos)}.`;
  }
}

function textOf(order: Order): string {
  return `Pedido nº ${order.number}: ${newsOf(order)}`;
}

function templateOf(order: Order, name: string): TemplateContent {
  const parameters = [String(order.number), newsOf(order)].map((value) => ({ name: null, value }));
  return { kind: 'TEMPLATE', name, language: 'pt_BR', parameters, text: textOf(order) };
}

/** `sender` is null when nobody asked for it just now, and it then keeps to daytime. */
export async function tellContact(
  outreach: OutreachService,
  { tx, order, editor }: LockedOrder,
  sender: TeamMember | null,
): Promise<OrderNotice> {
  if (!editor) return 'UNREACHABLE';
  const { workspaceId, channelId, contactId, verifiedPhone } = editor.conversation;
  const { noticeTemplate } = await settingsOf(tx.em, workspaceId);
  const text = textOf(order);
  const isShut = isShutOut(editor.conversation, null);
  if (channelId !== null) {
    if (contactId && (await tx.em.findOne(Contact, contactId))?.optedOutAt) return 'OPTED_OUT';
    if (isShut && noticeTemplate === null) return 'WINDOW_CLOSED';
    const channels = await tx.em.execute('select from channel where id = ?', [channelId]);
    if (channels.length === 0) return 'UNREACHABLE';
  }

  const phone = verifiedPhone && readTypedPhone(verifiedPhone);
  if (channelId === null || !phone) {
    const content = isShut && noticeTemplate ? templateOf(order, noticeTemplate) : null;
    editor.sendMessage({ author: 'TEAM', isOutreach: true, sender, text, content });
    return 'QUEUED';
  }
  // As an outreach it keeps to the number's pace, when a day's orders are marked at once.
  await outreach.enqueue(tx, {
    ...{ workspaceId, channelId, phone, text },
    origin: 'ORDER',
    idempotencyKey: `${order.id} ${newId()}`,
    sendAt: new Date(),
    isForNow: sender !== null,
    sender: sender ?? undefined,
  });
  return 'QUEUED';
}

/** By the time that a notice may leave, the order may have moved on, and the window may have shut. */
export function noticeHooks(deps: {
  db: Database;
  conversations: ConversationStore;
}): OutreachHooks {
  return {
    async prepare({
      idempotencyKey,
      text,
      workspaceId,
    }): Promise<OutreachContent | { drop: string }> {
      const em = deps.db.fork();
      const [id = ''] = (idempotencyKey ?? '').split(' ');
      const order = await em.findOne(Order, id);
      if (!order?.conversationId || textOf(order) !== text) return { drop: OUTDATED };
      const conversation = await deps.conversations.load(order.conversationId);
      const { noticeTemplate } = await settingsOf(em, workspaceId);
      const isShut = conversation !== null && isShutOut(conversation, null);
      return isShut && noticeTemplate ? { template: templateOf(order, noticeTemplate) } : { text };
    },
  };
}
