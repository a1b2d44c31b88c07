import type { EntityManager } from '@mikro-orm/postgresql';
import type { ConversationEditor } from '../../conversations/conversation-editor.js';
import { Message } from '../../conversations/messages/message.js';
import { UnmetCall } from '../../platform/errors.js';
import { formatReais } from '../../brazil/money.js';
import { Workspace } from '../../workspaces/workspace.js';
import { Order, OrderPlaced, totalOf } from '../orders/order.js';
import { lockCatalog, MAX_CENTAVOS } from '../product.js';
import { emptyCart, openCart, type Cart } from './cart.js';

const MESSAGES_READ = 20;
const FIGURE = /\d[\d.,]*\d|\d/g;

export type Checkout =
  { outcome: 'placed'; order: Order } | { outcome: 'empty' | 'needs agreement'; cart: Cart };

/** As "1.234,50", "1234,50" or "1,234.50". Whole reais may also go without decimals. */
function statesAmount(text: string, centavos: number): boolean {
  return [...text.matchAll(FIGURE)].some(({ 0: figure, index }) => {
    const digits = Number(figure.replace(/\D/g, ''));
    if (/[.,]\d\d$/.test(figure)) return digits === centavos;
    const [before, after] = [text.slice(Math.max(0, index - 3), index), index + figure.length];
    const isMoney = /R\$\s?$/.test(before) || text.startsWith(' reais', after);
    return isMoney && digits * 100 === centavos;
  });
}

/**
 * Whether a message gave the total after the cart changed, and the contact has written since. That
 * the model was told proves nothing: it may call again at once, or have its reply withheld.
 */
async function contactKnowsTotal(em: EntityManager, cart: Cart): Promise<boolean> {
  const latestFirst = await em.find(
    Message,
    { conversationId: cart.conversationId, position: { $gt: cart.changedAtPosition } },
    { orderBy: { position: 'desc' }, limit: MESSAGES_READ },
  );
  const answeredAt = latestFirst.find(({ author }) => author === 'CONTACT')?.position ?? 0;
  const total = totalOf(cart.lines);
  return latestFirst.some(
    ({ author, position, text }) =>
      author !== 'CONTACT' && position < answeredAt && statesAmount(text, total),
  );
}

async function nextNumber(em: EntityManager, workspaceId: string): Promise<number> {
  const last = await em.findOne(Order, { workspaceId }, { orderBy: { number: 'desc' } });
  const { lastSkippedOrder } = await em.findOneOrFail(Workspace, workspaceId);
  return Math.max(last?.number ?? 0, lastSkippedOrder) + 1;
}

/** Stores the order, empties the cart and raises the event, in the editor's transaction. */
export async function checkOut(
  editor: ConversationEditor,
  notes: string | null,
): Promise<Checkout> {
  const { em } = editor.tx;
  const { id: conversationId, workspaceId, agentId, contactId, mode } = editor.conversation;
  await lockCatalog(em, workspaceId);

  const cart = await openCart(editor);
  if (cart.lines.length === 0) return { outcome: 'empty', cart };
  if (cart.changes.length > 0 && !(await contactKnowsTotal(em, cart))) {
    return { outcome: 'needs agreement', cart };
  }
  const totalCentavos = totalOf(cart.lines);
  if (totalCentavos > MAX_CENTAVOS) {
    throw new UnmetCall(`An order comes to at most ${formatReais(MAX_CENTAVOS)}.`);
  }

  const order = em.create(Order, {
    workspaceId,
    agentId,
    conversationId,
    contactId,
    number: await nextNumber(em, workspaceId),
    isTest: mode === 'TEST',
    lines: cart.lines,
    totalCentavos,
    notes,
  });
  emptyCart(cart);
  editor.record(OrderPlaced, { orderId: order.id });
  return { outcome: 'placed', order };
}
