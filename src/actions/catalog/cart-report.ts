import type { EntityManager } from '@mikro-orm/postgresql';
import { DateTime } from 'luxon';
import type { Cart } from '../../catalog/cart/cart.js';
import { Order } from '../../catalog/orders/order.js';
import { formatLocal } from '../dialect.js';
import { describeCart, describeLines } from './reports.js';

const ORDER_STANDS =
  'This order was placed and stands, whatever happens to the cart. Order its items again only if the contact asks for a second order.';

/** A cart that a checkout emptied would look like a lost one, and invite the same order again. */
export async function reportCart(em: EntityManager, cart: Cart, zone: string): Promise<object> {
  if (cart.lines.length > 0) return describeCart(cart);
  const { conversationId } = cart;
  const order = await em.findOne(Order, { conversationId }, { orderBy: { number: 'desc' } });
  const lastOrder = order && {
    orderNumber: order.number,
    placedAt: formatLocal(DateTime.fromJSDate(order.createdAt, { zone })),
    note: ORDER_STANDS,
    ...describeLines(order.lines),
  };
  return { ...describeCart(cart), lastOrder };
}
